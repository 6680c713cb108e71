#pragma once

#include "rules/match/match.hpp"
#include "rules/sim/world.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace ib::test {

/// The game's own `data/`. A copy, free to change.
Rules shipped_rules();

struct ScenarioOptions {
    std::string difficulty = "normal";
    std::uint64_t seed = 1;
    Assists assists;
    std::size_t seats = 1;
    /// Changes the rules before the level is read.
    std::function<void(Rules&)> amend_rules;
    Loadout loadout;
    std::vector<std::string> later_hulls;
};

/// A battle on a drawn map. `more` is any further text of the level's file. A bad level throws.
class Scenario {
public:
    explicit Scenario(std::string_view map, std::string_view more = "", const ScenarioOptions& options = {});

    /// What a seat beyond the first does from now on. The commands given below are the first seat's.
    void hold(Seat seat, const Command& command) { commands_.at(seat) = command; }
    /// One tick.
    void press(const Command& command) { run_ticks(1, command); }
    void run_ticks(Ticks ticks, const Command& held = {});
    void run(Seconds time, const Command& held = {}) { run_ticks(to_ticks(time), held); }
    /// True as soon as `done` is, and false if it is not within `limit`.
    bool run_until(const std::function<bool()>& done, Seconds limit, const Command& held = {});
    /// The same, for the next event of a kind.
    bool run_until(EventKind kind, Seconds limit, const Command& held = {});

    const match::Match& match() const { return match_; }
    const sim::World& world() const { return match_.world(); }
    /// The world, for a test to stage a moment in.
    sim::World& staged() { return const_cast<sim::World&>(match_.world()); }
    Frame frame() const { return match_.frame(); }
    const sim::Tank& player(Seat seat = 0) const { return world().players()[seat]; }
    /// Among the living, in the level's order. Throws if there is none.
    const sim::Tank& enemy(std::size_t index = 0) const;
    int enemy_count() const;

    /// All of that kind since the battle began.
    std::vector<Event> events(EventKind kind) const;
    int count(EventKind kind) const { return static_cast<int>(events(kind).size()); }

private:
    match::Match match_;
    std::vector<Command> commands_;
    std::vector<Event> events_;
};

/// `command`, aimed at a point.
Command aimed_at(Vec2 point, Command command = {});
/// `command`, driving that way.
Command driving(Vec2 way, Command command = {});

/// A map of bare floor, with the player on one tile.
std::string open_field(int width, int height, Tile player);

} // namespace ib::test
