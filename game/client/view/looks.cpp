#include "client/view/looks.hpp"

#include "content/formats/data_file.hpp"
#include "content/kinds/rules.hpp"

namespace ib::view {
namespace {

/// The game's own file gives every key, and a mod's only those that it changes.
enum class Keys : std::uint8_t { all, some };

void read_colour(DataTable& table, std::string_view key, Colour& colour, Keys keys) {
    if (keys == Keys::all ? !table.require(key) : !table.has(key)) {
        table.take(key);
        return;
    }
    std::string text = "#000000";
    table.text(key, text);
    if (const auto parsed = platform::parse_colour(text)) {
        colour = *parsed;
    } else {
        table.error(key, "this is not a colour; write it as \"#rrggbb\" or \"#rrggbbaa\"");
    }
}

void read_world_look(DataTable& table, WorldLook& look, Keys keys) {
    const auto colour = [&](std::string_view key, Colour& value) { read_colour(table, key, value, keys); };
    colour("ground_dark", look.ground_dark);
    colour("ground_light", look.ground_light);
    colour("patch", look.patch);
    table.number("ripples", look.ripples, {0, 1});
    table.number("grain", look.grain, {0, 1});
    colour("shadow", look.shadow);
    colour("steel", look.steel);
    colour("brick", look.brick);
    colour("weathering", look.weathering);
    colour("shore", look.shore);
    colour("shallows", look.shallows);
    colour("deep", look.deep);
    colour("foam", look.foam);
    colour("mud", look.mud);
    colour("ice", look.ice);
    colour("leaves", look.leaves);
    colour("dust", look.dust);
    colour("tracks", look.tracks);
    table.choice("weather", look.weather);
    if (keys == Keys::all) {
        table.require("bush");
    }
    table.text("bush", look.bush);
    table.texts("litter", look.litter);
    table.number("litter_density", look.litter_density, {0, 1});

    look.bush.insert(0, table.has("bush") ? "terrain/" : "");
    for (std::string& sprite : look.litter) {
        sprite.insert(0, table.has("litter") ? "terrain/" : "");
    }
}

void read_palettes(DataTable& palettes, Looks& looks, Keys keys) {
    for (std::size_t index = 0; index < looks.palettes.size(); ++index) {
        const std::string_view name = names_of(Palette{})[index];
        if (keys == Keys::all) {
            palettes.require(name);
        }
        palettes.with_table(name, [&signals = looks.palettes[index], keys](DataTable& table) {
            const auto colour = [&](std::string_view key, Colour& value) {
                read_colour(table, key, value, keys);
            };
            colour("player", signals.player);
            colour("enemy", signals.enemy);
            colour("warning", signals.warning);
            colour("good", signals.good);
        });
    }
}

void read_changes(DataTable& file, Looks& looks) {
    file.with_table("worlds", [&](DataTable& worlds) {
        for (WorldLook& look : looks.worlds) {
            worlds.with_table(look.name, [&](DataTable& table) { read_world_look(table, look, Keys::some); });
        }
    });
    file.with_table("palettes", [&](DataTable& palettes) { read_palettes(palettes, looks, Keys::some); });
}

} // namespace

const WorldLook& Looks::world(std::string_view name) const {
    const auto found = std::ranges::find(worlds, name, &WorldLook::name);
    return found != worlds.end() ? *found : worlds.front();
}

std::optional<Looks> read_looks(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod) {
    Looks looks;
    bool good = read_data_file(data_folder / "looks.toml", diagnostics, [&](DataTable& file) {
        file.with_table("worlds", [&](DataTable& worlds) {
            worlds.each_table([&](const std::string& name, DataTable& table) {
                read_world_look(table, looks.worlds.emplace_back(WorldLook{.name = name}), Keys::all);
            });
        });
        if (looks.worlds.empty()) {
            file.error("worlds", "there is no world; add one, such as [worlds.desert]");
        }
        file.require("palettes");
        file.with_table("palettes", [&](DataTable& palettes) { read_palettes(palettes, looks, Keys::all); });
    });
    if (const SourceFile* changes = find_named(mod.files, "looks.toml"); changes != nullptr && good) {
        good = parse_data(changes->bytes, mod.path_of(changes->name), diagnostics,
                          [&](DataTable& file) { read_changes(file, looks); }) == ReadResult::good;
    }
    return good ? std::optional(std::move(looks)) : std::nullopt;
}

} // namespace ib::view
