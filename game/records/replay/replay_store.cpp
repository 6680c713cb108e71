#include "records/replay/replay_store.hpp"

#include "base/core/system.hpp"
#include "content/kinds/mod.hpp"
#include "records/replay/replay_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <set>

namespace ib::replay {
namespace {

constexpr std::size_t longest_stem = 40;

std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == replay_extension) {
            files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::filesystem::path lock_file_in(const std::filesystem::path& folder) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder, reported_by_the_write);
    return folder / ".lock";
}

/// That a recent replay's name begins with. 0 for a file that the player has put there.
std::uint64_t serial_of(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    constexpr std::size_t digits = 8;
    std::uint64_t serial = 0;
    const char* end = std::from_chars(name.data(), name.data() + name.size(), serial).ptr;
    return end == name.data() + digits && *end == '_' ? serial : 0;
}

/// Higher is better. Nothing for a run that cannot be a best.
std::optional<std::int64_t> merit_of(const Replay& replay) {
    if (replay.scope == Scope::versus ||
        (replay.seats() > 1 && std::cmp_equal(replay.bots(), replay.seats()))) {
        return std::nullopt;
    }
    if (replay.scope != Scope::survival) {
        return replay.outcome() == Outcome::won ? std::optional(-replay.ticks()) : std::nullopt;
    }
    TrackReader picture(replay.battles.back().track);
    const std::optional<Standing> standing = picture.at(replay.ticks()).standing;
    return standing && standing->score > 0 ? std::optional(standing->score) : std::nullopt;
}

bool is_custom(const Battle& battle) {
    return battle.level_id.starts_with(custom_prefix);
}

/// Of the levels in it, however many tries each took.
std::set<std::uint64_t> versions_in(const Replay& replay) {
    std::set<std::uint64_t> versions;
    for (const Battle& battle : replay.battles) {
        versions.insert(version_of(battle.level.bytes, replay.rule_files));
    }
    return versions;
}

/// A time on one version of a level says nothing of the next.
bool is_outdated(const Replay& best, const Replay& latest) {
    return latest.scope != Scope::survival && versions_in(best) != versions_in(latest);
}

} // namespace

Loadout compared_loadout(const Replay& replay) {
    return replay.seats() > 1 ? Loadout{.modifiers = replay.loadout.modifiers} : replay.loadout;
}

std::string plain_stem(std::string text) {
    const auto is_unsafe = [](char letter) {
        return !(letter >= '0' && letter <= '9') && !(letter >= 'a' && letter <= 'z') &&
               !(letter >= 'A' && letter <= 'Z') && letter != '-';
    };
    std::ranges::replace_if(text, is_unsafe, '_');
    return text;
}

std::string file_stem_of(const Replay& replay) {
    const std::string name = replay.scope == Scope::level
                                 ? std::filesystem::path(replay.battles.front().level.name).stem().string()
                                 : std::string(name_of(replay.scope));
    std::string stem = name.substr(0, longest_stem) + "_" + replay.difficulty.substr(0, longest_stem);
    if (const Loadout loadout = compared_loadout(replay); !loadout.plain()) {
        stem += fmt::format("_{}", fmt::join(loadout.names(), "_")).substr(0, longest_stem);
    }
    if (replay.seats() > 1) {
        stem += fmt::format("_{}-players", replay.seats());
    }
    stem = plain_stem(stem);
    return replay.assisted() ? stem + "_assisted" : stem;
}

void ReplayStore::keep(const Replay& replay) {
    carry_out({replay});
}

void ReplayStore::keep_best(const Replay& replay) {
    carry_out({replay, merit_of(replay).has_value()});
}

void ReplayStore::keep_as(const std::filesystem::path& file, const Replay& replay) {
    std::erase_if(held_, [&](const Request& request) { return request.file == file; });
    carry_out({.replay = replay, .file = file});
}

void ReplayStore::retry() {
    for (Request& request : std::exchange(held_, {})) {
        if (!write(request)) {
            held_.push_back(std::move(request));
        }
    }
}

void ReplayStore::carry_out(Request request) {
    if (write(request)) {
        // Those that fail again have been reported once already.
        const Diagnostics so_far = problems_;
        retry();
        problems_ = so_far;
        return;
    }
    held_.push_back(std::move(request));
    const auto is_only_recent = [](const Request& held) { return !held.may_be_best && held.file.empty(); };
    if (std::cmp_greater(std::ranges::count_if(held_, is_only_recent), most_recent)) {
        held_.erase(std::ranges::find_if(held_, is_only_recent));
    }
}

bool ReplayStore::write(const Request& request) {
    if (!request.file.empty()) {
        return write_replay(request.file, request.replay, problems_);
    }
    const FileLock lock(lock_file_in(folder_));
    return request.may_be_best ? add_best(request.replay) : add_recent(request.replay);
}

bool ReplayStore::add_best(const Replay& replay) {
    const std::filesystem::path place = place_of_best(replay);
    std::optional<Replay> rival = best_like(replay);
    if (rival && merit_of(replay) <= merit_of(*rival) && !is_outdated(*rival, replay)) {
        return add_recent(replay);
    }
    std::error_code failure;
    if (!rival && std::filesystem::exists(place, failure)) {
        // Damaged, or from a newer release: either way it is not ours to destroy.
        read_replay(place, problems_);
        std::filesystem::rename(
            place, place.string() + fmt::format(".set-aside-{:x}", replay.battles.back().final_hash),
            failure);
    }
    // A custom level changes with every save of its maker's, so only the campaign's old bests stay for good.
    if (rival && is_outdated(*rival, replay) && !is_custom(replay.battles.front())) {
        const std::string name = fmt::format("{}_earlier_{:x}{}", place.stem().string(),
                                             rival->battles.back().final_hash, replay_extension);
        std::filesystem::rename(place, place.parent_path() / name, failure);
        rival.reset();
    }
    if (failure) {
        return add_recent(replay);
    }
    if (!write_replay(place, replay, problems_)) {
        return false;
    }
    if (rival && !add_recent(*rival)) {
        held_.push_back({std::move(*rival)});
    }
    return true;
}

std::optional<Replay> ReplayStore::best_like(const Replay& like) const {
    Diagnostics ignored;
    std::optional<Replay> best = read_replay(place_of_best(like), ignored);
    try {
        return best && merit_of(*best) ? best : std::nullopt;
    } catch (const Damaged&) {
        return std::nullopt;
    }
}

std::vector<std::filesystem::path> ReplayStore::bests() const {
    return replays_in(folder_ / "best");
}

std::vector<std::filesystem::path> ReplayStore::recents() const {
    std::vector<std::filesystem::path> files = replays_in(folder_ / "recent");
    std::reverse(files.begin(), files.end());
    return files;
}

std::filesystem::path ReplayStore::place_of_best(const Replay& replay) const {
    // The stem drops what is not plain ASCII, so a digest keeps two such names apart.
    const Battle& first = replay.battles.front();
    const std::string& name = is_custom(first) ? first.level_id : first.level.name;
    const std::string level = replay.scope == Scope::level || is_custom(first) ? name : "";
    const std::string title = replay.scope == Scope::survival ? "" : replay.title;
    std::string kind = level + '\n' + title + '\n' + replay.difficulty;
    if (const Loadout loadout = compared_loadout(replay); !loadout.plain()) {
        kind += fmt::format("\n{}\n{}", loadout.hull, fmt::join(loadout.modifiers, " "));
    }
    if (replay.seats() > 1) {
        kind += fmt::format("\n{} seats, {} bots", replay.seats(), replay.bots());
    }
    const auto digest = static_cast<std::uint32_t>(checksum_of(kind));
    return folder_ / "best" / fmt::format("{}_{:08x}{}", file_stem_of(replay), digest, replay_extension);
}

bool ReplayStore::add_recent(const Replay& replay) {
    std::vector<std::filesystem::path> files = recents();
    std::erase_if(files, [](const std::filesystem::path& file) { return serial_of(file) == 0; });
    const std::uint64_t serial = files.empty() ? 1 : serial_of(files.front()) + 1;
    if (!write_replay(folder_ / "recent" /
                          fmt::format("{:08}_{}{}", serial, file_stem_of(replay), replay_extension),
                      replay, problems_)) {
        return false;
    }
    for (std::size_t index = most_recent - 1; index < files.size(); ++index) {
        std::error_code ignored;
        std::filesystem::remove(files[index], ignored);
    }
    return true;
}

} // namespace ib::replay
