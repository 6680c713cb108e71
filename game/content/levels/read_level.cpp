#include "content/levels/read_level.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/levels/flaws.hpp"
#include "content/levels/level_map.hpp"
#include "content/levels/read_dressing.hpp"
#include "content/levels/read_triggers.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace ib {
namespace {

/// Box2D keeps a contact for every pair in a pile.
constexpr int tallest_pile = 4;
constexpr std::size_t most_gates = 256;
constexpr std::ptrdiff_t most_relays = 256;

/// Turns the keys of a level file into a `Level`, which is sound only if no error was reported.
class LevelReader {
public:
    LevelReader(DataTable& file, const Rules& rules)
        : file_(file), rules_(rules), map_(file, rules), tiles_(map_) {}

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

        level_.player = rules_.player;
        file_.with_table("player", [&](DataTable& table) { read_player(table); });
        file_.with_table("missile", [&](DataTable& table) { read_missile(table); });
        tiles_.check_fit(level_.start, level_.player.size(), map_.place_of(level_.start), file_.source());

        read_enemies();
        level_.allies = read_tanks(file_, "ally", Team::friendly);
        read_placements(file_, "prop", rules_.props, level_.props);
        read_placements(file_, "pickup", rules_.pickups, level_.pickups);
        file_.each_in_list("wave", [&](DataTable& table) { read_wave(table); });
        file_.each_in_list("gate", [&](DataTable& table) { read_gate(table); });
        file_.each_in_list("switch", [&](DataTable& table) { read_switch(table); });
        file_.with_table("objective", [&](DataTable& table) {
            read_essential([&] { level_.objective = read_objective(table); });
            table.text("text", level_.objective.text);
        });
        read_essential([&] { read_story(); });
        file_.each_in_list("hint", [&](DataTable& table) { read_hint(table); });
        file_.with_table("medals", [&](DataTable& table) { read_medals(table); });
        read_essential([&] { check_counts(); });
        level_.names = names_.names();
        return std::move(level_);
    }
    /// Whether, for all its errors, the level that was read is whole enough to be searched for flaws.
    bool can_be_inspected() const { return intact_ && tiles_.all_good(); }
    /// The best place in the file to point at for something on that tile.
    Place place_of(Tile tile) const { return tiles_.place_of(tile); }
    const NameBook& names() const { return names_; }

private:
    void read_player(DataTable& table) {
        describe(table, level_.player);
        read_essential([&] { check_friendly_links(table, level_.player, rules_); });
    }

    void read_missile(DataTable& table) {
        std::optional<Weapon>& launcher = level_.player.launcher;
        if (!launcher) {
            table.source().error(table.place(),
                                 "the player has no launcher here, so [missile] would do nothing; remove it");
            table.skip_the_rest();
            return;
        }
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

    void read_enemies() {
        std::map<Tile, std::size_t> undescribed;
        map_.for_each_enemy([&](const TankKind& kind, Tile tile) {
            tiles_.check_fit(tile, kind.size(), map_.place_of(tile), file_.source());
            undescribed[tile] = level_.enemies.size();
            level_.enemies.push_back({.kind = shared(kind), .at = tile});
        });
        file_.each_in_list("enemy", [&](DataTable& table) {
            auto enemy = read_enemy(table);
            if (!enemy) {
                return;
            }
            const auto drawn = undescribed.find(enemy->at);
            if (drawn != undescribed.end() && level_.enemies[drawn->second].kind->name == enemy->kind->name) {
                level_.enemies[drawn->second] = std::move(*enemy);
                undescribed.erase(drawn);
            } else {
                level_.enemies.push_back(std::move(*enemy));
            }
        });
    }

    std::optional<EnemyPlacement> read_enemy(DataTable& table) {
        if (++enemy_tables_ > most_of_a_thing) {
            table.skip_the_rest();
            return std::nullopt;
        }
        table.require("kind");
        const TankKind* plain = table.named("kind", rules_.enemies);

        // With no kind to go by, the stats are still checked, against the player's.
        TankKind kind = plain != nullptr ? *plain : rules_.player;
        const std::size_t keys_before = table.unread_keys().size();
        describe(table, kind);
        const bool overridden = table.unread_keys().size() < keys_before;
        read_essential([&] { check_links(table, kind, rules_); });

        EnemyPlacement enemy;
        const auto at = tiles_.one(table, "at", kind.size());
        Degrees facing = 0;
        table.number("facing", facing, {-360, 360});
        enemy.facing = table.has("facing") ? std::optional(wrapped(facing)) : std::nullopt;
        enemy.patrol = tiles_.list(table, "patrol");
        table.flag("marked", enemy.marked);
        table.flag("raider", enemy.raider);
        table.flag("alert", enemy.alert);
        table.flag("asleep", enemy.asleep);
        enemy.tag = names_.give_tag(table);
        if (plain == nullptr || !at) {
            return std::nullopt;
        }
        enemy.at = *at;
        enemy.kind = overridden ? std::make_shared<const TankKind>(std::move(kind)) : shared(*plain);
        return enemy;
    }

    std::optional<EnemyPlacement> read_ally(DataTable& table) {
        std::optional<EnemyPlacement> ally = read_enemy(table);
        if (!ally) {
            return std::nullopt;
        }
        if (const TankKind& kind = *ally->kind;
            kind.boss || !kind.parts.empty() || !kind.next_phase.empty()) {
            table.error("kind", "an ally cannot be a boss, or have parts or phases; choose another kind");
            return std::nullopt;
        }
        ally->team = Team::friendly;
        return ally;
    }

    template <class Kind>
    void read_placements(DataTable& table, std::string_view key, const std::vector<Kind>& kinds,
                         std::vector<Placement>& placements) {
        std::map<Tile, std::size_t> undescribed;
        for (std::size_t index = 0; index < placements.size(); ++index) {
            undescribed[placements[index].at] = index;
        }
        table.each_in_list(key, [&](DataTable& item) {
            item.require("kind");
            const Kind* kind = item.named("kind", kinds);
            Placement placement{.tag = names_.give_tag(item)};
            if constexpr (std::is_same_v<Kind, PropKind>) {
                placement.link = read_link(item, kind);
            }
            const auto at = tiles_.one(item, "at");
            if (!at || kind == nullptr) {
                return;
            }
            placement.kind = kind->name;
            placement.at = *at;
            // A table that tags or links a letter of its kind describes it.
            const auto drawn = undescribed.find(*at);
            if ((placement.tag != Tag::none || placement.link) && drawn != undescribed.end() &&
                placements[drawn->second].kind == kind->name) {
                placements[undescribed.extract(drawn).mapped()] = std::move(placement);
            } else {
                placements.push_back(std::move(placement));
            }
        });
    }

    std::optional<Tile> read_link(DataTable& prop, const PropKind* kind) {
        const auto link = prop.take("link") != nullptr ? tiles_.one(prop, "link") : std::nullopt;
        if (kind != nullptr && kind->relay_range == 0 && link) {
            prop.error("link", "only a relay can have a 'link'; remove it");
        } else if (kind != nullptr && kind->relay_range > 0 && prop.has("tag")) {
            prop.error("tag", "nothing can happen to a relay, so it has no use for a 'tag'; remove it");
        }
        return link;
    }

    void read_story() {
        const auto read_things = [&](DataTable& table, std::string_view key) {
            then::Bring things;
            if (key == "props") {
                read_placements(table, key, rules_.props, things.props);
            } else if (key == "pickups") {
                read_placements(table, key, rules_.pickups, things.pickups);
            } else {
                things.tanks = read_tanks(table, key, key == "allies" ? Team::friendly : Team::enemy);
            }
            return things;
        };
        level_.triggers = read_triggers(file_, {rules_, tiles_, names_, read_things,
                                                [&](DataTable& table) { return read_objective(table); }});
    }

    std::vector<EnemyPlacement> read_tanks(DataTable& table, std::string_view key, Team team) {
        std::vector<EnemyPlacement> tanks;
        table.each_in_list(key, [&](DataTable& item) {
            if (auto tank = team == Team::enemy ? read_enemy(item) : read_ally(item)) {
                tanks.push_back(std::move(*tank));
            }
        });
        return tanks;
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
        wave.enemies = read_tanks(table, "enemies", Team::enemy);
        read_placements(table, "pickups", rules_.pickups, wave.pickups);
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
        table.choice("until", hint.until);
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

    void check_counts() {
        std::size_t enemies = level_.enemies.size();
        std::size_t pickups = level_.pickups.size();
        std::size_t props = level_.props.size();
        std::size_t switches = level_.switches.size();
        std::size_t laid = 0;
        for (const Wave& wave : level_.waves) {
            enemies += wave.enemies.size();
            pickups += wave.pickups.size();
            for (const Patch& patch : wave.terrain) {
                laid += static_cast<std::size_t>(patch.tiles.count());
            }
        }
        for (const Gate& gate : level_.gates) {
            switches += gate.switches.size();
        }
        for (const Trigger& trigger : level_.triggers) {
            then::Bring together;
            for (const then::Bring* things : trigger.all<then::Bring>()) {
                std::ranges::copy(things->tanks, std::back_inserter(together.tanks));
                std::ranges::copy(things->props, std::back_inserter(together.props));
                pickups += things->pickups.size();
            }
            enemies += together.tanks.size();
            props += together.props.size();
            check_piles(together.tanks, together.props);
        }
        const auto check = [&](std::size_t count, std::string_view things) {
            if (count > most_of_a_thing) {
                file_.error("map", fmt::format("too many {}: the limit is {}", things, most_of_a_thing));
            }
        };
        check(std::max(enemies, enemy_tables_), "enemies");
        check(props, "props");
        const auto is_relay = [&](const Placement& prop) {
            return find_named(rules_.props, prop.kind)->relay_range > 0;
        };
        if (std::ranges::count_if(level_.props, is_relay) > most_relays) {
            file_.error("map", fmt::format("too many relays: the limit is {}", most_relays));
        }
        check(pickups, "pick-ups");
        check(switches, "switches");
        check(laid, "tiles laid by waves");

        check_piles(level_.enemies, level_.props);
        check_piles(level_.allies, {});
        for (const Wave& wave : level_.waves) {
            check_piles(wave.enemies, {});
        }
    }

    void check_piles(const std::vector<EnemyPlacement>& enemies, const std::vector<Placement>& props) {
        std::map<Tile, int> piles;
        const auto pile_up = [&](Tile at, int size) {
            for (const Tile tile : tiles_under(at, size)) {
                if (++piles[tile] == tallest_pile + 1) {
                    file_.source().error(
                        place_of(at),
                        fmt::format("too many tanks and props on the tile [{}, {}]: the limit is {}; "
                                    "spread them out",
                                    tile.x, tile.y, tallest_pile));
                    return;
                }
            }
        };
        for (const EnemyPlacement& enemy : enemies) {
            pile_up(enemy.at, enemy.kind->size());
        }
        for (const Placement& prop : props) {
            pile_up(prop.at, 1);
        }
    }

    /// Runs a step in which any error leaves the level unfit to be inspected.
    void read_essential(const std::function<void()>& step) {
        const int errors_before = file_.source().error_count();
        step();
        intact_ = intact_ && file_.source().error_count() == errors_before;
    }

    std::shared_ptr<const TankKind> shared(const TankKind& kind) {
        auto& plain = plain_kinds_[kind.name];
        if (!plain) {
            plain = std::make_shared<const TankKind>(kind);
        }
        return plain;
    }

    DataTable& file_;
    const Rules& rules_;
    LevelMap map_;
    LevelTiles tiles_;
    NameBook names_;
    Level level_;
    std::map<std::string, std::shared_ptr<const TankKind>> plain_kinds_;
    std::size_t enemy_tables_ = 0;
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
