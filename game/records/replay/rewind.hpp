#pragma once

#include "records/replay/ghost.hpp"
#include "rules/match/match.hpp"

#include <deque>
#include <map>

// A `World` cannot be copied, so the way back to a moment is to play the same commands again. That is too
// slow to do on demand, and is done beforehand, in spare time.

namespace ib::replay {

/// Reruns get a share of each frame's time, but of no more than this, or one slow frame would cause another.
inline constexpr Seconds longest_shared_frame = 0.05F;

/// A battle from its start to some tick.
struct CommandLog {
    match::Setup setup;
    std::deque<Command> commands; ///< every seat's for the first tick, then for the second, and so on

    Ticks ticks() const { return static_cast<Ticks>(commands.size() / setup.seats); }
};

/// A moment to come back to.
struct Bookmark {
    CommandLog way;
    std::optional<Ghost> ghost; ///< as the race stood
};

/// The mark at that tick of a replay's battle, which has that setup.
Bookmark mark_in(const Battle& battle, match::Setup setup, Ticks tick);

/// What a replay says of the way to a mark.
struct Claim {
    std::vector<std::uint16_t> tick_hashes;
    Frame picture; ///< at the mark
};

/// A battle that is being played again.
struct Rerun {
    match::Match match;
    /// At the mark: the last few frames, so that the picture can have its smoke and trails.
    std::deque<Frame> run_up;
};

/// Reruns that wait at stops along a replay's battle, so that any moment of it is near one. Each has borne
/// out the replay's proof as far as it has come.
class HeadStarts {
public:
    /// `battle` must outlive it, and have that setup.
    HeadStarts(const Battle& battle, match::Setup setup);

    const match::Setup& setup() const { return way_.setup; }
    /// Works for that long, at most: first for the moment that is `showing`, and then from the end backwards.
    void prepare(Seconds time, Ticks showing);
    /// There is nothing more to do.
    bool ready() const { return !stop_to_fill(0); }
    /// The one that is nearest before that tick, if any. Another will be sent to take its place.
    std::optional<Rerun> take_before(Ticks tick);

private:
    std::optional<Ticks> stop_to_fill(Ticks showing) const;
    bool advance(Ticks showing);

    const Battle* battle_;
    CommandLog way_;
    std::vector<Ticks> stops_; ///< in rising order
    /// By tick. None passes another, so there is at most one for each stop.
    std::map<Ticks, match::Match> reruns_;
    Seconds overrun_ = 0;
};

/// Follows a battle, and keeps two reruns of it. One waits at the mark. The other trails the battle, so that
/// a new mark is near at hand however late it comes, and it stands in for the first when that has been taken.
class Rewind {
public:
    /// How far behind that is. A shorter battle with no mark costs no rerun.
    static constexpr Ticks trail = 30 * ticks_per_second;

    Rewind() = default;
    /// With a mark from a replay, which the first rerun must bear out.
    /// It takes what it can use of `head_starts`, which may be null.
    Rewind(Bookmark mark, Claim claim, HeadStarts* head_starts);

    /// Follows another battle, which has not begun. Any mark is kept.
    void begin(const match::Match& battle);
    /// Call after each tick up to the outcome's.
    void add(std::span<const Command> seats);

    /// At the battle's latest tick.
    void set_mark(std::optional<Ghost> ghost);
    /// To an earlier tick on the way to it.
    void move_mark_back(Ticks tick, std::optional<Ghost> ghost);
    void forget_mark();
    const std::optional<Bookmark>& mark() const { return mark_; }

    /// Works on the reruns for that long, at most, and makes up next time for any overrun.
    void prepare(Seconds time);
    /// The same, for the one rerun that `take` needs.
    void hurry(Seconds time);
    /// How many ticks that one still has to run.
    Ticks ticks_to_mark() const;
    /// The tick at which a replay's mark has proved false. It can then never be taken.
    std::optional<Ticks> divergence() const { return divergence_; }
    /// The battle at the mark, which is followed from now on. Nothing until it is there.
    std::optional<Rerun> take();

private:
    bool is_ready() const { return spare_ && ticks_to_mark() == 0 && !divergence_; }
    Ticks trailer_aim() const;
    /// Each sets up its rerun or runs one tick, and is false if there is nothing to do.
    bool advance_spare();
    bool advance_trailer();

    CommandLog live_;
    bool live_passes_mark_ = false;
    bool worth_trailing_ = false; ///< before there is a mark
    std::optional<Bookmark> mark_;
    std::optional<Claim> unproved_;
    std::optional<Ticks> divergence_;
    std::optional<Rerun> spare_;   ///< on the way to the mark
    std::optional<Rerun> trailer_; ///< on the live battle's way, or the replay's
    Seconds overrun_ = 0;
};

} // namespace ib::replay
