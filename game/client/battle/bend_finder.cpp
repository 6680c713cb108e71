#include "client/battle/bend_finder.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/shots/preview.hpp"
#include "rules/sim/tanks/weapons.hpp"

namespace ib::client {
namespace {

constexpr int rays_a_look = 3;
/// In tiles. Far enough that a hand's wobble is a small angle.
constexpr float aim_reach = 4;
/// At each look, so that the arc glides as the player drives.
constexpr Degrees glide = 1;

/// The enemy after `last` among those that could be locked and are behind a wall, nearest first.
Id next_hidden(const sim::World& world, const sim::Tank& player, Id last) {
    std::vector<Id> hidden = sim::lock_candidates(world, player);
    std::erase_if(hidden, [&](Id id) {
        const sim::Tank* enemy = world.living_tank(id); // or else it is a relay
        return enemy == nullptr || world.terrain.clear_between(player.position, enemy->position);
    });
    const auto place = std::ranges::find(hidden, last);
    if (hidden.end() - place > 1) {
        return *std::next(place);
    }
    return hidden.empty() ? Id::none : hidden.front();
}

std::optional<FoundBend> bend_at(const sim::World& world, const sim::Tank& player, Id target,
                                 Degrees offset) {
    const sim::Tank* enemy = world.living_tank(target);
    if (enemy == nullptr) {
        return std::nullopt;
    }
    const Degrees heading = wrapped(bearing(player.position, enemy->position) + offset);
    std::optional<Arc> arc = bend_along(world, player, target, heading);
    if (!arc) {
        return std::nullopt;
    }
    return FoundBend{target, offset, player.position + direction(heading) * aim_reach, std::move(*arc)};
}

} // namespace

std::optional<Arc> bend_along(const sim::World& world, const sim::Tank& player, Id target, Degrees heading) {
    if (const Weapon* weapon = player.missile_mount().weapon) {
        const sim::Pose pose{.position = player.position, .turret = heading, .target = target};
        for (Arc& arc : sim::predict_arcs(world, player, *weapon, pose)) {
            if (arc.bend) {
                return std::move(arc);
            }
        }
    }
    return std::nullopt;
}

void BendFinder::look(const sim::World& world, const sim::Tank& player) {
    for (int count = 0; count < rays_a_look; ++count) {
        try_next_ray(world, player);
    }
    const bool gliding = found_ && found_->target == target_;
    found_ =
        bend_at(world, player, target_, gliding ? turned_towards(found_->offset, offset_, glide) : offset_);
}

void BendFinder::try_next_ray(const sim::World& world, const sim::Tank& player) {
    if (ray_ == 0) {
        trying_ = next_hidden(world, player, trying_);
    }
    bends_[ray_] = bend_at(world, player, trying_, offset_of(static_cast<float>(ray_))).has_value();
    ray_ = (ray_ + 1) % fan_size;
    if (ray_ != 0 || (found_ && trying_ != target_ && trying_ != player.lock)) {
        return;
    }
    if (const std::optional<Degrees> offset = middle_of_best_run()) {
        target_ = trying_;
        offset_ = *offset;
    }
}

/// Of neighbouring rays that bend: the run that is already shown, or else the widest.
std::optional<Degrees> BendFinder::middle_of_best_run() const {
    Lowest<std::optional<Degrees>> best{std::nullopt};
    int width = 0;
    for (int ray = 0; ray <= fan_size; ++ray) {
        if (ray < fan_size && bends_[ray]) {
            ++width;
        } else if (const auto rays = static_cast<float>(std::exchange(width, 0)); rays > 0) {
            const Degrees middle = offset_of(static_cast<float>(ray) - (rays + 1) / 2);
            const bool shown =
                found_ && trying_ == target_ && std::abs(middle - offset_) <= rays * fan_step / 2;
            best.offer(middle, shown ? -fan_size : -rays);
        }
    }
    return best.thing;
}

} // namespace ib::client
