#include "client/shell/game_data.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/source.hpp"
#include "client/audio/sound_data.hpp"
#include "client/platform/graphics/svg/plain_svg.hpp"
#include "content/library/zip_folder.hpp"

namespace ib::client {
namespace {

/// Of those folders in both the game's data and the mod's.
Stamp stamp_of_data(const Library& library, const Mod& mod, std::initializer_list<std::string_view> names) {
    std::vector<std::filesystem::path> paths;
    for (const std::string_view folder : names) {
        paths.push_back(library.data / folder);
        for (const auto& [name, file] : mod.paths) {
            if (name.starts_with(folder)) {
                paths.push_back(on_disk(file));
            }
        }
    }
    return stamp_of(paths);
}

void check_sprite(const std::string& file, std::string_view svg, Diagnostics& diagnostics) {
    const std::string text = encoding_of(svg) == Encoding::utf8 ? std::string(svg) : decode_text(svg).text;
    const bool is_whole = text.find("</svg") != std::string::npos;
    if (const platform::PlainSvg plain = platform::plain_svg(svg); is_whole && plain.size.x > 0) {
        for (const auto& [place, message] : plain.losses) {
            diagnostics.add({Severity::warning, file, place, message});
        }
        return;
    }
    Source source(file, svg, diagnostics);
    const std::size_t opening = source.text().find("<svg");
    source.error(source.place_of(opening != std::string::npos ? opening : 0),
                 is_whole ? "a sprite needs a viewBox, 64 units to a tile, such as viewBox=\"-32 -32 64 64\""
                          : "this is not a whole SVG file: it has no </svg>");
}

void check_sprites(const Library& library, const Mod& mod, Diagnostics& diagnostics) {
    for (const std::filesystem::path& file : files_under(library.data / "sprites")) {
        if (const auto svg = file.extension() == ".svg" ? read_file(file, diagnostics) : std::nullopt) {
            check_sprite(file.string(), *svg, diagnostics);
        }
    }
    for (const SourceFile& file : sources_under(mod.files, "sprites/")) {
        check_sprite(mod.path_of("sprites/" + file.name), file.bytes, diagnostics);
    }
}

} // namespace

std::shared_ptr<GameData> game_data_with(LoadedCampaign campaign, const Library& library,
                                         std::span<const std::string> languages, Diagnostics& diagnostics) {
    const Mod& mod = *campaign.mod;
    auto data = std::make_shared<GameData>(GameData{
        std::move(campaign), view::read_looks(library.data, diagnostics, mod).value_or(view::Looks{}),
        ui::Words(library.data / "text", diagnostics, mod), stamp_of_data(library, mod, {"sprites"}),
        stamp_of_data(library, mod, {"sounds", "music"})});
    const Diagnostics mistakes = data->words.choose(languages);
    for (const Diagnostic& mistake : mistakes.all()) {
        diagnostics.add(mistake);
    }
    return data;
}

std::shared_ptr<GameData> read_game_data(const Library& library, const std::filesystem::path& campaign,
                                         std::span<const std::string> languages, Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    std::optional<LoadedCampaign> loaded = library.campaign(campaign, diagnostics);
    if (!loaded) {
        return nullptr;
    }
    std::shared_ptr<GameData> data = game_data_with(std::move(*loaded), library, languages, diagnostics);
    check_sprites(library, *data->mod, data->sprite_flaws);
    for (const Diagnostic& flaw : data->sprite_flaws.all()) {
        diagnostics.add(flaw);
    }
    audio::read_sound_data(library.data, diagnostics, *data->mod);
    return diagnostics.error_count() == errors_before ? data : nullptr;
}

} // namespace ib::client
