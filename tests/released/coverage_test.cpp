#include "records/replay/verify.hpp"
#include "sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

// The replays guard only what happens in them. This lists what their own data offers, reads their pictures
// for what was done, and compares the two.

namespace ib::test {
namespace {

/// Phrases such as "gunner acts" and "ice is touched".
using Deeds = std::set<std::string>;

void add_each(Deeds& deeds, const std::string& words, std::string_view deed) {
    std::istringstream stream(words);
    for (std::string word; stream >> word;) {
        deeds.insert(fmt::format("{} {}", word, deed));
    }
}

/// What the code offers, as against the data. A release that adds to it adds to this.
Deeds offered_by_the_code() {
    Deeds deeds{
        "a run of several levels",     "a try is given up",       "a mod with a sprite", "a cook-off kills",
        "a cook-off sets off another", "a cook-off ends a phase", "a barrel kills",      "survival is lost"};
    add_each(deeds, "destroy_all destroy_marked reach_exit survive defend stop_convoy escort versus",
             "is won");
    add_each(deeds, "bend hairpin needle backstab bank double intercept", "is a trick");
    add_each(deeds, "2 3 4", "seats are taken");
    add_each(deeds, "destroy_all defend stop_convoy", "is lost");
    add_each(deeds, "pursuit lead pid proportional", "steers for the player");
    add_each(deeds, "pursuit lead pid proportional", "steers for the enemy");
    add_each(deeds, "turn_shoot approach_shoot approach patrol", "is a tactic");
    add_each(deeds, "level world campaign survival", "is a scope");
    add_each(deeds, "custom invulnerable endless_missiles aim_help game_speed friendly_fire", "is played");
    add_each(
        deeds,
        "windup_began shell_fired missile_fired lob_fired mine_laid flare_fired out_of_ammo "
        "missile_loaded boost_began ricochet wall_hit wall_broken tank_hit deflected rammed "
        "tank_destroyed phase_changed prop_hit prop_broken explosion fizzled shot_down seeker_fooled "
        "repaired picked_up lock_gained lock_lost noticed switch_pressed gate_opened wave_announced "
        "tank_arrived battle_won battle_lost missile_returned terrain_laid escort_home flak_fired "
        "missile_stolen shutters_shut shutters_opened ground_hurt relayed radio objective_changed revived",
        "happens");
    return deeds;
}

void add_offered(Deeds& deeds, const Rules& rules, const replay::Battle& battle) {
    const auto add_kinds = [&](const auto& kinds, std::string_view deed) {
        for (const auto& kind : kinds) {
            add_each(deeds, kind.name, deed);
        }
    };
    add_kinds(rules.enemies, "acts");
    add_kinds(rules.enemies, "falls");
    add_kinds(rules.weapons, "is fired");
    add_kinds(rules.terrain, "is touched");
    for (const PropKind& prop : rules.props) {
        add_each(deeds, prop.name, prop.relay_range > 0 ? "relays" : "breaks");
    }
    add_kinds(rules.pickups, "is picked up");
    add_kinds(rules.difficulties, "is played");
    add_kinds(rules.hulls, "is driven");
    add_kinds(rules.modifiers, "is chosen");

    constexpr std::string_view heading = "[upgrade.";
    std::istringstream plan(battle.level.bytes);
    for (std::string line; std::getline(plan, line);) {
        if (line.starts_with(heading)) {
            add_each(deeds, line.substr(heading.size(), line.find(']') - heading.size()), "is fitted");
        }
    }
}

void add_settings(Deeds& deeds, const replay::Replay& replay) {
    const Assists& assists = replay.assists;
    const auto is_sprite = [](const SourceFile& file) { return file.name.ends_with(".svg"); };
    const auto is_won = [](const replay::Battle& battle) { return battle.outcome == Outcome::won; };
    for (const auto& [done, deed] :
         {std::pair{assists.invulnerable, "invulnerable is played"},
          {assists.endless_missiles, "endless_missiles is played"},
          {assists.aim_help, "aim_help is played"},
          {assists.game_speed < 1, "game_speed is played"},
          {replay.friendly_fire, "friendly_fire is played"},
          {std::ranges::any_of(replay.rule_files, is_sprite), "a mod with a sprite"},
          {std::ranges::count_if(replay.battles, is_won) > 1, "a run of several levels"},
          {replay.battles.size() > 1 && replay.battles[0].outcome == Outcome::running, "a try is given up"},
          {replay.scope == replay::Scope::survival && replay.outcome() == Outcome::lost,
           "survival is lost"}}) {
        if (done) {
            deeds.insert(deed);
        }
    }
    for (Seat seat = 0; seat < replay.seats(); ++seat) {
        deeds.insert(replay.hull_of(seat) + " is driven");
    }
    for (const std::string& modifier : replay.loadout.modifiers) {
        deeds.insert(modifier + " is chosen");
    }
    deeds.insert(fmt::format("{} seats are taken", replay.seats()));
    deeds.insert(replay.difficulty + " is played");
    deeds.insert(fmt::format("{} is a scope", name_of(replay.scope)));
}

/// Notes what is done in one battle's frames, given in order.
struct Witness {
    Deeds& deeds;
    const Rules& rules;
    const Level& level;
    std::map<Id, std::string> kinds; ///< as of the frame before

    void note(std::string_view who, std::string_view deed) { deeds.insert(fmt::format("{} {}", who, deed)); }

    void see(const Frame& frame) {
        for (const Event& event : frame.events) {
            see(event, frame);
        }
        see_blasts(frame.events);
        for (const TankState& tank : frame.tanks) {
            see(tank);
        }
        for (const MissileState& missile : frame.missiles) {
            if (missile.target != Id::none && missile.turn_rate != 0) {
                note(name_of(missile.guidance), fmt::format("steers for the {}", name_of(missile.team)));
            }
        }
        if (frame.outcome != Outcome::running) {
            note(name_of(frame.objective.goal), fmt::format("is {}", name_of(frame.outcome)));
        }
        for (const UpgradeState& upgrade : frame.standing.value_or(Standing{}).upgrades) {
            note(upgrade.name, "is fitted");
        }
    }

    void see(const TankState& tank) {
        kinds[tank.id] = tank.kind;
        note(name_of(tank.tactic), "is a tactic");
        const TankKind* kind = find_named(rules.enemies, tank.kind);
        if (kind != nullptr && !kind->gun && !kind->launcher && !kind->rams() && kind->jam_radius == 0 &&
            (length(tank.velocity) > 1 || kind->mind.sweep > 0)) {
            note(tank.kind, "acts"); // driving, or shining its beam, is all that it can do
        }
        for (const Degrees side : {0.0F, 90.0F, 180.0F, 270.0F}) {
            const Tile tile = tile_at(tank.position + direction(side) * (tank.radius + 0.05F));
            if (length(tank.velocity) > 0 && level.terrain.contains(tile)) {
                note(rules.terrain[level.terrain[tile]].name, "is touched");
            }
        }
    }

    void see(const Event& event, const Frame& frame) {
        note(name_of(event.kind), "happens");
        switch (event.kind) {
        case EventKind::shell_fired:
        case EventKind::missile_fired:
        case EventKind::lob_fired:
        case EventKind::mine_laid:
        case EventKind::flare_fired: note(event.name, "is fired"); [[fallthrough]];
        case EventKind::rammed: note(kinds[event.subject], "acts"); break;
        case EventKind::tank_destroyed:
        case EventKind::phase_changed: note(kinds[event.subject], "falls"); break;
        case EventKind::missile_stolen: note(event.name, "is fired"); break;
        case EventKind::ground_hurt: note(event.name, "is touched"); break;
        case EventKind::relayed: note(event.name, "relays"); break;
        case EventKind::trick: note(event.name, "is a trick"); break;
        case EventKind::prop_broken: note(event.name, "breaks"); break;
        case EventKind::picked_up: note(event.name, "is picked up"); break;
        case EventKind::seeker_fooled:
            for (const TankState& tank : frame.tanks) {
                if (tank.team != event.team && distance(tank.position, event.at) < tank.jam_radius) {
                    note(tank.kind, "acts");
                }
            }
            break;
        default: break;
        }
    }

    /// A blast's hits follow it in the tick's events, and the deaths follow those.
    void see_blasts(const std::vector<Event>& events) {
        std::string blast;
        std::map<Id, std::string> hit_by;
        bool cook_off_killed = false;
        for (const Event& event : events) {
            if (event.kind == EventKind::explosion) {
                blast = event.name == "cook_off" ? "a cook-off" : "a " + event.name;
                if (cook_off_killed && event.name == "cook_off") {
                    note(blast, "sets off another");
                }
            } else if (event.kind == EventKind::tank_hit) {
                hit_by[event.subject] = blast;
            } else if (event.kind == EventKind::tank_destroyed) {
                note(hit_by[event.subject], "kills");
                cook_off_killed = cook_off_killed || hit_by[event.subject] == "a cook-off";
            } else if (event.kind == EventKind::phase_changed) {
                note(hit_by[event.subject], "ends a phase");
            }
        }
    }
};

TEST(Coverage, TheReplaysDoAllThatTheirDataOffers) {
    Deeds offered = offered_by_the_code();
    Deeds done;
    for (const ReleasedReplay& released : released_replays()) {
        const replay::Replay replay = open_replay(released.file);
        add_settings(done, replay);
        for (const replay::Battle& battle : replay.battles) {
            Diagnostics problems;
            const auto setup = replay::setup_of(replay, battle, problems);
            ASSERT_TRUE(setup) << problems.text();
            add_offered(offered, *setup->rules, battle);
            Witness witness{done, *setup->rules, *setup->level, {}};
            replay::TrackReader picture(battle.track);
            for (Ticks tick = 0; tick <= battle.ticks(); ++tick) {
                witness.see(picture.at(tick));
            }
        }
    }
    for (const char* deed : {"citadel_4 acts", "enemy_flare is fired", "ice is touched", "twin is fitted"}) {
        EXPECT_TRUE(offered.contains(deed)) << deed;
    }
    for (const std::string& deed : offered) {
        EXPECT_TRUE(done.contains(deed)) << "missing from the replays: " << deed;
    }
}

} // namespace
} // namespace ib::test
