#include "client/hud/hint_track.hpp"

namespace ib::screens {
namespace {

constexpr Ticks reading_time = to_ticks(5);
constexpr Ticks shortest_showing = to_ticks(1.5F);
constexpr Ticks farewell = to_ticks(0.6F);
constexpr Ticks hint_fade = to_ticks(0.2F);
constexpr Ticks driving_lesson = to_ticks(0.4F);

bool teaches(const Event& event, Lesson lesson, Id player) {
    const bool own = event.subject == player;
    switch (event.kind) {
    case EventKind::shell_fired: return own && lesson == Lesson::fire;
    case EventKind::missile_fired:
    case EventKind::lob_fired: return own && lesson == Lesson::missile;
    case EventKind::mine_laid: return own && lesson == Lesson::mine;
    case EventKind::flare_fired: return own && lesson == Lesson::flare;
    case EventKind::boost_began: return own && lesson == Lesson::boost;
    case EventKind::tank_destroyed: return event.team == Team::enemy && lesson == Lesson::kill;
    case EventKind::picked_up: return lesson == Lesson::pickup;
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

bool HintTrack::learnt(Lesson lesson, const Frame& frame, Seat seat) {
    driven_ += length(frame.player(seat).velocity) > 1 ? 1 : 0;
    switch (lesson) {
    case Lesson::wait: return shown_ >= reading_time;
    case Lesson::drive: return driven_ >= driving_lesson;
    case Lesson::lock: return frame.cockpits[seat].lock != Id::none;
    default:
        return std::ranges::any_of(
            frame.events, [&](const Event& event) { return teaches(event, lesson, frame.player(seat).id); });
    }
}

float HintTrack::opacity() const {
    return static_cast<float>(std::min({shown_, leaving_.value_or(hint_fade), hint_fade})) / hint_fade;
}

} // namespace ib::screens
