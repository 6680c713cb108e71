#include "records/board/verdict_cache.hpp"

#include "base/core/files.hpp"
#include "base/core/system.hpp"
#include "records/replay/coder.hpp"
#include "rules/sim/rules_version.hpp"

#include <fmt/format.h>

namespace ib::board {
namespace {

/// Hidden, which also keeps it out of backups.
constexpr std::string_view cache_file_name = ".board-verdicts";
constexpr std::size_t largest_cache = 64 * megabyte;
constexpr int cache_compression = 1;
/// Past this many, those that no board has asked for lately are forgotten.
constexpr std::size_t roomy_cache = 5000;
/// So that a game that is killed loses little.
constexpr int verdicts_to_a_save = 200;

/// All that could change a verdict, or the way that it is written.
std::string this_build() {
    return fmt::format("{} {} {}", IRONBEARING_VERSION, sim::rules_version, file_state(executable_path()));
}

using replay::Coder;

void code_any_text(Coder& coder, std::string& text) {
    coder.text(text, largest_cache);
}

void code_count(Coder& coder, int& count) {
    coder.whole(count, INT32_MAX);
}

void code_level_mark(Coder& coder, LevelMark& level) {
    code_any_text(coder, level.file_name);
    code_any_text(coder, level.digest);
}

void code_outcome(Coder& coder, Refusal& refusal) {
    coder.whole(refusal.kind, Refusal::Kind::versus);
    code_count(coder, refusal.tick);
    code_any_text(coder, refusal.cause);
}

void code_outcome(Coder& coder, Summary& run) {
    coder.whole(run.scope, replay::Scope::versus);
    coder.whole(run.seed, UINT64_MAX);
    for (std::string* text : {&run.title, &run.pack, &run.rules, &run.battles, &run.difficulty,
                              &run.difficulty_values, &run.loadout.hull, &run.player, &run.date}) {
        code_any_text(coder, *text);
    }
    for (int* count : {&run.ticks, &run.score, &run.wave}) {
        code_count(coder, *count);
    }
    for (bool* flag : {&run.modded, &run.assists.invulnerable, &run.assists.endless_missiles,
                       &run.assists.aim_help, &run.inspected, &run.friendly_fire}) {
        coder.flag(*flag);
    }
    coder.exact(run.assists.game_speed);
    // Each item takes at least a byte.
    coder.list(run.levels, coder.unread().size(), code_level_mark);
    coder.list(run.loadout.modifiers, coder.unread().size(), code_any_text);
    coder.list(run.drivers, most_seats,
               [](Coder& same, Driver& driver) { same.whole(driver, Driver::script); });
    coder.maybe(run.pauses, code_count);
    coder.real_time(run.paused_for);
    coder.maybe(run.real_time, &Coder::real_time);
}

void code_verdict(Coder& coder, VerdictCache::Key& key, Verdict& verdict) {
    coder.whole(key.first, UINT64_MAX);
    coder.whole(key.second, UINT64_MAX);
    bool good = std::holds_alternative<Summary>(verdict);
    coder.flag(good);
    if (coder.reading() && good) {
        verdict.emplace<Summary>();
    }
    std::visit([&](auto& held) { code_outcome(coder, held); }, verdict);
}

} // namespace

VerdictCache::Key VerdictCache::key_of(std::string_view bytes) {
    return {replay::checksum_of(bytes), bytes.size()};
}

VerdictCache::VerdictCache(const std::filesystem::path& user_folder) : file_(user_folder / cache_file_name) {
    Diagnostics ignored;
    const std::string bytes = read_file(file_, ignored, largest_cache).value_or("");
    try {
        std::string_view rest = bytes;
        const std::string_view build = replay::take_text(rest);
        if (const std::uint64_t sum = replay::take_number(rest);
            build == this_build() && sum == replay::checksum_of(rest)) {
            take_body(replay::decompressed(rest, largest_cache));
        }
    } catch (const replay::Damaged&) {
        kept_.clear();
    }
}

std::shared_ptr<const Verdict> VerdictCache::find(Key key) {
    const auto found = kept_.find(key);
    if (found == kept_.end()) {
        return nullptr;
    }
    found->second.used = true;
    return found->second.verdict;
}

std::shared_ptr<const Verdict> VerdictCache::add(Key key, Verdict verdict) {
    auto shared = std::make_shared<const Verdict>(std::move(verdict));
    kept_[key] = {shared, true};
    if (++unsaved_ == verdicts_to_a_save) {
        save();
    }
    return shared;
}

void VerdictCache::save() noexcept {
    if (std::exchange(unsaved_, 0) == 0) {
        return;
    }
    Diagnostics ignored;
    try {
        const std::string packed = replay::compressed(body(), cache_compression);
        std::string head;
        replay::put_text(head, this_build());
        replay::put_number(head, replay::checksum_of(packed));
        write_file(file_, head + packed, ignored);
    } catch (const std::exception&) {
        unsaved_ = 1; // to be tried again
    }
}

std::string VerdictCache::body() const {
    Coder coder;
    for (const auto& [known_by, kept] : kept_) {
        if (kept.used || kept_.size() <= roomy_cache) {
            Key key = known_by;
            Verdict verdict = *kept.verdict;
            code_verdict(coder, key, verdict);
        }
    }
    return coder.written();
}

void VerdictCache::take_body(std::string_view body) {
    for (Coder coder(body); !coder.unread().empty();) {
        Key key;
        Verdict verdict;
        code_verdict(coder, key, verdict);
        kept_[key] = {std::make_shared<const Verdict>(std::move(verdict))};
    }
}

} // namespace ib::board
