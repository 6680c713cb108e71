#include "rules/sim/battle/puzzles.hpp"

namespace ib::sim {
namespace {

/// Tiles a second. Anything slower has come to rest, or is being held back on a belt.
constexpr float resting_speed = 0.3F;
/// What is still stirring this long after the last shot is going round in circles.
constexpr Ticks longest_stir = 20 * ticks_per_second;

bool can_shoot(const Tank& player) {
    return std::ranges::any_of(
        player.mounts(), [](const Mount* mount) { return mount->has_rounds() || mount->salvo_left > 0; });
}

/// Whether anything that a shot may have set going has yet to end.
bool is_astir(const World& world) {
    const auto any_of_ours = [&](const auto& rounds) {
        return std::ranges::any_of(rounds,
                                   [](const auto& round) { return round.origin.team != Team::enemy; });
    };
    const auto is_loose = [](const Prop& prop) {
        return prop.fuse || length(prop.body.velocity()) > resting_speed;
    };
    const auto is_live = [&](const Mine& mine) {
        return mine.fuse || world.terrain.carry_at(mine.position) != Vec2{};
    };
    return any_of_ours(world.missiles) || any_of_ours(world.shells) || any_of_ours(world.lobs) ||
           any_of_ours(world.flares) || std::ranges::any_of(world.missiles, &Missile::stolen) ||
           std::ranges::any_of(world.props, is_loose) || std::ranges::any_of(world.mines, is_live);
}

} // namespace

int shots_fired(const World& world) {
    int shots = 0;
    for (const Tank& player : world.players()) {
        shots += player.shots;
    }
    return shots;
}

void choose_laws(World& world) {
    if (!world.level.puzzle || !world.level.puzzle->choose_law) {
        return;
    }
    for (Tank& player : world.players()) {
        choose_law(player, player.command.choice);
    }
}

void watch_puzzle(World& world) {
    if (!world.level.puzzle || world.outcome != Outcome::running) {
        return;
    }
    Progress& progress = world.progress;
    progress.unarmed = std::ranges::any_of(world.players(), can_shoot) ? 0 : progress.unarmed + 1;
    const bool over = progress.unarmed > longest_stir || (progress.unarmed > 0 && !is_astir(world));
    progress.stillness = over ? progress.stillness + 1 : 0;
    world.story.hopeless = world.story.hopeless || progress.stillness > to_ticks(world.level.puzzle->wait);
}

void shorten_arc(const World& world, Arc& arc) {
    if (!world.level.puzzle || world.level.puzzle->arc == 0) {
        return;
    }
    float along = 0;
    for (std::size_t index = 1; index < arc.points.size(); ++index) {
        along += distance(arc.points[index - 1], arc.points[index]);
        if (along > world.level.puzzle->arc) {
            arc.points.resize(index);
            arc = {.points = std::move(arc.points), .end = ArcEnd::untold};
            return;
        }
    }
}

} // namespace ib::sim
