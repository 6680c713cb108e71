#pragma once

#include "client/battle/ghost_race.hpp"
#include "records/replay/rewind.hpp"

namespace ib::client {

/// A battle's mark, for practice: its keys, its notice, and the time that its reruns are given. Setting one
/// changes nothing in the battle. What a return means is for the screen to say.
class Marker {
public:
    /// `battle` and `race` are that screen's.
    Marker(const Screen& screen, const LiveBattle& battle, const GhostRace& race,
           std::shared_ptr<replay::Rewind> rewind = std::make_shared<replay::Rewind>())
        : screen_(screen), battle_(battle), race_(race), rewind_(std::move(rewind)) {}

    /// A return gives up a whole speedrun, and the mark's notice says so.
    bool in_a_run = false;

    /// Call after each tick.
    void follow();
    /// Call once a frame while the player has control.
    void update(const platform::Input& input, Seconds elapsed);
    void draw(ui::Pen& pen) const;

    /// There is a mark, and its key has been pressed.
    bool wants_return(const platform::Input& input) const;
    /// Fills in the menu's ways to set the mark, and to return.
    void offer(to::Pause& menu, std::function<void()> go_to_mark);

    replay::Rewind& rewind() { return *rewind_; }
    const replay::Rewind& rewind() const { return *rewind_; }
    /// Leaves it with no mark, and following no battle.
    std::shared_ptr<replay::Rewind> hand_over();

private:
    bool pressed(const platform::Input& input, Action action) const;
    bool in_play() const;
    void set();

    const Screen& screen_;
    const LiveBattle& battle_;
    const GhostRace& race_;
    std::shared_ptr<replay::Rewind> rewind_;
    Seconds notice_left_ = 0;
};

void draw_mark_flag(platform::Painter& painter, Vec2 centre, ui::Colour colour);

/// The prompts that name the mark's keys: the user's own bindings, which serve a shared keyboard too.
Prompts mark_prompts(const Screen& screen);

} // namespace ib::client
