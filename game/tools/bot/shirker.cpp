#include "tools/bot/shirker.hpp"

#include "base/core/lowest.hpp"

namespace ib::bot {
namespace {

// A nook is priced in sides that are open.
constexpr float shelter_reach = 2.5F; // tiles within which a wall closes a side
constexpr float for_a_bush = -3;
constexpr float per_second_of_driving = 0.3F;
constexpr float whim = 3;

constexpr Ticks shortest_leg = 12;
constexpr Ticks longest_leg = 30;
constexpr Ticks lock_interval = ticks_per_second / 2;

} // namespace

Command Shirker::hide(const Knowledge& known, Driver& driver) {
    if (!nook_) {
        nook_ = choose_nook(known);
        way_.spread(known, tolls_, *nook_);
    }
    Command command;
    hidden_ = hidden_ || distance(known.self.position, centre_of(*nook_)) < known.self.radius;
    if (!hidden_) {
        driver.drive(known, way_, command);
    }
    return command;
}

Tile Shirker::choose_nook(const Knowledge& known) {
    survey_tolls(known, tolls_);
    tolls_.for_each_tile([&](Tile tile) {
        if (known.terrain.at(tile).stops_tanks) {
            tolls_[tile] = never; // it will shoot no bricks
        }
    });
    way_.spread(known, tolls_, tile_at(known.self.position));
    Lowest<Tile> best{tile_at(known.self.position)};
    for (const Tile tile : way_.reached()) {
        const Vec2 place = centre_of(tile);
        const auto open_sides = std::ranges::count_if(nav::steps, [&](Tile step) {
            return known.terrain.clear_between(place, place + normalized(corner_of(step)) * shelter_reach);
        });
        best.offer(tile, static_cast<float>(open_sides) + (known.terrain.at(tile).conceals ? for_a_bush : 0) +
                             way_.cost(tile) * per_second_of_driving + random_.fraction() * whim);
    }
    return best.thing;
}

Command Shirker::circle_and_fire(const Knowledge& known) {
    if (leg_ == 0) {
        leg_ = shortest_leg + random_.below(longest_leg - shortest_leg);
    }
    Command command{.fire = true,
                    .missile = true,
                    .lock = known.cockpit.lock == Id::none && known.tick % lock_interval == 0};
    command.set_drive(corner_of(nav::steps[known.tick / leg_ % nav::steps.size()]));
    return command;
}

} // namespace ib::bot
