#pragma once

#include "base/core/diagnostics.hpp"
#include "records/replay/replay.hpp"

#include <filesystem>
#include <utility>

namespace ib::replay {

/// The player's kept replays: the best of each level or run on each difficulty, and the latest of the rest.
/// Two copies of the game may share it.
class ReplayStore {
public:
    static constexpr std::size_t most_recent = 20;

    /// It writes nothing until there is something to keep.
    explicit ReplayStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Among the recent ones, pushing out the oldest.
    void keep(const Replay& replay);
    /// As the best of its kind if it beats that, which then joins the recent ones; or else as a recent one.
    void keep_best(const Replay& replay);

    /// The best of the same kind as `like`, which need not have begun.
    std::optional<Replay> best_like(const Replay& like) const;

    std::vector<std::filesystem::path> bests() const;
    /// Newest first.
    std::vector<std::filesystem::path> recents() const;

    /// What has gone wrong in keeping since the last call.
    Diagnostics take_problems() { return std::exchange(problems_, {}); }

private:
    std::filesystem::path place_of_best(const Replay& replay) const;
    void add_recent(const Replay& replay);

    std::filesystem::path folder_;
    Diagnostics problems_;
};

/// A file name, with no ending, that is safe on any system whatever the replay's title.
std::string file_stem_of(const Replay& replay);

} // namespace ib::replay
