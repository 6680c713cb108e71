#pragma once

#include "records/speedrun/splits.hpp"

namespace ib::speedrun {

/// One try at a course, and its two clocks. Only ticks of battle move the game's, so it starts with control
/// and knows nothing of menus, pauses or loading. The real one starts with it, and never stops until the end.
class Attempt {
public:
    /// `to_beat` is the record as it stood at the start.
    explicit Attempt(Splits to_beat) { compare_with(std::move(to_beat)); }

    /// For a run that has moved to another category.
    void compare_with(Splits to_beat);

    /// The battle in hand has now lasted this long.
    void set_battle_time(Ticks ticks) { battle_ = ticks; }
    /// At the first tick.
    void set_start(Date date) { started_ = date; }
    /// This long has passed since then. Ignored once the run is finished.
    void set_real_time(Time time) { real_ = finished() ? real_ : time; }
    /// The battle was lost or given up. Its time still counts.
    void fail_battle();
    /// Ends the segment.
    void win_battle();

    Ticks time() const { return before_battle_ + battle_; }
    Time real_time() const { return real_; }
    Ticks time_before_battle() const { return before_battle_; }
    /// How many segments are done, which is also the index of the one in hand.
    std::size_t done() const { return splits_.size(); }
    bool finished() const { return done() == to_beat_.segments.size(); }
    int failed_battles() const { return failed_battles_; }
    const Splits& to_beat() const { return to_beat_; }

    // Of a segment that is done, or of the one in hand so far.
    Time split(std::size_t segment) const;
    Time segment_time(std::size_t segment) const;
    Time real_split(std::size_t segment) const { return segment < done() ? real_splits_[segment] : real_; }
    Time real_segment_time(std::size_t segment) const;
    /// Behind the personal best, or ahead of it if negative.
    std::optional<Time> gap(std::size_t segment) const;

    /// It is done, and faster than ever before.
    bool is_best_segment(std::size_t segment) const;
    bool is_personal_best() const;
    /// The record with this attempt's times in it. Tries are not counted here.
    Splits record() const;
    /// This attempt's own times, to `merge` into a record.
    Splits times() const;
    /// As the history would keep it if it ended now. It has no number yet.
    PastAttempt so_far() const;

private:
    Ticks ticks_at(std::size_t segment) const { return segment < done() ? splits_[segment] : time(); }

    Splits to_beat_;
    std::vector<Ticks> splits_;
    std::vector<Time> real_splits_;
    Date started_;
    Time real_{};
    Ticks before_battle_ = 0;
    Ticks battle_ = 0;
    int failed_battles_ = 0;
};

} // namespace ib::speedrun
