#include "records/replay/ghost.hpp"

#include "base/core/lowest.hpp"
#include "records/replay/verify.hpp"

namespace ib::replay {
namespace {

/// Where a route passes one place twice, a tile of distance weighs as much as this many ticks.
constexpr float ticks_to_a_tile = 240;
/// A race is between two lone players, or against the first of a party.
constexpr Seat racer = 0;
constexpr int most_milestones = 100'000;

/// A story's count starts again with each objective, so it marks no place in the race.
int steps_done(const ObjectiveState& objective) {
    return victory_in(objective.goal) == Victory::scripted ? 0 : objective.done;
}

} // namespace

Ghost::Ghost(const Battle& battle, const Level& level)
    : tank_(TrackReader(battle.track).at(0).player(racer)),
      changed_(!same_text(battle.level.bytes, level.source.bytes)) {
    TrackReader picture(battle.track, TrackReader::Detail::skimmed);
    for (Ticks tick = 0; tick <= battle.ticks(); ++tick) {
        const Frame& frame = picture.at(tick);
        poses_.push_back(
            {frame.player(racer).position, frame.player(racer).hull, frame.player(racer).turret});
        while (std::ssize(milestones_) <= std::min(steps_done(frame.objective), most_milestones)) {
            milestones_.push_back(tick);
        }
    }
}

std::optional<TankState> Ghost::at(Ticks tick) const {
    if (tick >= std::ssize(poses_)) {
        return std::nullopt;
    }
    TankState tank = tank_;
    tank.position = poses_[tick].position;
    tank.hull = poses_[tick].hull;
    tank.turret = poses_[tick].turret;
    return tank;
}

std::optional<Ticks> Ghost::gap(const Frame& frame) {
    const ObjectiveState& objective = frame.objective;
    if (frame.tick == 0 || victory_in(objective.goal) == Victory::time_lasted) {
        done_ = 0;
        return gap_ = std::nullopt;
    }
    if (victory_in(objective.goal) == Victory::exit_reached && objective.done == 0) {
        return frame.tick - nearest_moment(frame);
    }
    // As a split timer does: the gap at the last kill, and a rising one once the next is overdue.
    const int done = steps_done(objective);
    if (done > done_ && done < std::ssize(milestones_)) {
        gap_ = frame.tick - milestones_[done];
    }
    done_ = done;
    if (done_ + 1 < std::ssize(milestones_)) {
        const Ticks overdue = frame.tick - milestones_[done_ + 1];
        if (overdue > gap_.value_or(0)) {
            return overdue;
        }
    }
    return gap_;
}

void Ghost::join_at(const Frame& frame) {
    done_ = steps_done(frame.objective);
    gap_.reset();
}

/// When the ghost was where the player now is.
Ticks Ghost::nearest_moment(const Frame& frame) const {
    Lowest<Ticks> nearest;
    for (Ticks tick = 0; tick < std::ssize(poses_); ++tick) {
        const float apart = distance(poses_[tick].position, frame.player(racer).position);
        nearest.offer(tick, apart + static_cast<float>(std::abs(tick - frame.tick)) / ticks_to_a_tile);
    }
    return nearest.thing;
}

const Battle* battle_on(const Replay& replay, const Level& level) {
    const std::string file_name = std::filesystem::path(level.source.name).filename().string();
    const Battle* found = nullptr;
    for (const Battle& battle : replay.battles) {
        const bool is_on_level = battle.level.name == file_name || battle.scene.name == level.name;
        if (is_on_level &&
            (found == nullptr || battle.outcome == Outcome::won || found->outcome != Outcome::won)) {
            found = &battle;
        }
    }
    return found;
}

} // namespace ib::replay
