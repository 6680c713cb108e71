#include "records/board/verdict_cache.hpp"

#include "base/core/files.hpp"
#include "base/core/system.hpp"
#include "records/replay/bytes.hpp"
#include "rules/sim/rules_version.hpp"

#include <fmt/format.h>

#include <bit>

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

/// Writes or reads verdicts, through one list of their fields.
class VerdictCoder {
public:
    VerdictCoder() = default;
    explicit VerdictCoder(std::string_view bytes) : reading_(true), unread_(bytes) {}

    const std::string& written() const { return written_; }
    bool at_end() const { return unread_.empty(); }

    template <class... Values>
    void operator()(Values&... values) {
        (code(values), ...);
    }

private:
    void code(Verdict& verdict) {
        bool good = std::holds_alternative<Summary>(verdict);
        code(good);
        if (reading_ && good) {
            verdict.emplace<Summary>();
        }
        std::visit([&](auto& held) { code(held); }, verdict);
    }

    void code(Refusal& refusal) {
        whole(refusal.kind, Refusal::Kind::versus);
        (*this)(refusal.tick, refusal.cause);
    }

    void code(Summary& run) {
        whole(run.scope, replay::Scope::versus);
        (*this)(run.title, run.ticks, run.seed, run.levels, run.rules, run.modded, run.battles, run.score,
                run.wave, run.difficulty, run.difficulty_values, run.assists.game_speed,
                run.assists.invulnerable, run.assists.endless_missiles, run.assists.aim_help, run.inspected,
                run.loadout.hull, run.loadout.modifiers, run.friendly_fire, run.drivers, run.player, run.date,
                run.pauses, run.paused_for, run.real_time);
    }

    void code(LevelMark& level) { (*this)(level.file_name, level.digest); }
    void code(Driver& driver) { whole(driver, Driver::script); }
    void code(bool& flag) { whole(flag, true); }
    void code(int& number) { whole(number, INT32_MAX); }
    void code(std::uint64_t& number) { whole<std::uint64_t>(number, UINT64_MAX); }

    void code(float& number) {
        auto bits = std::bit_cast<std::uint32_t>(number);
        whole(bits, std::bit_cast<std::uint32_t>(1e6F));
        number = std::bit_cast<float>(bits);
    }

    void code(replay::RealTime& time) {
        replay::RealTime::rep count = time.count();
        whole(count, replay::longest_real_time.count());
        time = replay::RealTime(count);
    }

    void code(std::string& text) {
        if (reading_) {
            text = replay::take_text(unread_);
        } else {
            replay::put_text(written_, text);
        }
    }

    template <class Value>
    void code(std::optional<Value>& value) {
        bool present = value.has_value();
        code(present);
        if (present) {
            code(value ? *value : value.emplace());
        }
    }

    template <class Item>
    void code(std::vector<Item>& items) {
        std::size_t count = items.size();
        whole(count, unread_.size());
        items.resize(count);
        for (Item& item : items) {
            code(item);
        }
    }

    template <class Whole>
    void whole(Whole& value, Whole most) {
        reading_ ? replay::take_whole(unread_, value, most)
                 : replay::put_number(written_, static_cast<std::uint64_t>(value));
    }

    bool reading_ = false;
    std::string written_;
    std::string_view unread_;
};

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
    VerdictCoder coder;
    for (const auto& [known_by, kept] : kept_) {
        if (kept.used || kept_.size() <= roomy_cache) {
            Key key = known_by;
            Verdict verdict = *kept.verdict;
            coder(key.first, key.second, verdict);
        }
    }
    return coder.written();
}

void VerdictCache::take_body(std::string_view body) {
    for (VerdictCoder coder(body); !coder.at_end();) {
        Key key;
        Verdict verdict;
        coder(key.first, key.second, verdict);
        kept_[key] = {std::make_shared<const Verdict>(std::move(verdict))};
    }
}

} // namespace ib::board
