#pragma once

#include "base/core/diagnostics.hpp"
#include "records/replay/replay.hpp"

#include <filesystem>
#include <utility>

namespace ib::replay {

/// The player's kept replays: the best of each level or run on each difficulty, and the latest of the rest.
/// Two copies of the game may share it. A replay that cannot be written is held, and tried again as soon as
/// another can be.
class ReplayStore {
public:
    static constexpr std::size_t most_recent = 20;

    /// It writes nothing until there is something to keep.
    explicit ReplayStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Among the recent ones, pushing out the oldest.
    void keep(const Replay& replay);
    /// As the best of its kind if it beats that, which then joins the recent ones; or else as a recent one.
    void keep_best(const Replay& replay);
    /// In that file, wherever it is.
    void keep_as(const std::filesystem::path& file, const Replay& replay);
    /// Writes those that are held.
    void retry();

    /// The best of the same kind as `like`, which need not have begun.
    std::optional<Replay> best_like(const Replay& like) const;

    const std::filesystem::path& folder() const { return folder_; }
    std::vector<std::filesystem::path> bests() const;
    /// Newest first.
    std::vector<std::filesystem::path> recents() const;

    /// What has gone wrong in keeping since the last call.
    Diagnostics take_problems() { return std::exchange(problems_, {}); }

private:
    struct Request {
        Replay replay;
        bool may_be_best = false;
        std::filesystem::path file; ///< empty for a place in the store
    };

    void carry_out(Request request);
    /// These three are false if the replay could not be written.
    bool write(const Request& request);
    bool add_best(const Replay& replay);
    bool add_recent(const Replay& replay);
    std::filesystem::path place_of_best(const Replay& replay) const;

    std::filesystem::path folder_;
    Diagnostics problems_;
    std::vector<Request> held_;
};

/// What its best is kept for. A party's hulls are left out, since they could be mixed in too many ways.
Loadout compared_loadout(const Replay& replay);

/// With "_" for each byte but ASCII letters, digits and "-".
std::string plain_stem(std::string text);
/// A file name, with no ending, that is safe on any system whatever the replay's title.
std::string file_stem_of(const Replay& replay);

} // namespace ib::replay
