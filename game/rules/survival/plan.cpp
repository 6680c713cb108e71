#include "rules/survival/plan.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/rules.hpp"
#include "rules/nav/grid.hpp"

#include <fmt/format.h>

namespace ib::survival {
namespace {

using Names = std::span<const std::string_view>;

constexpr int most_points = 100'000;
constexpr int latest_wave = 1000;

/// A list of names, each of which must be one of `known`.
void read_names(DataTable& table, std::string_view key, std::vector<std::string>& names, Names known) {
    table.texts(key, names);
    for (std::string& name : names) {
        name = lower_case(trimmed(name));
        if (std::ranges::find(known, name) == known.end()) {
            table.error(key, fmt::format("{} cannot go in {}{}", in_quotes(name), in_quotes(key),
                                         suggestion(name, known)));
        }
    }
}

/// Rows are parted by blanks or line ends. Nothing unless they make a rectangle.
std::optional<Motif> parse_motif(std::string text) {
    std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    std::vector<std::string_view> rows = split(text, ' ');
    std::erase(rows, "");
    if (rows.empty() || std::ranges::any_of(rows, [&](auto row) { return row.size() != rows[0].size(); })) {
        return std::nullopt;
    }
    Motif motif(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    motif.for_each_tile([&](Tile tile) { motif[tile] = rows[tile.y][tile.x]; });
    return motif;
}

bool is_scenery(const Motif& motif, const Rules& rules) {
    bool known = true;
    motif.for_each_tile([&](Tile tile) {
        const auto has_letter = [&](const auto& kind) { return kind.letter == motif[tile]; };
        known = known && (std::ranges::any_of(rules.terrain, has_letter) ||
                          std::ranges::any_of(rules.props, has_letter));
    });
    return known;
}

void read_layer(DataTable& table, const Rules& rules, Names worlds, Layer& layer) {
    table.choice("seat", layer.region);
    table.number("chance", layer.chance, {0, 1});
    read_names(table, "worlds", layer.worlds, worlds);
    std::vector<std::string> drawings;
    table.texts("motifs", drawings);
    if (drawings.empty()) {
        table.error("motifs", "a layer needs at least one drawing in 'motifs'");
    }
    for (const std::string& drawing : drawings) {
        const std::optional<Motif> motif = parse_motif(drawing);
        if (motif && is_scenery(*motif, rules)) {
            layer.motifs.push_back(*motif);
        } else {
            table.error("motifs", fmt::format("the motif {} must be rows of one length, in the letters of "
                                              "terrain and props",
                                              in_quotes(drawing)));
        }
    }
}

void read_arena(DataTable& table, const Rules& rules, ArenaPlan& arena) {
    table.integer("width", arena.width, {16, 64});
    table.integer("height", arena.height, {12, 64});
    table.integer("widest_hull", arena.widest_hull, {rules.player.size(), nav::largest_hull});
    table.number("widest_hull_reach", arena.widest_hull_reach, {0.1F, 1});
    table.number("most_cover", arena.most_cover, {0, 1});
    table.texts("worlds", arena.worlds);
    const std::vector<std::string> known = rules.wardrobe ? rules.wardrobe->worlds : arena.worlds;
    const std::vector<std::string_view> worlds(known.begin(), known.end());
    read_names(table, "worlds", arena.worlds, worlds);
    if (arena.worlds.empty()) {
        table.error("worlds", "an arena needs at least one of the worlds in looks.toml");
    }
    table.each_in_list(
        "layer", [&](DataTable& inner) { read_layer(inner, rules, worlds, arena.layers.emplace_back()); });
}

/// The names of the enemies that can get about in the arena, or that never move.
std::vector<std::string_view> tanks_that_fit(const Rules& rules, const ArenaPlan& arena) {
    std::vector<std::string_view> names;
    for (const TankKind& kind : rules.enemies) {
        if (kind.size() <= arena.widest_hull || kind.speed == 0) {
            names.emplace_back(kind.name);
        }
    }
    return names;
}

void read_worths(DataTable& table, Names tanks, std::vector<Worth>& worths) {
    for (const std::string_view name : tanks) {
        int points = 1;
        table.integer(name, points, {1, most_points});
        if (table.has(name)) {
            worths.push_back({std::string(name), points});
        }
    }
}

void read_waves(DataTable& table, const Rules& rules, Names tanks, WavePlan& waves) {
    table.integer("first_budget", waves.first_budget, {1, most_points});
    table.integer("budget_step", waves.budget_step, {0, most_points});
    table.integer("budget_curve", waves.budget_curve, {0, most_points});
    table.integer("boss_every", waves.boss_every, {0, latest_wave});
    table.number("boss_escort", waves.boss_escort, {0, 1});
    read_names(table, "bosses", waves.bosses, tanks);
    table.number("first_boss_zeal", waves.first_boss_zeal, {0.1F, 5});
    table.integer("first_crowd", waves.first_crowd, {1, 100});
    table.number("crowd_step", waves.crowd_step, {0, 100});
    table.integer("most_crowd", waves.most_crowd, {1, 100});
    table.number("group_gap", waves.group_gap, {0, 600});
    table.number("overtime", waves.overtime, {1, 3600});
    table.number("breather", waves.breather, {0, 60});
    table.number("choice_time", waves.choice_time, {1, 600});
    table.number("landing_distance", waves.landing_distance, {2, 64});
    table.integer("veterans_from", waves.veterans_from, {1, latest_wave});
    table.number("veteran_zeal", waves.veteran_zeal, {0, 1});
    table.number("most_zeal", waves.most_zeal, {1, 5});
    table.number("veteran_health", waves.veteran_health, {0, 10});
    table.number("pickup_chance", waves.pickup_chance, {0, 1});
    read_names(table, "pickups", waves.pickups, names_in(rules.pickups));
    table.integer("most_pickups", waves.most_pickups, {0, 100});
    table.integer("most_wrecks", waves.most_wrecks, {0, 100});
}

void read_score(DataTable& table, ScorePlan& score) {
    table.integer("boss_part", score.boss_part, {0, most_points});
    table.integer("boss_phase", score.boss_phase, {0, most_points});
    table.integer("trick", score.trick, {0, most_points});
    table.integer("wave_bonus", score.wave_bonus, {0, most_points});
    table.integer("flawless_factor", score.flawless_factor, {1, 10});
    table.number("combo_time", score.combo_time, {0.1F, 600});
    table.integer("most_multiplier", score.most_multiplier, {1, 99});
}

void read_group(DataTable& table, Names tanks, Group& group) {
    read_names(table, "tanks", group.tanks, tanks);
    if (group.tanks.empty()) {
        table.error("tanks", "a group needs at least one name in 'tanks'");
    }
    table.integer("from_wave", group.from_wave, {1, latest_wave});
    table.integer("until_wave", group.until_wave, {0, latest_wave});
}

void read_upgrade(DataTable& table, const Rules& rules, Upgrade& upgrade) {
    table.choice("branch", upgrade.branch);
    table.integer("ranks", upgrade.ranks, {0, 8});
    table.integer("from_wave", upgrade.from_wave, {1, latest_wave});
    table.flag("last_resort", upgrade.last_resort);
    table.integer("repair", upgrade.repair, {0, 1000});
    table.integer("points", upgrade.points, {0, most_points});
    table.integer("wave_repair", upgrade.perks.wave_repair, {0, 1000});
    table.number("wave_shield", upgrade.perks.wave_shield, {0, 600});
    table.number("salvage", upgrade.perks.salvage, {0, 1});
    table.table("cook_off", upgrade.perks.cook_off);
    table.number("combo_time", upgrade.perks.combo_time, {0, 600});
    upgrade.tweaks = read_tweaks(table, rules.player);
}

void read_whole_plan(DataTable& file, const Rules& rules, Plan& plan) {
    const auto section = [&](std::string_view key, const DataTable::Reader& read) {
        file.require(key);
        file.with_table(key, read);
    };
    section("arena", [&](DataTable& table) { read_arena(table, rules, plan.arena); });
    const std::vector<std::string_view> tanks = tanks_that_fit(rules, plan.arena);
    section("worth", [&](DataTable& table) { read_worths(table, tanks, plan.worths); });
    section("waves", [&](DataTable& table) { read_waves(table, rules, tanks, plan.waves); });
    section("score", [&](DataTable& table) { read_score(table, plan.score); });
    file.each_in_list("groups", [&](DataTable& table) {
        read_group(table, names_in(plan.worths), plan.groups.emplace_back());
    });
    if (std::ranges::none_of(
            plan.groups, [](const Group& group) { return group.from_wave == 1 && group.until_wave == 0; })) {
        file.error("groups",
                   "one of the 'groups' must serve every wave; leave out its 'from_wave' and 'until_wave'");
    }
    file.with_table("upgrade", [&](DataTable& upgrades) {
        upgrades.each_table([&](const std::string& name, DataTable& table) {
            read_upgrade(table, rules, plan.upgrades.emplace_back(Upgrade{.name = name}));
        });
    });
}

} // namespace

std::optional<Plan> parse_plan(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics) {
    Plan plan{.source = source};
    const ReadResult result = parse_data(source.bytes, source.name, formats::data, diagnostics,
                                         [&](DataTable& file) { read_whole_plan(file, rules, plan); });
    return result == ReadResult::good ? std::optional(std::move(plan)) : std::nullopt;
}

} // namespace ib::survival
