#include "client/clips/camera_plan.hpp"

#include "client/clips/showing.hpp"
#include "client/view/curves.hpp"

#include <utility>

namespace ib::client {
namespace {

using platform::Rect;

// What the picture shows, in tiles.
constexpr Vec2 closest_view{20, 11.25F};
constexpr Vec2 travelling_view{32, 18};
constexpr Vec2 widest_view{42, 23.6F};
/// The most that one tick may ask of a travelling camera. The rest of its view is what lets it stand still.
constexpr Vec2 largest_moment{26, 14};
constexpr float room_round_action = 2.2F;
/// An enemy that fires from farther off is left out.
constexpr float farthest_attacker = 12;

constexpr float glide_ticks = 40;

Rect holding_both(Rect a, Rect b) {
    return Rect::between({std::min(a.x, b.x), std::min(a.y, b.y)},
                         {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

bool fits_in(Rect area, Vec2 size) {
    return area.width <= size.x && area.height <= size.y;
}

Rect room_round(Vec2 point, Vec2 map) {
    const auto on_map = [&](float by) {
        return Vec2{std::clamp(point.x + by, 0.0F, map.x), std::clamp(point.y + by, 0.0F, map.y)};
    };
    return Rect::between(on_map(-room_round_action), on_map(room_round_action));
}

bool is_attack(const Event& event) {
    using enum EventKind;
    return event.kind == shell_fired || event.kind == missile_fired || event.kind == lob_fired;
}

} // namespace

std::vector<Vec2> ActionSurvey::points_in(const Frame& frame) const {
    const auto is_held = [&](std::optional<Seat> seat) { return seat && held_.at(*seat); };
    std::vector<Vec2> points;
    for (const TankState& player : frame.players()) {
        if (is_held(frame.seat_of(player.id)) && player.health > 0) {
            points.push_back(player.position);
        }
    }
    for (const MissileState& missile : frame.missiles) {
        if (is_held(seat_behind(frame, missile.shooter, missile.team))) {
            points.push_back(missile.position);
        }
    }
    for (const Event& event : frame.events) {
        const bool is_hit = event.kind == EventKind::tank_hit || event.kind == EventKind::trick;
        if ((is_hit && is_held(seat_behind(frame, event.by, frame.player(0).team))) ||
            (is_attack(event) && !points.empty() && distance(event.at, points.front()) < farthest_attacker)) {
            points.push_back(event.at);
        }
    }
    return points;
}

void ActionSurvey::add(const Frame& frame) {
    const std::vector<Vec2> points = points_in(frame);
    // With nobody left, it stays where the last fell.
    Rect moment = moments_.empty() ? room_round(frame.player(0).position, map_) : moments_.back();
    if (!points.empty()) {
        moment = room_round(points.front(), map_);
    }
    whole_ = holding_both(whole_.value_or(moment), moment);
    for (const Vec2 point : points) {
        whole_ = holding_both(*whole_, room_round(point, map_));
        if (const Rect wider = holding_both(moment, room_round(point, map_));
            fits_in(wider, largest_moment)) {
            moment = wider;
        }
    }
    moments_.push_back(moment);
}

CameraPlan::CameraPlan(const ActionSurvey& survey, Vec2 pixels) {
    const auto scale_to_show = [&](Vec2 tiles) {
        return std::max(1.0F, std::floor(std::min(pixels.x / tiles.x, pixels.y / tiles.y)));
    };
    const auto hold = [&](Ticks from, Rect action) {
        const auto origin = [&](float centre, float map, float side) {
            const float spare = side - map * scale_;
            return std::round(spare >= 0 ? spare / 2 : std::clamp(side / 2 - centre * scale_, spare, 0.0F));
        };
        holds_.push_back({from,
                          {origin(action.centre().x, survey.map_.x, pixels.x),
                           origin(action.centre().y, survey.map_.y, pixels.y)}});
    };
    const Rect whole = survey.whole_.value();
    if (fits_in(whole, widest_view)) {
        scale_ =
            scale_to_show({std::max(whole.width, closest_view.x), std::max(whole.height, closest_view.y)});
        hold(0, whole);
        return;
    }
    scale_ = scale_to_show(travelling_view);
    Ticks from = 0;
    Rect action = survey.moments_.front();
    for (Ticks tick = 1; tick < survey.ticks(); ++tick) {
        if (const Rect wider = holding_both(action, survey.moments_[tick]); fits_in(wider, pixels / scale_)) {
            action = wider;
        } else {
            hold(std::exchange(from, tick), std::exchange(action, survey.moments_[tick]));
        }
    }
    hold(from, action);
}

platform::Transform CameraPlan::at(float time) const {
    Vec2 origin = holds_.front().origin;
    for (std::size_t index = 1; index < holds_.size(); ++index) {
        const float since = time - static_cast<float>(holds_[index].from);
        origin += (holds_[index].origin - holds_[index - 1].origin) *
                  view::smooth_ramp(-glide_ticks / 2, glide_ticks / 2, since);
    }
    return {{std::round(origin.x), std::round(origin.y)}, scale_};
}

} // namespace ib::client
