#include "tools/range/drive.hpp"

#include "base/protocol/feat.hpp"
#include "content/levels/read_level.hpp"
#include "rules/match/outfit.hpp"
#include "rules/sim/battle/spawning.hpp"

#include <utility>

namespace ib::range {
namespace {

/// Keeps every target standing, and the player's launcher on the chosen law.
class RangeWarden final : public sim::Referee {
public:
    explicit RangeWarden(std::shared_ptr<const Level> ground) : ground_(std::move(ground)) {}

    void react(sim::World& /*world*/, const Event& /*event*/) override {}

    void rule(sim::World& world, std::span<const Command> seats) override {
        sim::choose_law(world.players().front(), seats.front().choice);
        for (const EnemyPlacement& target : ground_->enemies) {
            if (std::ranges::count(world.tanks, &target, &sim::Tank::placement) == 0 &&
                std::ranges::count(world.progress.arrivals, &target, &sim::Arrival::placement) == 0) {
                sim::call_in(world, target);
            }
        }
    }

    void annotate(const sim::World& /*world*/, Frame& /*frame*/) const override {}
    void add_state(Hasher& /*hasher*/) const override {}

private:
    std::shared_ptr<const Level> ground_;
};

bool fires_missiles(const TankKind& tank) {
    return tank.launcher && tank.launcher->round == Round::missile;
}

} // namespace

std::optional<Level> parse_ground(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics) {
    std::optional<Level> ground = parse_level(source.bytes, source.name, rules, diagnostics);
    if (ground && !fires_missiles(ground->player)) {
        diagnostics.error(source.name, "the practice ground needs a player whose launcher fires missiles");
        return std::nullopt;
    }
    return ground;
}

match::Setup drive_setup(match::Setup setup, Guidance law) {
    // With no enemies of its own a level has nothing to win, and so runs on.
    auto bare = std::make_shared<Level>(*setup.level);
    bare->enemies.clear();
    bare->waves.clear();
    bare->triggers.clear();
    bare->objective = {};
    setup.loadout.modifiers.clear();
    // The hull becomes the level's own, so that the law can be set on its launcher.
    if (TankKind tank = match::outfit_of(setup).tanks.front(); fires_missiles(tank)) {
        bare->player = std::move(tank);
        bare->hull = match::loadout_played(setup).hull;
    }
    setup.loadout = {};
    bare->player.launcher.value().homing.guidance = law;
    setup.referee = [ground = setup.level] { return std::make_unique<RangeWarden>(ground); };
    setup.level = std::move(bare);
    setup.assists.invulnerable = true;
    setup.assists.endless_missiles = true;
    return setup;
}

void DriveLog::advance(const Frame& frame) {
    hits += static_cast<int>(std::ranges::count_if(frame.events, [](const Event& event) {
        return event.kind == EventKind::tank_hit && event.team == Team::enemy;
    }));
    for (const Feat& feat : feats_in(frame)) {
        tricks += static_cast<int>(feat.tricks.size());
        best_bend = std::max(best_bend, feat.turned);
    }

    for (const MissileState& missile : frame.missiles) {
        if (missile.team == Team::friendly) {
            const auto known = std::ranges::find(trails, missile.id, &Trail::missile);
            Trail& trail =
                known != trails.end() ? *known : trails.emplace_back(Trail{missile.id, missile.guidance});
            trail.points.push_back(missile.position);
            trail.ended = frame.tick;
        }
    }
    const auto is_over = [&](const Trail& trail) { return trail.ended < frame.tick; };
    while (std::cmp_greater(std::ranges::count_if(trails, is_over), trails_kept)) {
        trails.erase(std::ranges::find_if(trails, is_over));
    }
}

} // namespace ib::range
