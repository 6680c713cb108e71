#include "client/view/looks.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/rules.hpp"

#include <fmt/format.h>

namespace ib::view {
namespace {

constexpr std::size_t most_worlds = 250;

/// The game's own file gives every key, and a mod's only those that it changes.
enum class Keys : std::uint8_t { all, some };

/// What a world can name to be heard.
struct Repertoire {
    std::vector<std::string> music;
    /// Finding them means reading every sound's file, so only a mod's names are checked.
    std::optional<std::vector<std::string>> effects;
};

constexpr const char* not_a_colour = R"(this is not a colour; write it as "#rrggbb" or "#rrggbbaa")";

void read_colour(DataTable& table, std::string_view key, Colour& colour, Keys keys) {
    std::string text = "#000000";
    table.text(key, text);
    if (keys == Keys::all ? !table.require(key) : !table.has(key)) {
        return;
    }
    if (const auto parsed = platform::parse_colour(text)) {
        colour = *parsed;
    } else {
        table.error(key, not_a_colour);
    }
}

/// Reads the keys of a world. A ground, an hour and the like are each a few of the same keys.
class LookReader {
public:
    LookReader(DataTable& table, LookChanges& changes, Keys keys, const Repertoire& heard)
        : table_(table), changes_(changes), keys_(keys), heard_(heard) {}

    void read() {
        colour("ground_dark", &WorldLook::ground_dark);
        colour("ground_light", &WorldLook::ground_light);
        colour("patch", &WorldLook::patch);
        number("ripples", &WorldLook::ripples, {0, 1});
        number("grain", &WorldLook::grain, {0, 1});
        choice("paving", &WorldLook::paving);
        colour("steel", &WorldLook::steel);
        colour("brick", &WorldLook::brick);
        choice("masonry", &WorldLook::masonry);
        colours("paints", &WorldLook::paints);
        colour("weathering", &WorldLook::weathering);
        choice("cover", &WorldLook::cover);
        choice("banks", &WorldLook::banks);
        colour("shore", &WorldLook::shore);
        colour("shallows", &WorldLook::shallows);
        colour("deep", &WorldLook::deep);
        colour("foam", &WorldLook::foam);
        colour("mud", &WorldLook::mud);
        colour("ice", &WorldLook::ice);
        colour("leaves", &WorldLook::leaves);
        colour("dust", &WorldLook::dust);
        colour("tracks", &WorldLook::tracks);
        sprite("bush", &WorldLook::bush);
        sprites("litter", &WorldLook::litter);
        number("litter_density", &WorldLook::litter_density, {0, 1});
        sprites("flotsam", &WorldLook::flotsam);
        choice("weather", &WorldLook::weather);
        number("downfall", &WorldLook::downfall, {0, 3});
        number("wind", &WorldLook::wind, {0, 4});
        number("clouds", &WorldLook::clouds, {0, 1});
        colour("mist", &WorldLook::mist);
        colour("light", &WorldLook::light);
        colour("far_light", &WorldLook::far_light);
        colour("shadow", &WorldLook::shadow);
        number("shadow_length", &WorldLook::shadow_length, {0.5F, 2.5F});
        colour("lamps", &WorldLook::lamps);
        sound("music", &WorldLook::music, heard_.music);
        sound("boss_music", &WorldLook::boss_music, heard_.music);
        sound("ambience", &WorldLook::ambience, heard_.effects);
        table_.with_table("sounds", [&](DataTable& swaps) { read_swaps(swaps); });
    }

private:
    template <class Value>
    void change(std::string_view key, Value WorldLook::* part, Value value) {
        if (table_.has(key)) {
            changes_.emplace_back([part, value = std::move(value)](WorldLook& look) { look.*part = value; });
        }
    }

    void colour(std::string_view key, Colour WorldLook::* part) {
        Colour value;
        read_colour(table_, key, value, keys_);
        change(key, part, value);
    }

    void colours(std::string_view key, std::vector<Colour> WorldLook::* part) {
        std::vector<std::string> texts;
        table_.texts(key, texts);
        std::vector<Colour> values;
        for (const std::string& text : texts) {
            const std::optional<Colour> parsed = platform::parse_colour(text);
            parsed ? values.push_back(*parsed) : table_.error(key, not_a_colour);
        }
        change(key, part, std::move(values));
    }

    /// An unknown one is passed over, since a replay carries its mod's looks but not its sounds.
    static bool can_be_heard(DataTable& table, std::string_view key, const std::string& name,
                             const std::optional<std::vector<std::string>>& known) {
        if (!known || std::ranges::count(*known, name) > 0) {
            return true;
        }
        table.source().warning(table.place_of(key), "there is no sound or piece " + in_quotes(name) +
                                                        suggestion(name, std::vector<std::string_view>(
                                                                             known->begin(), known->end())));
        return false;
    }

    void sound(std::string_view key, std::string WorldLook::* part,
               const std::optional<std::vector<std::string>>& known) {
        const std::string name = read_look_name(table_, key, nullptr);
        if (table_.has(key) && can_be_heard(table_, key, name, known)) {
            change(key, part, name);
        }
    }

    void read_swaps(DataTable& swaps) {
        for (const std::string& usual : swaps.unread_keys()) {
            const std::string own = read_look_name(swaps, usual, nullptr);
            if (can_be_heard(swaps, usual, usual, heard_.effects) &&
                can_be_heard(swaps, usual, own, heard_.effects)) {
                changes_.emplace_back([usual, own](WorldLook& look) { look.sounds[usual] = own; });
            }
        }
    }

    void number(std::string_view key, float WorldLook::* part, Limits<float> limits) {
        float value = limits.low;
        table_.number(key, value, limits);
        change(key, part, value);
    }

    template <class Enum>
    void choice(std::string_view key, Enum WorldLook::* part) {
        Enum value{};
        table_.choice(key, value);
        change(key, part, value);
    }

    void sprite(std::string_view key, std::string WorldLook::* part) {
        std::string name;
        if (keys_ == Keys::all) {
            table_.require(key);
        }
        table_.text(key, name);
        change(key, part, "terrain/" + name);
    }

    void sprites(std::string_view key, std::vector<std::string> WorldLook::* part) {
        std::vector<std::string> names;
        table_.texts(key, names);
        for (std::string& name : names) {
            name.insert(0, "terrain/");
        }
        change(key, part, std::move(names));
    }

    DataTable& table_;
    LookChanges& changes_;
    Keys keys_;
    const Repertoire& heard_;
};

void change_look(WorldLook& look, const LookChanges& changes) {
    for (const auto& change : changes) {
        change(look);
    }
}

/// Changes the world of that name, or adds it: as a copy of its `base`, which a mod's must have.
void read_world_look(const std::string& name, DataTable& table, std::vector<WorldLook>& worlds, Keys keys,
                     const Repertoire& heard) {
    const WorldLook* known = find_named(worlds, name);
    const WorldLook* base = table.named("base", worlds);
    if (known == nullptr && keys == Keys::some && !table.has("base")) {
        table.error("base", in_quotes(name) + " would be a new world, which needs a 'base' to start from" +
                                suggestion(name, names_in(worlds)));
    }
    const WorldLook* model = base != nullptr ? base : known;
    WorldLook look = model != nullptr ? *model : WorldLook{};
    look.name = name;
    if (base != nullptr) {
        look.opening = look.closing = ""; // they tell of another place
    }
    LookChanges changes;
    LookReader(table, changes, model != nullptr ? Keys::some : keys, heard).read();
    change_look(look, changes);
    read_colour(table, "banner", look.banner, Keys::some);
    table.text("opening", look.opening);
    table.text("closing", look.closing);
    (known != nullptr ? worlds[known - worlds.data()] : worlds.emplace_back()) = std::move(look);
}

void read_landmark_look(DataTable& table, LandmarkLook& look) {
    constexpr auto footings = name_list("floor", "ice", "mud", "water", "steel");
    table.text("sprite", look.sprite);
    look.sprite.insert(0, table.has("sprite") ? "landmarks/" : "");
    std::size_t footing = std::ranges::find(footings, name_of(look.on)) - footings.begin();
    table.one_of("on", footing, footings);
    look.on = *from_name<Surface>(footings[footing]);
    table.flag("repeats", look.repeats);
    read_colour(table, "glow", look.glow, Keys::some);
    table.number("glow_radius", look.glow_radius, {0.5F, 12});
}

void read_terrain_look(DataTable& table, TerrainLook& look) {
    read_colour(table, "colour", look.colour, Keys::some);
    read_colour(table, "pool", look.pool, Keys::some);
    read_colour(table, "crust", look.crust, Keys::some);
    read_colour(table, "glow", look.glow, Keys::some);
    for (const auto& [key, sprite] :
         {std::pair{"bed", &look.bed}, {"edge", &look.edge}, {"moving", &look.moving}}) {
        table.text(key, *sprite);
        sprite->insert(0, table.has(key) ? "terrain/" : "");
    }
    table.choice("stir", look.stir);
}

void read_palette(DataTable& table, SignalColours& signals, Keys keys) {
    read_colour(table, "player", signals.player, keys);
    read_colour(table, "enemy", signals.enemy, keys);
    read_colour(table, "warning", signals.warning, keys);
    read_colour(table, "good", signals.good, keys);
}

/// A mod can change their colours, but not the list, since settings and replays go by places in it.
void read_liveries(DataTable& all, std::vector<Livery>& liveries, Keys keys) {
    for (std::string& name : keys == Keys::all ? all.unread_keys() : std::vector<std::string>()) {
        liveries.push_back({std::move(name)});
    }
    for (Livery& livery : liveries) {
        all.with_table(livery.name, [&](DataTable& table) {
            for (std::size_t index = 0; index < livery.colours.size(); ++index) {
                read_colour(table, names_of(Palette{})[index], livery.colours[index], keys);
            }
        });
    }
    if (liveries.size() < most_seats) {
        all.source().error(all.place(), fmt::format("there must be {} liveries or more", most_seats));
    }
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

void read_looks_file(DataTable& file, Looks& looks, Keys keys, const Repertoire& heard) {
    const auto section = [&](DataTable& table, std::string_view key, const DataTable::Reader& read) {
        if (keys == Keys::all) {
            table.require(key);
        }
        table.with_table(key, read);
    };
    const auto each_in = [&](std::string_view key, auto read) {
        file.with_table(key, [&](DataTable& all) { all.each_table(read); });
    };
    each_in("worlds", [&](const std::string& name, DataTable& table) {
        if (looks.worlds.size() < most_worlds || find_named(looks.worlds, name) != nullptr) {
            read_world_look(name, table, looks.worlds, keys, heard);
        } else {
            table.source().error(table.place(), fmt::format("too many worlds: the limit is {}", most_worlds));
            table.skip_the_rest();
        }
    });
    if (looks.worlds.empty()) {
        file.error("worlds", "there is no world; add one, as a table [worlds.NAME]");
    }
    for (const Facet facet : all_facets) {
        each_in(heading_of(facet), [&](const std::string& name, DataTable& table) {
            LookReader(table, looks.variations[{facet, name}], Keys::some, heard).read();
        });
    }
    each_in("landmarks", [&](const std::string& name, DataTable& table) {
        read_landmark_look(
            table, looks.landmarks.try_emplace(name, LandmarkLook{"landmarks/" + name}).first->second);
    });
    each_in("terrain", [&](const std::string& name, DataTable& table) {
        read_terrain_look(table, looks.terrain[name]);
    });
    section(file, "palettes", [&](DataTable& all) {
        for (std::size_t index = 0; index < looks.palettes.size(); ++index) {
            section(all, names_of(Palette{})[index],
                    [&](DataTable& table) { read_palette(table, looks.palettes[index], keys); });
        }
    });
    section(file, "liveries", [&](DataTable& all) { read_liveries(all, looks.liveries, keys); });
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

WorldLook Looks::of(const Scene& scene) const {
    WorldLook look = world(scene.world);
    for (const auto& choice : scene.dressing.choices) {
        if (const auto found = variations.find(choice); found != variations.end()) {
            change_look(look, found->second);
        }
    }
    if (has_music(scene.dressing.music)) {
        look.music = look.boss_music = scene.dressing.music;
    }
    return look;
}

const KindLook& Looks::look_in(const ByKind& kinds, std::string_view name) {
    static const KindLook plain;
    const auto found = kinds.find(name);
    return found != kinds.end() ? found->second : plain;
}

std::optional<Looks> read_looks(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod) {
    Looks looks{.music = music_names(data_folder, mod)};
    Repertoire heard{looks.music};
    bool good = read_data_file(data_folder / "looks.toml", formats::data, diagnostics,
                               [&](DataTable& file) { read_looks_file(file, looks, Keys::all, heard); });
    if (const SourceFile* changes = find_named(mod.files, "looks.toml"); changes != nullptr && good) {
        heard.effects = effect_names(data_folder, mod);
        good = parse_data(changes->bytes, mod.path_of(changes->name), formats::data, diagnostics,
                          [&](DataTable& file) { read_looks_file(file, looks, Keys::some, heard); }) ==
               ReadResult::good;
    }
    return good ? std::optional(std::move(looks)) : std::nullopt;
}

Colour plan_colour(const WorldLook& look, Surface surface) {
    switch (surface) {
    case Surface::steel: return look.steel;
    case Surface::brick: return look.brick;
    case Surface::water: return mix(look.shallows, look.deep, 0.45F);
    case Surface::bush: return look.leaves;
    case Surface::mud: return look.mud;
    case Surface::ice: return look.ice;
    case Surface::gate: return platform::rgb(0xe0b230);
    case Surface::floor: break;
    }
    return mix(look.ground_dark, look.ground_light, 0.5F);
}

} // namespace ib::view
