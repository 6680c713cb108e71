#include "rules/ai/deciding/deciding.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace ib::ai {
namespace {

// As shares of the spacing: a tank is in place within the first, and stays so until beyond the second.
constexpr float in_place = 0.12F;
constexpr float out_of_place = 0.35F;

/// Tanks by their place in the world's list, each with the number that it is sorted on.
using Ranking = std::vector<std::pair<float, std::size_t>>;

Ranking nearest_members(const sim::World& world, std::span<const Mind> minds, Id player) {
    const MindTuning& tuning = world.rules.minds;
    Ranking members;
    for (std::size_t index = 0; index < minds.size(); ++index) {
        const sim::Tank& tank = world.tanks[index];
        const Senses& senses = minds[index].senses;
        if (senses.awareness == Awareness::contact && senses.target == player &&
            senses.range < 2 * tuning.squad_radius && tank.kind->mind.joins_squads && tank.mobile()) {
            members.emplace_back(senses.range, index);
        }
    }
    std::ranges::sort(members);
    members.resize(std::min(members.size(), static_cast<std::size_t>(tuning.squad_size)));
    return members;
}

std::optional<Vec2> slot_at(const sim::World& world, const sim::Tank& tank, Vec2 centre, Degrees heading) {
    const float radius =
        std::min(world.rules.minds.squad_radius, tank.kind->mind.attack_range * world.rules.minds.slot_share);
    const auto wall = world.terrain.cast(centre, centre + direction(heading) * (radius + 1));
    const float room = wall ? distance(centre, wall->point) - 1 : radius;
    return room >= world.rules.minds.nearest_slot ? std::optional(centre + direction(heading) * room)
                                                  : std::nullopt;
}

void spread_round(const sim::World& world, std::span<Mind> minds, Ranking members, Vec2 centre) {
    Vec2 side;
    for (const auto& [range, index] : members) {
        side += normalized(world.tanks[index].position - centre);
    }
    const Degrees middle = heading_of(side);
    for (auto& [angle, index] : members) {
        angle = turn_between(middle, bearing(centre, world.tanks[index].position));
    }
    std::ranges::sort(members);

    const Degrees spacing = world.rules.minds.squad_spacing;
    Degrees offset = -spacing * static_cast<float>(members.size() - 1) / 2;
    for (const auto& [angle, index] : members) {
        Mind& mind = minds[index];
        mind.slot = slot_at(world, world.tanks[index], centre, middle + offset);
        // One that is already wider than its slot has the player outflanked as it is.
        const Degrees short_by = offset == 0 ? 0 : (offset - angle) * (offset < 0 ? -1.0F : 1.0F);
        mind.flanking = short_by > spacing * (mind.flanking ? in_place : out_of_place);
        offset += spacing;
    }
}

} // namespace

void form_squads(const sim::World& world, std::span<Mind> minds) {
    for (Mind& mind : minds) {
        mind.slot.reset();
    }
    for (const sim::Tank& player : world.players()) {
        Ranking members = world.difficulty.squads ? nearest_members(world, minds, player.id) : Ranking{};
        if (members.size() > 1) {
            spread_round(world, minds, std::move(members), player.position);
        }
    }
}

} // namespace ib::ai
