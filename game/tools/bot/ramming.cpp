#include "tools/bot/ramming.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/shots/sight.hpp"

namespace ib::bot {
namespace {

/// Times its own speed. A slower ram is too easily outrun to plan a fight round.
constexpr float catching_factor = 2.2F;
/// Of what is left in the meter.
constexpr float charge_spent = 0.6F;

/// Open ground that does not hurt, with nothing on it that would blow up.
bool has_a_run_at(const Knowledge& known, Vec2 goal) {
    constexpr float stride = 0.4F; // tiles
    const Vec2 self = known.self.position;
    const int strides = static_cast<int>(distance(self, goal) / stride);
    for (int step = 1; step <= strides; ++step) {
        const Tile tile = tile_at(self + normalized(goal - self) * (stride * static_cast<float>(step)));
        if (!known.is_safe_ground(tile)) {
            return false;
        }
    }
    const auto is_on_the_way = [&](Vec2 place, float radius) {
        return distance(place, nearest_on_segment(place, self, goal)) < radius + 2 * known.self.radius;
    };
    return std::ranges::none_of(known.clutter,
                                [&](const Obstruction& thing) {
                                    return thing.blast_radius > 0 &&
                                           is_on_the_way(thing.position, thing.radius);
                                }) &&
           std::ranges::none_of(known.mines, [&](const MineState& mine) {
               return is_on_the_way(mine.position, mine.trigger_radius);
           });
}

} // namespace

bool worth_ramming(const Knowledge& known, const Foe& foe) {
    const Vec2 self = known.self.position;
    return known.own_kind.rams() && known.own_kind.boost.factor >= catching_factor && known.skill.boosts &&
           known.handicap == Handicap::none && foe.in_view && !foe.shielded && foe.burst_radius == 0 &&
           foe.defences.min_turn == 0 && foe.defences.shut_range == 0 &&
           !sim::armour_faces(foe.hull, foe.armour_arc, bearing(self, foe.position)) &&
           has_a_run_at(known, foe.position);
}

std::optional<Tile> way_to_ram(const Knowledge& known) {
    if (!known.cockpit.boost_ready && !known.self.boosting) {
        return std::nullopt;
    }
    const Vec2 self = known.self.position;
    const Boost& boost = known.own_kind.boost;
    const float speed = known.own_kind.speed * boost.factor;
    Lowest<const Foe*> nearest{.score = speed * boost.duration * known.cockpit.boost * charge_spent};
    for (const Foe& foe : known.foes) {
        const float gap = distance(self, foe.position) - foe.radius - known.self.radius;
        if (gap < nearest.score && worth_ramming(known, foe)) {
            nearest.offer(&foe, gap);
        }
    }
    if (nearest.thing == nullptr) {
        return std::nullopt;
    }
    const Vec2 meeting = sim::intercept_point(self, speed, nearest.thing->position,
                                              nearest.thing->velocity * known.skill.leading);
    Lowest<Tile> keys;
    for (const Tile step : nav::steps) {
        keys.offer(step, -dot(normalized(corner_of(step)), meeting - self));
    }
    return keys.thing;
}

} // namespace ib::bot
