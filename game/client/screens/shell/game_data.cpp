#include "client/screens/shell/game_data.hpp"

#include "base/core/files.hpp"
#include "base/core/source.hpp"
#include "client/audio/repertoire.hpp"
#include "client/platform/graphics/atlas.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/library/custom.hpp"

namespace ib::screens {
namespace {

/// Of those folders in both the game's data and the mod's.
Stamp stamp_of_data(const Launch& launch, const Mod& mod, std::initializer_list<std::string_view> names) {
    std::vector<std::filesystem::path> folders;
    for (const std::string_view name : names) {
        folders.push_back(launch.data / name);
        if (std::error_code ignored;
            !mod.folder.empty() && std::filesystem::exists(mod.path_of(name), ignored)) {
            folders.emplace_back(mod.path_of(name));
        }
    }
    return stamp_of(folders);
}

/// The SVG reader says nothing of its own about a file that it cannot draw.
void check_sprite(const std::string& file, std::string_view svg, Diagnostics& diagnostics) {
    const bool is_whole = svg.find("</svg") != std::string_view::npos;
    if (is_whole && platform::view_box_size(svg).x > 0) {
        return;
    }
    Source source(file, svg, diagnostics);
    const std::size_t opening = source.text().find("<svg");
    source.error(source.place_of(opening != std::string::npos ? opening : 0),
                 is_whole ? "a sprite needs a viewBox, 64 units to a tile, such as viewBox=\"-32 -32 64 64\""
                          : "this is not a whole SVG file: it has no </svg>");
}

void check_sprites(const Launch& launch, const Mod& mod, Diagnostics& diagnostics) {
    for (const std::filesystem::path& file : files_under(launch.data / "sprites")) {
        if (const auto svg = file.extension() == ".svg" ? read_file(file, diagnostics) : std::nullopt) {
            check_sprite(file.string(), *svg, diagnostics);
        }
    }
    for (const SourceFile& file : sources_under(mod.files, "sprites/")) {
        check_sprite(mod.path_of("sprites/" + file.name), file.bytes, diagnostics);
    }
}

} // namespace

GameData game_data_with(std::shared_ptr<const Rules> rules, const Launch& launch, Venue venue, Mod mod,
                        Diagnostics& diagnostics) {
    const std::filesystem::path& list = venue.campaign.empty() ? launch.campaign_file : venue.campaign;
    auto campaign = venue.is_custom()
                        ? career::read_custom_campaign(list, launch.user_folder, mod, *rules, diagnostics)
                        : career::read_campaign(list, diagnostics);
    const Stamp sprites = stamp_of_data(launch, mod, {"sprites"});
    const Stamp sounds = stamp_of_data(launch, mod, {"sounds", "music"});
    return {.rules = std::move(rules),
            .looks = view::read_looks(launch.data, diagnostics, mod).value_or(view::Looks{}),
            .words = ui::Words(launch.data / "text", diagnostics, mod),
            .campaign = std::move(campaign).value_or(career::Campaign{}),
            .venue = std::move(venue),
            .mod = std::move(mod),
            .sprites_stamp = sprites,
            .sounds_stamp = sounds};
}

std::optional<GameData> read_game_data(const Launch& launch, const Venue& venue, Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    std::optional<Mod> mod = read_mod(venue.mod, diagnostics);
    std::optional<Rules> rules = mod ? read_rules(launch.data, diagnostics, *mod) : std::nullopt;
    if (!rules) {
        return std::nullopt;
    }
    GameData data = game_data_with(std::make_shared<const Rules>(std::move(*rules)), launch, venue,
                                   std::move(*mod), diagnostics);
    check_sprites(launch, data.mod, diagnostics);
    audio::read_repertoire(launch.data, diagnostics, data.mod);
    return diagnostics.error_count() == errors_before ? std::optional(std::move(data)) : std::nullopt;
}

} // namespace ib::screens
