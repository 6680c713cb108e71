#pragma once

#include "client/battle/bend_finder.hpp"
#include "client/battle/live_battle.hpp"

namespace ib::client {

/// While a hint waits for a bend, shows one: a ghost missile on a ghost arc, a ghost cursor where to aim, and
/// a tag that names the next step. Several people are taught in turn.
class BendLesson {
public:
    /// Call once a frame.
    void update(const LiveBattle& battle, Seconds elapsed);
    /// `prompts` are the pupil's.
    void draw(ui::Pen& pen, const Prompts& prompts, const LiveBattle& battle) const;
    Seat pupil() const { return pupil_; }
    bool showing() const { return step_ != Step::watch; }

private:
    enum class Step : std::uint8_t { watch, point, lock, aim, hold, let_go };
    friend constexpr auto names_of(Step /*tag*/) {
        return name_list("watch", "point", "lock", "aim", "hold", "let_go");
    }

    /// One who holds a missile ready is taught at once, and for as long as they do.
    Seat next_pupil(const LiveBattle& battle) const;
    /// `next_lock` is what the lock's key would take, if that is known.
    Step next_step(const sim::World& world, const sim::Tank& player, std::optional<Id> next_lock) const;

    Seat pupil_ = 0;
    Seconds turn_ = 0; ///< how long the pupil has had
    BendFinder finder_;
    Step step_ = Step::watch;
    Seconds age_ = 0; ///< since a bend came into view
};

} // namespace ib::client
