#include "content/levels/mirror.hpp"

#include "base/core/overloaded.hpp"

namespace ib {
namespace {

/// Has a `flip` for each part of a level that holds a place or a heading.
class LevelMirror {
public:
    LevelMirror(const Level& level, const Rules& rules)
        : width_(level.terrain.width()), player_size_(level.player.size()), base_size_(rules.base.size()) {}

    void flip(Level& level) const {
        const TileMap<TerrainId> before = level.terrain;
        before.for_each_tile([&](Tile tile) { level.terrain[{width_ - 1 - tile.x, tile.y}] = before[tile]; });
        flip(level.start, player_size_);
        level.start_facing = wrapped(180 - level.start_facing);
        flip_all(level.dressing.landmarks, level.enemies, level.allies, level.props, level.pickups,
                 level.interests, level.waves, level.gates, level.switches, level.triggers, level.challenges,
                 level.objective, level.later_starts);
    }

private:
    template <class... Things>
    void flip_all(Things&... things) const {
        (flip(things), ...);
    }
    template <class Thing>
    void flip(std::vector<Thing>& things) const {
        for (Thing& thing : things) {
            flip(thing);
        }
    }
    template <class Thing>
    void flip(std::optional<Thing>& thing) const {
        if (thing) {
            flip(*thing);
        }
    }

    /// The top left tile of a square of that side.
    void flip(Tile& tile, int size = 1) const { tile.x = width_ - size - tile.x; }
    void flip_corners(Tile& top_left, Tile& bottom_right) const {
        std::swap(top_left.x, bottom_right.x);
        flip_all(top_left, bottom_right);
    }
    void flip(TileBlock& block) const { flip_corners(block.first, block.last); }

    void flip(Start& start) const {
        flip(start.at, player_size_);
        if (start.facing) {
            start.facing = wrapped(180 - *start.facing);
        }
    }
    void flip(Landmark& landmark) const {
        flip_corners(landmark.at, landmark.to);
        landmark.facing = wrapped(180 - landmark.facing);
        landmark.mirrored = !landmark.mirrored;
    }
    void flip(EnemyPlacement& tank) const {
        const bool has_route = std::ranges::any_of(tank.patrol, [&](Tile stop) { return stop != tank.at; });
        if (tank.facing || (tank.team != Team::enemy && !has_route)) {
            tank.facing = wrapped(180 - tank.facing.value_or(0));
        }
        flip(tank.at, tank.kind->size());
        for (Tile& stop : tank.patrol) {
            flip(stop, tank.kind->size());
        }
    }
    void flip(Placement& thing) const { flip_all(thing.at, thing.link); }
    void flip(Patch& patch) const { flip(patch.tiles); }
    void flip(LoneSwitch& plate) const { flip(plate.at); }
    void flip(Wave& wave) const { flip_all(wave.enemies, wave.pickups, wave.terrain); }
    void flip(Gate& gate) const {
        flip_corners(gate.from, gate.to);
        flip(gate.switches);
    }
    void flip(Objective& objective) const {
        flip(objective.at, site_of(objective.goal) == Site::base ? base_size_ : 1);
        flip(objective.marker);
    }
    void flip(Challenge& challenge) const { flip_all(challenge.when, challenge.once, challenge.never); }
    void flip(Trigger& trigger) const { flip_all(trigger.when, trigger.actions); }

    void flip(Condition& condition) const {
        std::visit(Overloaded{[&](when::All& all) { flip(all.parts); },
                              [&](when::Any& any) { flip(any.parts); },
                              [&](when::None& none) { flip(none.parts); },
                              [&](when::Enter& enter) { flip(enter.area); }, [](auto& /*placeless*/) {}},
                   condition.test);
    }
    void flip(Action& action) const {
        std::visit(Overloaded{[&](then::Lay& lay) { flip_all(lay.patches, lay.shuts_in); },
                              [&](then::Bring& bring) { flip_all(bring.tanks, bring.props, bring.pickups); },
                              [&](then::Send& send) { flip(send.to); },
                              [&](then::Move& move) { flip(move.to); },
                              [&](then::SetObjective& set) { flip(set.objective); },
                              [&](then::OpenGate& gate) { flip(gate.tiles); }, [](auto& /*placeless*/) {}},
                   action);
    }

    int width_;
    int player_size_;
    int base_size_;
};

} // namespace

void mirror(Level& level, Rules& rules) {
    LevelMirror(level, rules).flip(level);
    for (TerrainKind& kind : rules.terrain) {
        Way& way = kind.flow.towards;
        if (way == Way::left || way == Way::right) {
            way = way == Way::left ? Way::right : Way::left;
        }
    }
}

} // namespace ib
