#include "content/levels/read_level.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/links.hpp"
#include "content/levels/flaws.hpp"
#include "content/levels/level_map.hpp"
#include "content/levels/reading/check_counts.hpp"
#include "content/levels/reading/key_names.hpp"
#include "content/levels/reading/read_condition.hpp"
#include "content/levels/reading/read_dressing.hpp"
#include "content/levels/reading/read_things.hpp"
#include "content/levels/reading/read_triggers.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace ib {
namespace {

constexpr std::size_t most_gates = 256;

/// Turns the keys of a level file into a `Level`, which is sound only if no error was reported.
class LevelReader {
public:
    LevelReader(DataTable& file, const Rules& rules)
        : file_(file), rules_(rules), map_(file, rules), tiles_(map_), things_(rules, tiles_, names_) {}

    /// Call it once.
    Level read() {
        file_.offer(rules_.weapons);
        map_.fill_in(level_);
        intact_ = map_.has_one_player();
        level_.name = as_utf8(std::filesystem::path(file_.source().name()).stem().string());
        file_.text("name", level_.name);
        level_.world = read_world_name(file_, "world", rules_.wardrobe);
        level_.dressing = read_dressing(file_, map_, rules_.wardrobe);
        file_.choice("light", level_.light);
        level_.interests = tiles_.list(file_, "interests");

        const Hull* hull = file_.named("hull", rules_.hulls);
        level_.hull = hull != nullptr ? hull->name : "";
        level_.player = hull != nullptr && hull->name != standard_hull ? hull->tank : rules_.player;
        file_.with_table("player", [&](DataTable& table) { read_player(table); });
        file_.with_table("missile", [&](DataTable& table) { read_missile(table); });
        file_.with_table("puzzle", [&](DataTable& table) { read_puzzle(table); });
        tiles_.check_fit(level_.start, level_.player.size(), map_.place_of(level_.start), file_.source());
        file_.each_in_list("start", [&](DataTable& table) { read_start(table); });

        level_.enemies = things_.read_enemies(file_, map_);
        level_.allies = things_.read_tanks(file_, "ally", Team::friendly);
        things_.read_props(file_, "prop", level_.props);
        things_.read_pickups(file_, "pickup", level_.pickups);
        file_.each_in_list("wave", [&](DataTable& table) { read_wave(table); });
        file_.each_in_list("gate", [&](DataTable& table) { read_gate(table); });
        file_.each_in_list("switch", [&](DataTable& table) { read_switch(table); });
        file_.with_table("objective", [&](DataTable& table) {
            read_essential([&] { level_.objective = read_objective(table); });
            table.text("text", level_.objective.text);
        });
        read_essential([&] { read_story(); });
        file_.each_in_list("hint", [&](DataTable& table) { read_hint(table); });
        level_.challenges = read_challenges(file_, {rules_, &tiles_, &names_});
        file_.with_table("medals", [&](DataTable& table) { read_medals(table); });
        read_essential([&] { check_counts(level_, rules_, things_.enemy_tables(), tiles_, file_); });
        level_.names = names_.names();
        return std::move(level_);
    }
    /// Whether, for all its errors, the level that was read is whole enough to be searched for flaws.
    bool can_be_inspected() const { return intact_ && things_.links_hold() && tiles_.all_good(); }
    /// The best place in the file to point at for something on that tile.
    Place place_of(Tile tile) const { return tiles_.place_of(tile); }
    const NameBook& names() const { return names_; }

private:
    void read_player(DataTable& table) {
        level_.player_changes.push_back(table.value());
        describe(table, level_.player);
        read_essential([&] { check_friendly_links(table, level_.player, rules_); });
    }

    void read_start(DataTable& table) {
        const std::optional<Tile> at = tiles_.one(table, "at", level_.player.size());
        Degrees facing = 0;
        table.number("facing", facing, {-360, 360});
        if (level_.later_starts.size() + 1 == most_seats) {
            table.source().error(
                table.place(),
                fmt::format("too many starts: 'P' is the first seat's, and there are only {} more",
                            most_seats - 1));
        } else if (at) {
            level_.later_starts.push_back({*at, table.has("facing") ? std::optional(facing) : std::nullopt});
        }
    }

    void read_missile(DataTable& table) {
        std::optional<Weapon>& launcher = level_.player.launcher;
        if (!launcher) {
            table.source().error(table.place(),
                                 "the player has no launcher here, so [missile] would do nothing; remove it");
            table.skip_the_rest();
            return;
        }
        level_.player_changes.push_back({.items = {table.value()}});
        level_.player_changes.back().items.front().key = "launcher";
        if (const Weapon* base = table.named("base", rules_.weapons)) {
            launcher = *base;
        }
        describe(table, *launcher);
        if (launcher->speed < slowest_round) {
            launcher->speed = slowest_round;
            table.source().warning(
                table.place_of("speed"),
                fmt::format("a missile cannot stand still; it will fly at {}", slowest_round));
        }
    }

    void read_puzzle(DataTable& table) {
        Puzzle& puzzle = level_.puzzle.emplace();
        describe(table, puzzle);
        check_key_names(table, "hint", puzzle.hint);
        ration(level_.player, puzzle);
        if (puzzle.par > puzzle.shots()) {
            table.error("par", fmt::format("par is {}, but the player has only {} to fire; lower 'par', or "
                                           "raise 'missiles'",
                                           puzzle.par, puzzle.shots()));
        }
    }

    void read_story() {
        const auto read_things = [&](DataTable& table, std::string_view key) {
            then::Bring things;
            if (key == "props") {
                things_.read_props(table, key, things.props);
            } else if (key == "pickups") {
                things_.read_pickups(table, key, things.pickups);
            } else {
                things.tanks = things_.read_tanks(table, key, key == "allies" ? Team::friendly : Team::enemy);
            }
            return things;
        };
        level_.triggers = read_triggers(file_, {rules_, tiles_, names_, read_things,
                                                [&](DataTable& table) { return read_objective(table); }});
    }

    void read_switch(DataTable& table) {
        table.require("tag");
        const Tag tag = names_.give_tag(table);
        if (const auto at = tiles_.one(table, "at")) {
            level_.switches.push_back({*at, tag});
        }
    }

    void read_wave(DataTable& table) {
        Wave& wave = level_.waves.emplace_back();
        Seconds after = 0;
        int when_left = 0;
        int when_phase = 2;
        table.number("after", after, {0, longest_time});
        table.integer("when_left", when_left, {0, most_of_a_thing});
        table.integer("when_phase", when_phase, {2, most_phases});
        if (table.has("after")) {
            wave.after = after;
        }
        if (table.has("when_phase")) {
            wave.when_phase = when_phase;
        }
        if (table.has("when_left") || !(wave.after || wave.when_phase)) {
            wave.when_left = when_left;
        }
        wave.name = names_.give_name(table);
        wave.enemies = things_.read_tanks(table, "enemies", Team::enemy);
        things_.read_pickups(table, "pickups", wave.pickups);
        table.each_in_list("terrain", [&](DataTable& item) {
            item.require("kind");
            const TerrainKind* kind = item.named("kind", rules_.terrain);
            if (const auto tiles = tiles_.rectangle(item); tiles && kind != nullptr) {
                wave.terrain.push_back({terrain_id(rules_, kind->name), *tiles});
            }
        });
    }

    void read_gate(DataTable& table) {
        const auto tiles = tiles_.rectangle(table);
        std::vector<Tile> switches = tiles_.list(table, "switches");
        const std::optional<Cue> name = names_.give_name(table);
        if (level_.gates.size() == most_gates) {
            table.source().error(table.place(), fmt::format("too many gates: the limit is {}", most_gates));
        } else if (tiles) {
            const Gate& gate =
                level_.gates.emplace_back(Gate{tiles->first, tiles->last, std::move(switches), name});
            const TerrainId closed = terrain_id(rules_, "gate");
            for (const Tile tile : gate.tiles()) {
                level_.terrain[tile] = closed;
            }
        }
    }

    Objective read_objective(DataTable& table) {
        Objective objective;
        const int errors_before = table.source().error_count();
        table.choice("goal", objective.goal);
        const bool goal_is_known = table.source().error_count() == errors_before;
        const auto goal_takes = [&](std::string_view key, bool takes) {
            if (!takes && table.take(key) != nullptr && goal_is_known) {
                table.error(key, fmt::format("the goal '{}' has no use for '{}'; remove it, or set 'goal'",
                                             name_of(objective.goal), key));
            }
            return takes;
        };
        const bool defends = site_of(objective.goal) == Site::base;
        if (goal_takes("at", site_of(objective.goal) != Site::none)) {
            objective.at = tiles_.one(table, "at", defends ? rules_.base.size() : 1).value_or(Tile{});
        }
        if (goal_takes("seconds", victory_in(objective.goal) == Victory::time_lasted)) {
            table.number("seconds", objective.seconds, {0.1F, longest_time});
        }
        if (goal_takes("base_health", defends)) {
            table.integer("base_health", objective.base_health, {0, 1'000'000});
        }
        if (table.take("marker") != nullptr) {
            objective.marker = tiles_.one(table, "marker");
        }
        objective.target = names_.tag_at(table, "target");
        table.number("countdown", objective.countdown, {0, longest_time});
        return objective;
    }

    void read_hint(DataTable& table) {
        Hint& hint = level_.hints.emplace_back();
        table.require("text");
        table.text("text", hint.text);
        check_key_names(table, "text", hint.text);
        std::size_t goal = hint.goal();
        table.one_of("until", goal, Hint::goals());
        hint.set_goal(goal);
    }

    void read_medals(DataTable& table) {
        Seconds better = 0;
        const auto read_time = [&](std::string_view key, Seconds& time) {
            table.number(key, time, {0, longest_time});
            if (time > 0 && time < better) {
                table.error(
                    key,
                    in_quotes(key) +
                        " is quicker than a better medal; gold is the shortest time, and bronze the longest");
            }
            better = std::max(better, time);
        };
        read_time("gold", level_.medals.gold);
        read_time("silver", level_.medals.silver);
        read_time("bronze", level_.medals.bronze);
    }

    /// Runs a step in which any error leaves the level unfit to be inspected.
    void read_essential(const std::function<void()>& step) {
        const int errors_before = file_.source().error_count();
        step();
        intact_ = intact_ && file_.source().error_count() == errors_before;
    }

    DataTable& file_;
    const Rules& rules_;
    LevelMap map_;
    LevelTiles tiles_;
    NameBook names_;
    ThingReader things_;
    Level level_;
    bool intact_ = true;
};

void report_flaws(const Level& level, const Rules& rules, const LevelReader& reader, DataTable& file) {
    const int errors_before = file.source().error_count();
    reader.names().report_unknown(file.source(), Severity::error);
    if (file.source().error_count() > errors_before) {
        return; // any flaw might only echo that
    }
    const bool well_formed = file.source().ok();
    for (Flaw& flaw : find_flaws(level, rules)) {
        // A level may have nothing to destroy only because its enemy is misspelt.
        if (flaw.at || well_formed) {
            const Place place = flaw.at ? reader.place_of(*flaw.at) : file.place_of("map");
            file.source().report(flaw.severity, flaw.place.value_or(place), std::move(flaw.message));
        }
    }
}

} // namespace

std::optional<Level> parse_level(std::string_view text, std::string file_name, const Rules& rules,
                                 Diagnostics& diagnostics, LevelCheck check) {
    std::optional<Level> level;
    const ReadResult result = parse_data(text, file_name, formats::level, diagnostics, [&](DataTable& file) {
        LevelReader reader(file, rules);
        level = reader.read();
        level->source = {std::move(file_name), std::string(text)};
        file.report_unknown_keys();
        file.skip_the_rest();
        if (!reader.can_be_inspected() || file.source().hopeless()) {
            return;
        }
        if (check == LevelCheck::winnable) {
            report_flaws(*level, rules, reader, file);
        } else if (check == LevelCheck::runnable) {
            reader.names().report_unknown(file.source(), Severity::warning);
        }
    });
    return result == ReadResult::good ? std::move(level) : std::nullopt;
}

} // namespace ib
