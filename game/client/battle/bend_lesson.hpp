#pragma once

#include "client/battle/bend_finder.hpp"
#include "client/battle/live_battle.hpp"

namespace ib::client {

/// While a hint waits for a bend, shows one: a ghost missile on a ghost arc, a ghost cursor where to aim, and
/// a tag that names the next step.
class BendLesson {
public:
    /// Call once a frame.
    void update(const LiveBattle& battle, Seconds elapsed);
    void draw(ui::Pen& pen, const Prompts& prompts, const LiveBattle& battle) const;
    bool showing() const { return step_ != Step::watch; }

private:
    enum class Step : std::uint8_t { watch, point, lock, aim, hold, let_go };
    friend constexpr auto names_of(Step /*tag*/) {
        return name_list("watch", "point", "lock", "aim", "hold", "let_go");
    }

    Step next_step(const sim::World& world, const sim::Tank& player, Id next_lock) const;

    BendFinder finder_;
    Step step_ = Step::watch;
    Seconds age_ = 0; ///< since a bend came into view
};

} // namespace ib::client
