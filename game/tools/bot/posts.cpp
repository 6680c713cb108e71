#include "tools/bot/posts.hpp"

#include "tools/bot/company.hpp"
#include "tools/bot/shots.hpp"

#include <tuple>

namespace ib::bot {
namespace {

// Everything is priced in seconds of driving.
constexpr Seconds per_tile_too_far = 0.22F;
constexpr Seconds per_tile_too_near = 0.35F;
constexpr Seconds per_tile_off_favoured = 0.06F;
constexpr Seconds per_shell_of_cover = 0.5F;
constexpr Seconds per_gun_bearing = 0.35F;
constexpr Seconds beside_a_barrel = 1.5F;
constexpr Seconds per_shunning = 1.5F;
constexpr Seconds on_a_belt = 0.8F;
constexpr Seconds on_harmful_ground = 100;
constexpr Seconds for_a_ricochet = 2.5F;
constexpr Seconds for_a_bent_shot = 0.5F;

constexpr float farthest_post = 19;   // tiles from the target
constexpr float nearest_to_relay = 2; // tiles
constexpr float crowding_range = 4;   // tiles within which a gun leaves no time to dodge
constexpr int tricks_per_round = 4;
constexpr std::size_t most_shunned = 24;
constexpr std::size_t most_tricks = 20'000;

/// How much it minds being shot at: more when it is hurt, and less the longer that nothing happens.
float caution_of(const Knowledge& known) {
    const float health = static_cast<float>(known.self.health) / static_cast<float>(known.self.max_health);
    const float goal = victory_in(known.objective.goal) == Victory::time_lasted ? 2 : 1;
    const float shield = known.cockpit.shield > 1.5F ? 0.1F : 1;
    return known.skill.caution * (2 - health) * goal * shield / std::max(1.0F, known.since_progress() / 5);
}

/// What the wait for enough missiles to destroy a foe comes to.
Seconds wait_for_missiles(const Knowledge& known, const Weapon& weapon, const Foe& foe) {
    const int damage = std::max({weapon.damage, weapon.blast.damage, 1});
    const int missing = (foe.health + damage - 1) / damage - known.rounds();
    const Seconds refill = known.own_kind.launcher ? known.own_kind.launcher->refill : 0;
    return std::max(0.0F, static_cast<float>(std::min(missing, 3)) - known.cockpit.missile_refill) * refill;
}

/// What it costs to open a straight line of fire: nothing if there is one, and `never` if it cannot be done.
Seconds cost_of_line(const Knowledge& known, Vec2 from, const Foe& foe) {
    const Weapon* cannon = known.cannon();
    const auto shells = cannon != nullptr ? shells_to_clear(known, from, foe.position) : std::nullopt;
    if (!shells || distance(from, foe.position) < foe.defences.shut_range) {
        return never;
    }
    const Vec2 last_stretch =
        *shells == 0 ? from : foe.position + limited(from - foe.position, foe.radius + 0.15F);
    switch (first_strike(known, last_stretch, foe.position, cannon->radius, {.stand = from}).what) {
    case Struck::solid:
    case Struck::barrel: return never;
    case Struck::cover: return per_shell_of_cover * static_cast<float>(*shells + 2);
    default: return per_shell_of_cover * static_cast<float>(*shells);
    }
}

bool can_post_to(const Knowledge& known, Vec2 place, const RelayState& relay) {
    const float range = distance(place, relay.position);
    return range >= nearest_to_relay && range <= farthest_post &&
           known.terrain.clear_between(place, relay.position);
}

} // namespace

void Posts::shun(Tile tile) {
    if (shunned_.size() == most_shunned) {
        shunned_.erase(shunned_.begin());
    }
    shunned_.push_back(tile);
}

void Posts::begin_round(const Knowledge& known) {
    tries_left_ = tricks_per_round * (known.since_progress() > 4 ? 3 : 1);
    const std::pair now{known.terrain.routes().revision(), known.launcher()};
    if (now != tricks_hold_for_ || tricks_.size() > most_tricks) {
        tricks_hold_for_ = now;
        tricks_.clear();
    }
    if (known.since_progress() < 1) {
        shunned_.clear();
    }
}

Post Posts::against(const Knowledge& known, const Travel& from_here, const Foe& foe, Vec2 favoured) {
    // Nothing is gained by keeping away from what cannot shoot back.
    const float liked = foe.radius + known.skill.range * (foe.reach() > 0 ? 1 : 0.6F);
    const float nearest = foe.reach() > 0 ? liked - 1.5F : foe.radius + 1.5F;
    const Weapon* launcher = known.launcher();
    // Any other way to destroy it costs a missile, or the cannon's time.
    const Seconds unless_free = launcher != nullptr ? worth_of_a_bend(known, *launcher, foe) : 0;
    Post best;
    blind_.clear();
    for (const Tile tile : from_here.reached()) {
        if (from_here.cost(tile) >= best.cost) {
            break;
        }
        const Vec2 place = centre_of(tile);
        const float range = distance(place, foe.position);
        const Seconds placing = from_here.cost(tile) + per_tile_too_near * std::max(0.0F, nearest - range) +
                                per_tile_off_favoured * std::min(distance(place, favoured), 6.0F);
        if (range > farthest_post || range < foe.radius + 0.7F || placing >= best.cost) {
            continue;
        }
        const Seconds distant = per_tile_too_far * std::max(0.0F, range - liked);
        const Seconds line = cost_of_line(known, place, foe);
        if (line > for_a_bent_shot || (unless_free > 0 && line > 0)) {
            blind_.push_back({tile, placing + distant / 2});
        }
        if (const Seconds cost = placing + distant + line + unless_free; cost < best.cost) {
            const Post post{tile, cost + drawbacks(known, tile)};
            best = post.cost < best.cost ? post : best;
        }
    }

    best = better_blind_post(known, foe, best, unless_free);
    best = better_relay_post(known, from_here, foe, best, unless_free);
    return {best.tile, best.cost - unless_free};
}

Post Posts::better_blind_post(const Knowledge& known, const Foe& foe, Post best, Seconds unless_free) {
    const Weapon* launcher = known.launcher();
    const Seconds for_a_missile =
        launcher != nullptr ? for_a_bent_shot + wait_for_missiles(known, *launcher, foe) : never;
    const Seconds cheapest_trick = std::min(for_a_missile, for_a_ricochet + unless_free);
    std::ranges::sort(blind_, [](Post a, Post b) {
        return std::tie(a.cost, a.tile.y, a.tile.x) < std::tie(b.cost, b.tile.y, b.tile.x);
    });
    for (const Post post : blind_) {
        if (post.cost + cheapest_trick >= best.cost) {
            break;
        }
        const IndirectShot shot = indirect_shot(known, post.tile, foe);
        const Seconds cost = post.cost + (shot == IndirectShot::ricochet ? for_a_ricochet : for_a_missile) +
                             (shot == IndirectShot::free ? 0 : unless_free);
        if (shot != IndirectShot::none && cost < best.cost) {
            const Post tricky{post.tile, cost + drawbacks(known, post.tile)};
            best = tricky.cost < best.cost ? tricky : best;
        }
    }
    return best;
}

Post Posts::better_relay_post(const Knowledge& known, const Travel& from_here, const Foe& foe, Post best,
                              Seconds unless_free) const {
    const Weapon* launcher = known.launcher();
    if (launcher == nullptr || launcher->round != Round::missile) {
        return best;
    }
    const Seconds for_a_missile = for_a_bent_shot + wait_for_missiles(known, *launcher, foe);
    for (const RelayState& relay : known.relays) {
        int tries = leads_to(known, relay, foe) ? tricks_per_round : 0;
        for (const Tile tile : from_here.reached()) {
            if (tries == 0 || from_here.cost(tile) + for_a_missile >= best.cost) {
                break;
            }
            const Vec2 place = centre_of(tile);
            if (!can_post_to(known, place, relay)) {
                continue;
            }
            const Seconds cost = from_here.cost(tile) + for_a_missile + drawbacks(known, tile);
            if (cost >= best.cost) {
                continue;
            }
            const auto launch = try_launch(known, *launcher, place, 0, foe, &relay);
            if (!launch) {
                --tries;
                continue;
            }
            best =
                std::ranges::min(best, Post{tile, launch->free ? cost : cost + unless_free}, {}, &Post::cost);
        }
    }
    return best;
}

Post Posts::against_switch(const Knowledge& known, const Travel& from_here, Vec2 plate) const {
    Post best{tile_at(plate), from_here.cost(tile_at(plate))};
    for (const Tile tile : from_here.reached()) {
        const float range = distance(centre_of(tile), plate);
        Seconds cost = from_here.cost(tile) + per_tile_too_far / 2 * range;
        if (cost >= best.cost || range > farthest_post) {
            continue;
        }
        if (const auto shells = shells_to_clear(known, centre_of(tile), plate)) {
            cost += per_shell_of_cover * static_cast<float>(*shells);
        } else if (best.cost == never && find_ricochet(known, centre_of(tile), plate)) {
            cost += for_a_ricochet;
        } else {
            continue;
        }
        cost += drawbacks(known, tile);
        best = cost < best.cost ? Post{tile, cost} : best;
    }
    return best;
}

Seconds Posts::drawbacks(const Knowledge& known, Tile tile) const {
    const Vec2 place = centre_of(tile);
    Seconds danger = 0;
    for (const Foe& foe : known.foes) {
        const float range = distance(place, foe.position) - foe.radius;
        danger += range < foe.burst_radius ? beside_a_barrel / 2 : 0;
        if (range < foe.reach() && known.terrain.clear_between(place, foe.position)) {
            danger += per_gun_bearing * (1 + std::max(0.0F, crowding_range - range));
        }
    }
    for (const ArrivalState& arrival : known.arrivals) {
        danger += per_gun_bearing * std::max(0.0F, crowding_range - distance(place, arrival.position));
    }
    for (const Obstruction& thing : known.clutter) {
        danger += distance(place, thing.position) < thing.blast_radius + known.self.radius
                      ? beside_a_barrel / 2
                      : 0;
    }
    // Bad footing and walls close by leave no way to dodge.
    const TerrainKind& ground = known.terrain.at(tile);
    float cramped = 2 - std::min(ground.speed, 1.0F) - std::min(ground.grip, 1.0F);
    for (const Tile step : nav::steps) {
        cramped += known.terrain.at(tile + step).stops_tanks ? 0.15F : 0;
    }
    const auto shunnings = std::ranges::count_if(shunned_, [&](Tile other) {
        return std::abs(other.x - tile.x) <= 1 && std::abs(other.y - tile.y) <= 1;
    });
    const Seconds footing =
        (ground.flow.carry > 0 ? on_a_belt : 0) + (known.damage_at(tile) > 0 ? on_harmful_ground : 0);
    return danger * (1 + cramped) * caution_of(known) + per_shunning * static_cast<float>(shunnings) +
           footing + awkwardness_at(known, place);
}

Posts::IndirectShot Posts::indirect_shot(const Knowledge& known, Tile tile, const Foe& foe) {
    const Weapon* launcher = known.launcher();
    const Tile target = tile_at(foe.position);
    const int facing =
        foe.armour_arc > 0 || foe.defences.flak_range > 0 ? static_cast<int>((foe.hull + 180) / 30) : 0;
    const int may_be_free = launcher != nullptr && could_be_free(known, *launcher, foe) ? 1 : 0;
    const std::array key{
        tile.x, tile.y, target.x, target.y, facing, may_be_free, static_cast<int>(widest_bend(known, foe))};
    // A trick may have worked only by striking a foe that was passing. At the post, the bot looks again.
    if (tile == tile_at(known.self.position) && tries_left_ > 0) {
        tricks_.erase(key);
    }
    auto tried = tricks_.find(key);
    if (tried == tricks_.end()) {
        if (tries_left_ == 0) {
            return IndirectShot::none;
        }
        --tries_left_;
        IndirectShot trick = IndirectShot::none;
        if (const auto launch =
                launcher != nullptr ? find_launch(known, *launcher, centre_of(tile), foe) : std::nullopt) {
            trick = launch->free ? IndirectShot::free : IndirectShot::bent;
        } else if (tries_ricochets(known) && find_ricochet(known, centre_of(tile), foe.position, foe.id)) {
            trick = IndirectShot::ricochet;
        }
        tried = tricks_.emplace(key, trick).first;
    }
    return tried->second;
}

} // namespace ib::bot
