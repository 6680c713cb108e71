#include "base/core/json.hpp"
#include "cli/commands.hpp"
#include "client/shell/game_data.hpp"
#include "content/library/custom.hpp"

#include <iostream>

namespace ib::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
};

Json tile_as_json(Tile tile) {
    return Json::list({tile.x, tile.y});
}

Json rows_as_json(const Level& level, const Rules& rules) {
    Json rows = Json::list();
    for (int y = 0; y < level.terrain.height(); ++y) {
        std::string row;
        for (int x = 0; x < level.terrain.width(); ++x) {
            row += rules.terrain[level.terrain[{x, y}]].letter;
        }
        rows.add(row);
    }
    return rows;
}

Json level_as_json(const std::string& file, const Level& level, const Rules& rules) {
    const auto enemy_as_json = [](const EnemyPlacement& enemy) {
        return Json::object({{"kind", enemy.kind->name}, {"at", tile_as_json(enemy.at)}});
    };
    const auto thing_as_json = [](const Placement& thing) {
        return Json::object({{"kind", thing.kind}, {"at", tile_as_json(thing.at)}});
    };
    return Json::object({{"file", file},
                         {"name", level.name},
                         {"world", level.world},
                         {"goal", name_of(level.objective.goal)},
                         {"width", level.terrain.width()},
                         {"height", level.terrain.height()},
                         {"map", rows_as_json(level, rules)},
                         {"player", tile_as_json(level.start)},
                         {"enemies", Json::list_of(level.enemies, enemy_as_json)},
                         {"props", Json::list_of(level.props, thing_as_json)},
                         {"pickups", Json::list_of(level.pickups, thing_as_json)},
                         {"waves", level.waves.size()}});
}

/// Null if the mod has any mistake, be it only in a sprite, a sound or a phrase.
std::shared_ptr<const Rules> checked_mod_rules(const std::filesystem::path& mod, const CommonOptions& common,
                                               Diagnostics& diagnostics) {
    const auto data = screens::read_game_data(common.library, mod, {}, diagnostics);
    return data ? data->rules : nullptr;
}

Status check_levels(const CheckOptions& options, const CommonOptions& common) {
    const auto own_rules = load_rules();
    if (!own_rules) {
        return Status::failure;
    }
    chosen_difficulty(common, *own_rules); // it changes no verdict, but a misspelt one is still a mistake
    Status status = Status::success;
    for (const std::string& file : options.files) {
        Diagnostics diagnostics;
        const std::filesystem::path mod = mod_holding(file, common.user_folder);
        const auto rules = mod.empty() ? own_rules : checked_mod_rules(mod, common, diagnostics);
        const auto level = rules ? career::read_custom_level(file, common.user_folder, *rules, diagnostics,
                                                             LevelCheck::winnable)
                                 : std::nullopt;
        report(diagnostics);
        if (level) {
            std::cout << (options.json ? level_as_json(file, *level, *rules).text() : file + ": ok") << '\n';
        } else {
            status = Status::failure;
        }
    }
    return status;
}

} // namespace

void declare_check(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<CheckOptions>();
    Syntax check = program.command("check", "Find the mistakes in levels, and any that cannot be won");
    check.texts("FILE", options->files, "The level files");
    check.flag("--json", options->json, "Describe each good level in a line of JSON");
    check.action([options, &common] { return check_levels(*options, common); });
}

} // namespace ib::cli
