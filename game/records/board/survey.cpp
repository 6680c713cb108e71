#include "records/board/survey.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "base/core/system.hpp"
#include "base/core/text.hpp"
#include "records/replay/replay_file.hpp"

namespace ib::board {
namespace {

namespace fs = std::filesystem;

/// A program is still writing it, and will rename it.
bool is_on_its_way(const fs::path& file) {
    return std::ranges::count(name_list(".tmp", ".part", ".partial", ".crdownload", ".!sync"),
                              lower_case(file.extension().string())) > 0;
}

/// What is wrong may pass with no change to the file: a lock, say, or a drive that is away.
bool is_worth_another_try(const Verdict* verdict) {
    const auto* refusal = std::get_if<Refusal>(verdict);
    return refusal != nullptr && refusal->kind == Refusal::Kind::unreadable;
}

} // namespace

bool is_named_as_replay(const fs::path& file) {
    return lower_case(file.extension().string()) == replay::replay_extension;
}

Survey::Survey(std::vector<fs::path> places, VerdictCache& cache)
    : places_(std::move(places)), cache_(cache) {
    look_again();
}

void Survey::look_again() {
    if (busy()) {
        return;
    }
    problems_ = {};
    std::map<fs::path, Seen> before = std::exchange(seen_, {});
    for (const fs::path& place : places_) {
        std::error_code ignored;
        for (fs::path& file :
             fs::is_regular_file(place, ignored) ? std::vector{place} : files_under(place, problems_)) {
            seen_.insert(before.extract(file));
            unopened_.push_back(std::move(file));
        }
    }
    revision_ += before.empty() ? 0 : 1;
}

void Survey::step() {
    if (in_hand_) {
        if (std::optional<Verdict> verdict = in_hand_->examination.step()) {
            ++examined_;
            settle(in_hand_->file, cache_.add(in_hand_->key, std::move(*verdict)));
            in_hand_.reset();
        }
    } else if (!unopened_.empty()) {
        open_next();
    } else if (!unknown_.empty()) {
        begin_next();
    }
    if (!busy()) {
        cache_.save();
    }
}

void Survey::open_next() {
    const fs::path file = std::move(unopened_.front());
    unopened_.pop_front();
    const std::uint64_t state = file_state(file);
    const auto [entry, fresh] = seen_.try_emplace(file);
    Seen& seen = entry->second;
    if (std::exchange(seen.state, state) == state && !fresh && !is_worth_another_try(seen.verdict.get())) {
        return;
    }
    if (!is_named_as_replay(file) && (is_on_its_way(file) || !replay::is_replay(file))) {
        settle(file, nullptr);
    } else if (const std::optional<std::string> bytes = bytes_to_examine(file)) {
        unknown_.emplace(bytes->size(), file);
    }
}

/// It is read anew, since a thousand would not fit in memory, and a copy may have been verified meanwhile.
void Survey::begin_next() {
    const fs::path file = std::move(unknown_.extract(unknown_.begin()).mapped());
    if (std::optional<std::string> bytes = bytes_to_examine(file)) {
        const VerdictCache::Key key = VerdictCache::key_of(*bytes);
        in_hand_.emplace(file, key, std::move(*bytes));
    }
}

std::optional<std::string> Survey::bytes_to_examine(const fs::path& file) {
    Diagnostics problems;
    std::optional<std::string> bytes;
    if (std::error_code ignored; fs::is_other(file, ignored)) {
        problems.error("", "it is a pipe or a device"); // reading one could wait for ever
    } else {
        bytes = read_file(file, problems, replay::largest_replay);
    }
    if (!bytes) {
        if (!is_worth_another_try(seen_[file].verdict.get())) {
            settle(file, std::make_shared<const Verdict>(Refusal{.kind = Refusal::Kind::unreadable,
                                                                 .cause = problems.all().front().message}));
        }
    } else if (std::shared_ptr<const Verdict> known = cache_.find(VerdictCache::key_of(*bytes))) {
        settle(file, std::move(known));
        return std::nullopt;
    }
    return bytes;
}

void Survey::settle(const fs::path& file, std::shared_ptr<const Verdict> verdict) {
    std::shared_ptr<const Verdict>& held = seen_[file].verdict;
    revision_ += held != verdict ? 1 : 0;
    held = std::move(verdict);
}

std::vector<Finding> Survey::findings() const {
    std::vector<Finding> all;
    for (const auto& [file, seen] : seen_) {
        if (seen.verdict) {
            all.push_back({file, seen.verdict});
        }
    }
    return all;
}

std::size_t Survey::done() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(seen_, [](const auto& entry) { return entry.second.verdict != nullptr; }));
}

} // namespace ib::board
