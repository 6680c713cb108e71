#include "base/core/json_line.hpp"
#include "cli/commands.hpp"
#include "client/shell/game_data.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
};

JsonValue rows_as_json(const Level& level, const Rules& rules) {
    std::vector<std::string> rows(level.terrain.height());
    level.terrain.for_each_tile(
        [&](Tile tile) { rows[tile.y] += rules.terrain[level.terrain[tile]].letter; });
    return rows;
}

JsonValue placements_as_json(const std::vector<Placement>& placements) {
    JsonValue list = JsonValue::array();
    for (const auto& [kind, at] : placements) {
        list.push_back({{"kind", kind}, {"at", {at.x, at.y}}});
    }
    return list;
}

std::string level_as_json(const std::string& file, const Level& level, const Rules& rules) {
    std::vector<Placement> enemies;
    enemies.reserve(level.enemies.size());
    for (const EnemyPlacement& enemy : level.enemies) {
        enemies.push_back({enemy.kind->name, enemy.at});
    }
    return json_line({{"file", file},
                      {"name", level.name},
                      {"world", level.world},
                      {"goal", name_of(level.objective.goal)},
                      {"width", level.terrain.width()},
                      {"height", level.terrain.height()},
                      {"map", rows_as_json(level, rules)},
                      {"player", {level.start.x, level.start.y}},
                      {"enemies", placements_as_json(enemies)},
                      {"props", placements_as_json(level.props)},
                      {"pickups", placements_as_json(level.pickups)},
                      {"waves", level.waves.size()}});
}

/// Nothing if the mod has any mistake, be it only in a sprite, a sound or a phrase.
std::optional<Ruleset> check_mod(const Library& library, const std::filesystem::path& mod,
                                 Diagnostics& diagnostics) {
    const auto data = client::read_game_data(library, mod, {}, diagnostics);
    return data ? std::optional<Ruleset>(*data) : std::nullopt;
}

void check_levels(const CheckOptions& options, const CommonOptions& common) {
    const Library& library = common.library;
    const auto own_rules = load_rules();
    chosen_difficulty(common, *own_rules); // it changes no verdict, but a misspelt one is still a mistake
    bool all_good = true;
    for (const std::string& file : options.files) {
        Diagnostics diagnostics;
        const std::filesystem::path mod = library.mod_holding(file);
        const auto ruleset = mod.empty() ? Ruleset{own_rules} : check_mod(library, mod, diagnostics);
        const auto loaded =
            ruleset ? library.level(file, *ruleset, diagnostics, LevelCheck::winnable) : std::nullopt;
        std::cerr << diagnostics.text();
        if (loaded) {
            std::cout << (options.json ? level_as_json(file, *loaded->level, *loaded->rules) : file + ": ok")
                      << '\n';
        }
        all_good = all_good && loaded;
    }
    if (!all_good) {
        throw Failure();
    }
}

} // namespace

void declare_check(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<CheckOptions>();
    Syntax check = program.command("check", "Find the mistakes in levels, and any that cannot be won");
    check.texts("FILE", options->files, "The level files");
    check.flag("--json", options->json, "Describe each good level in a line of JSON");
    check.action([options, &common] { check_levels(*options, common); });
}

} // namespace ib::cli
