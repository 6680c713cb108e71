#include "base/core/escapes.hpp"
#include "base/core/json_line.hpp"
#include "cli/commands.hpp"
#include "client/shell/checker.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

namespace fs = std::filesystem;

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
    for (const Placement& thing : placements) {
        list.push_back({{"kind", thing.kind}, {"at", {thing.at.x, thing.at.y}}});
    }
    return list;
}

JsonValue tanks_as_json(const std::vector<EnemyPlacement>& tanks) {
    std::vector<Placement> placements;
    placements.reserve(tanks.size());
    for (const EnemyPlacement& tank : tanks) {
        placements.push_back({tank.kind->name, tank.at});
    }
    return placements_as_json(placements);
}

std::string level_as_json(const std::string& file, const Level& level, const Rules& rules) {
    return json_line({{"file", file},
                      {"name", level.name},
                      {"world", level.world},
                      {"goal", name_of(level.objective.goal)},
                      {"width", level.terrain.width()},
                      {"height", level.terrain.height()},
                      {"map", rows_as_json(level, rules)},
                      {"player", {level.start.x, level.start.y}},
                      {"enemies", tanks_as_json(level.enemies)},
                      {"allies", tanks_as_json(level.allies)},
                      {"props", placements_as_json(level.props)},
                      {"pickups", placements_as_json(level.pickups)},
                      {"waves", level.waves.size()},
                      {"triggers", level.triggers.size()}});
}

void check_paths(const CheckOptions& options, const CommonOptions& common) {
    const auto own_rules = load_rules();
    chosen_difficulty(common, *own_rules); // it changes no verdict, but a misspelt one is still a mistake
    const auto print_verdict = [&](const fs::path& path, const LoadedLevel* loaded) {
        if (!options.json) {
            std::cout << printable(path.string()) << ": ok\n";
        } else if (loaded != nullptr) {
            std::cout << level_as_json(path.string(), *loaded->level, *loaded->rules) << '\n';
        }
    };
    client::Checker checker(
        common.library, own_rules,
        {[](const Diagnostics& problems) { std::cerr << problems.text(); }, print_verdict});
    bool all_good = true;
    for (const std::string& path : options.files) {
        all_good = checker.check(path) && all_good;
    }
    if (!all_good) {
        throw Failure();
    }
}

} // namespace

void declare_check(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<CheckOptions>();
    Syntax check = program.command(
        "check", "Find the mistakes in levels, campaigns and mods, and any level that cannot be won");
    check.texts("PATH", options->files, "A level, a campaign's list, a mod's folder or a pack");
    check.flag("--json", options->json, "Describe each good level in a line of JSON");
    check.action([options, &common] { check_paths(*options, common); });
}

} // namespace ib::cli
