#include "view/looks.hpp"

#include "content/data_file.hpp"

namespace ib::view {
namespace {

void read_colour(DataTable& table, std::string_view key, Colour& colour) {
    std::string text = "#000000";
    table.require(key);
    table.text(key, text);
    if (const auto parsed = platform::parse_colour(text)) {
        colour = *parsed;
    } else {
        table.error(key, "this is not a colour; write it as \"#rrggbb\" or \"#rrggbbaa\"");
    }
}

WorldLook read_world_look(const std::string& name, DataTable& table) {
    WorldLook look{.name = name};
    read_colour(table, "ground_dark", look.ground_dark);
    read_colour(table, "ground_light", look.ground_light);
    read_colour(table, "patch", look.patch);
    table.number("ripples", look.ripples, {0, 1});
    table.number("grain", look.grain, {0, 1});
    read_colour(table, "shadow", look.shadow);
    read_colour(table, "steel", look.steel);
    read_colour(table, "brick", look.brick);
    read_colour(table, "weathering", look.weathering);
    read_colour(table, "shore", look.shore);
    read_colour(table, "shallows", look.shallows);
    read_colour(table, "deep", look.deep);
    read_colour(table, "foam", look.foam);
    read_colour(table, "mud", look.mud);
    read_colour(table, "ice", look.ice);
    read_colour(table, "leaves", look.leaves);
    read_colour(table, "dust", look.dust);
    read_colour(table, "tracks", look.tracks);
    table.choice("weather", look.weather);
    table.require("bush");
    table.text("bush", look.bush);
    table.texts("litter", look.litter);
    table.number("litter_density", look.litter_density, {0, 1});

    look.bush.insert(0, "terrain/");
    for (std::string& sprite : look.litter) {
        sprite.insert(0, "terrain/");
    }
    return look;
}

void read_palettes(DataTable& palettes, Looks& looks) {
    for (std::size_t index = 0; index < looks.palettes.size(); ++index) {
        const std::string_view name = names_of(Palette{})[index];
        palettes.require(name);
        palettes.with_table(name, [&signals = looks.palettes[index]](DataTable& table) {
            read_colour(table, "player", signals.player);
            read_colour(table, "enemy", signals.enemy);
            read_colour(table, "warning", signals.warning);
            read_colour(table, "good", signals.good);
        });
    }
}

} // namespace

const WorldLook& Looks::world(std::string_view name) const {
    const auto found = std::ranges::find(worlds, name, &WorldLook::name);
    return found != worlds.end() ? *found : worlds.front();
}

std::optional<Looks> read_looks(const std::filesystem::path& data_folder, Diagnostics& diagnostics) {
    Looks looks;
    const bool good = read_data_file(data_folder / "looks.toml", diagnostics, [&](DataTable& file) {
        file.with_table("worlds", [&](DataTable& worlds) {
            worlds.each_table([&](const std::string& name, DataTable& table) {
                looks.worlds.push_back(read_world_look(name, table));
            });
        });
        if (looks.worlds.empty()) {
            file.error("worlds", "there is no world; add one, such as [worlds.desert]");
        }
        file.require("palettes");
        file.with_table("palettes", [&](DataTable& palettes) { read_palettes(palettes, looks); });
    });
    return good ? std::optional(std::move(looks)) : std::nullopt;
}

} // namespace ib::view
