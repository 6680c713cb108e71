#include "client/view/looks.hpp"

#include "content/formats/data_file.hpp"
#include "content/kinds/rules.hpp"

namespace ib::view {
namespace {

/// The game's own file gives every key, and a mod's only those that it changes.
enum class Keys : std::uint8_t { all, some };

void read_colour(DataTable& table, std::string_view key, Colour& colour, Keys keys) {
    std::string text = "#000000";
    table.text(key, text);
    if (keys == Keys::all ? !table.require(key) : !table.has(key)) {
        return;
    }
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

void read_palette(DataTable& table, SignalColours& signals, Keys keys) {
    read_colour(table, "player", signals.player, keys);
    read_colour(table, "enemy", signals.enemy, keys);
    read_colour(table, "warning", signals.warning, keys);
    read_colour(table, "good", signals.good, keys);
}

void read_sprite(DataTable& table, const std::string& folder, KindSprite& sprite) {
    table.text("sprite", sprite.name);
    sprite.name.insert(0, table.has("sprite") ? folder : "");
}

void read_scaled_sprite(DataTable& table, const std::string& folder, KindSprite& sprite) {
    read_sprite(table, folder, sprite);
    table.number("radius", sprite.radius, {0, 100});
}

void read_stand_ins(DataTable& all, StandIns& stand_ins) {
    const auto stand_in = [&](std::string_view key, auto read, const char* folder, KindSprite& sprite) {
        all.with_table(key, [&](DataTable& table) { read(table, folder, sprite); });
    };
    stand_in("tank", read_scaled_sprite, "tanks/", stand_ins.tank);
    stand_in("large_tank", read_scaled_sprite, "tanks/", stand_ins.large_tank);
    stand_in("missile", read_sprite, "shots/", stand_ins.missile);
    stand_in("enemy_missile", read_sprite, "shots/", stand_ins.enemy_missile);
    stand_in("prop", read_scaled_sprite, "props/", stand_ins.prop);
    stand_in("pickup", read_sprite, "pickups/", stand_ins.pickup);
}

void read_looks_file(DataTable& file, Looks& looks, Keys keys) {
    const auto section = [&](DataTable& table, std::string_view key, const DataTable::Reader& read) {
        if (keys == Keys::all) {
            table.require(key);
        }
        table.with_table(key, read);
    };
    const auto each_in = [&](std::string_view key, auto read) {
        file.with_table(key, [&](DataTable& all) { all.each_table(read); });
    };
    if (keys == Keys::all) {
        each_in("worlds", [&](const std::string& name, DataTable& table) {
            read_world_look(table, looks.worlds.emplace_back(WorldLook{.name = name}), keys);
        });
    } else {
        file.with_table("worlds", [&](DataTable& worlds) {
            for (WorldLook& look : looks.worlds) {
                worlds.with_table(look.name, [&](DataTable& table) { read_world_look(table, look, keys); });
            }
        });
    }
    if (looks.worlds.empty()) {
        file.error("worlds", "there is no world; add one, such as [worlds.desert]");
    }
    section(file, "palettes", [&](DataTable& all) {
        for (std::size_t index = 0; index < looks.palettes.size(); ++index) {
            section(all, names_of(Palette{})[index],
                    [&](DataTable& table) { read_palette(table, looks.palettes[index], keys); });
        }
    });
    each_in("missiles", [&](const std::string& name, DataTable& table) {
        read_sprite(table, "shots/", looks.missiles[name].sprite);
        table.number("trail", looks.missiles[name].trail, {0, 4});
    });
    each_in("props", [&](const std::string& name, DataTable& table) {
        read_scaled_sprite(table, "props/", looks.props[name].sprite);
        read_colour(table, "debris", looks.props[name].debris, Keys::some);
    });
    each_in("pickups", [&](const std::string& name, DataTable& table) {
        read_sprite(table, "pickups/", looks.pickups[name].sprite);
    });
    file.with_table("stand_ins", [&](DataTable& all) { read_stand_ins(all, looks.stand_ins); });
}

} // namespace

const WorldLook& Looks::world(std::string_view name) const {
    const auto found = std::ranges::find(worlds, name, &WorldLook::name);
    return found != worlds.end() ? *found : worlds.front();
}

const KindLook& Looks::look_in(const ByKind& kinds, std::string_view name) {
    static const KindLook plain;
    const auto found = kinds.find(name);
    return found != kinds.end() ? found->second : plain;
}

std::optional<Looks> read_looks(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod) {
    Looks looks;
    bool good = read_data_file(data_folder / "looks.toml", formats::data, diagnostics,
                               [&](DataTable& file) { read_looks_file(file, looks, Keys::all); });
    if (const SourceFile* changes = find_named(mod.files, "looks.toml"); changes != nullptr && good) {
        good = parse_data(changes->bytes, mod.path_of(changes->name), formats::data, diagnostics,
                          [&](DataTable& file) { read_looks_file(file, looks, Keys::some); }) ==
               ReadResult::good;
    }
    return good ? std::optional(std::move(looks)) : std::nullopt;
}

} // namespace ib::view
