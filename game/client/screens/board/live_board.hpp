#pragma once

#include "records/board/ranking.hpp"
#include "records/replay/replay_store.hpp"

namespace ib::client {

/// A board that keeps itself up to date between frames, with the player's own replays set against it.
class LiveBoard {
public:
    LiveBoard(const Library& library, const replay::ReplayStore& own_replays);

    /// As `board::Survey` takes them.
    void open(std::vector<std::filesystem::path> places);
    /// Looks for the player's new replays, and also for the board's if `everywhere`.
    void look_again(bool everywhere = true);
    /// Counts a run that has just been put there, until it next looks.
    void expect(const std::filesystem::path& file, board::Summary run);
    /// Works for a part of a frame. True if the standings have changed.
    bool work(const std::string& player);

    bool busy() const { return shared_->busy() || own_.busy(); }
    /// There is work that is worth a progress bar, which a mere look for changes is not.
    bool checking() const;
    /// Apart from the player's own.
    bool holds_any() const { return shared_->done() > 0; }
    std::size_t done() const;
    std::size_t waiting() const;
    /// Replays that it has had to verify.
    int examined() const { return shared_->examined() + own_.examined(); }
    bool overflows() const { return !shared_->problems().all().empty(); }

    const board::Standings& standings() const { return standings_; }
    const board::Shipped& shipped() const { return shipped_; }

private:
    using Clock = std::chrono::steady_clock;

    board::Shipped shipped_;
    board::VerdictCache cache_;
    std::optional<board::Survey> shared_; ///< never empty
    board::Survey own_;
    std::vector<board::Finding> expected_;
    bool first_look_ = true;

    board::Standings standings_;
    /// The surveys' revisions and the player that they were made from.
    std::optional<std::tuple<int, int, std::string>> ranked_from_;
    Clock::time_point ranked_at_;
};

} // namespace ib::client
