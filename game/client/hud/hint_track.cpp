#include "client/hud/hint_track.hpp"

namespace ib::client {
namespace {

constexpr Ticks reading_time = to_ticks(5);
constexpr Ticks shortest_showing = to_ticks(1.5F);
constexpr Ticks farewell = to_ticks(0.6F);
constexpr Ticks hint_fade = to_ticks(0.2F);
constexpr Ticks driving_lesson = to_ticks(0.4F);

bool teaches(const Event& event, HintGoal lesson, Id player) {
    const bool own = event.subject == player;
    switch (event.kind) {
    case EventKind::shell_fired: return own && lesson == HintGoal::fire;
    case EventKind::missile_fired:
    case EventKind::lob_fired: return own && lesson == HintGoal::missile;
    case EventKind::mine_laid: return own && lesson == HintGoal::mine;
    case EventKind::flare_fired: return own && lesson == HintGoal::flare;
    case EventKind::boost_began: return own && lesson == HintGoal::boost;
    case EventKind::tank_destroyed: return event.team == Team::enemy && lesson == HintGoal::kill;
    case EventKind::phase_changed: return lesson == HintGoal::phase;
    case EventKind::picked_up: return lesson == HintGoal::pickup;
    case EventKind::trick:
        return event.by == player && event.name == name_of(Trick::bend) && lesson == HintGoal::bend;
    default: return false;
    }
}

} // namespace

void HintTrack::advance(const Frame& frame, Seat seat) {
    if (current() == nullptr) {
        return;
    }
    ++shown_;
    if (!leaving_ && learnt(current()->until, frame, seat)) {
        leaving_ = std::max(farewell, shortest_showing - shown_);
    }
    if (leaving_ && count_down(*leaving_)) {
        ++next_;
        shown_ = driven_ = 0;
        leaving_.reset();
    }
}

bool HintTrack::learnt(HintGoal lesson, const Frame& frame, Seat seat) {
    driven_ += length(frame.player(seat).velocity) > 1 ? 1 : 0;
    switch (lesson) {
    case HintGoal::wait: return shown_ >= reading_time;
    case HintGoal::drive: return driven_ >= driving_lesson;
    case HintGoal::lock: return frame.cockpits[seat].lock != Id::none;
    default:
        return std::ranges::any_of(
            frame.events, [&](const Event& event) { return teaches(event, lesson, frame.player(seat).id); });
    }
}

float HintTrack::opacity() const {
    // The first is there to be read while the battle waits.
    const Ticks arrived = next_ == 0 ? hint_fade : shown_;
    return static_cast<float>(std::min({arrived, leaving_.value_or(hint_fade), hint_fade})) / hint_fade;
}

} // namespace ib::client
