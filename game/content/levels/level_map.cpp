#include "content/levels/level_map.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <array>
#include <bitset>

namespace ib {
namespace {

/// What each map character stands for.
std::map<std::string, std::string, std::less<>> legend_of(const Rules& rules) {
    std::map<std::string, std::string, std::less<>> legend{{std::string(1, player_letter), "player"}};
    const auto add = [&](const auto& kinds) {
        for (const auto& kind : kinds) {
            if (kind.letter != 0) {
                legend.emplace(std::string(1, kind.letter), kind.name);
            }
        }
    };
    add(rules.terrain);
    add(rules.enemies);
    add(rules.props);
    add(rules.pickups);
    return legend;
}

std::string unknown_character_message(std::string_view character, const Rules& rules) {
    if (trimmed(character).empty()) {
        return "a space or tab inside the map; use '.' for floor";
    }
    constexpr auto invisible =
        name_list("\u00ad", "\u200b", "\u200c", "\u200d", "\u200e", "\u2060", "\ufeff");
    if (std::find(invisible.begin(), invisible.end(), character) != invisible.end()) {
        return "an invisible character inside the map, as copying from the web can leave; delete it";
    }
    if (character == "…") {
        return "'…' is three dots joined by a word processor; type ... again in a text editor";
    }
    const std::string opening = "unknown map character " + in_quotes(character);
    std::string choices;
    for (const auto& [letter, name] : legend_of(rules)) {
        if (lower_case(letter) == lower_case(character)) {
            return fmt::format("{}; did you mean '{}' ({})?", opening, letter, name);
        }
        choices += ' ' + letter;
    }
    return opening + "; use one of:" + choices;
}

} // namespace

LevelMap::LevelMap(DataTable& file, const Rules& rules) : rules_(rules), place_(file.place_of("map")) {
    Source& source = file.source();
    const DataValue* map = file.take("map");
    if (map == nullptr || map->type != DataValue::Type::text) {
        file.error("map", "a level needs a 'map': rows of characters between two lines of '''");
        return;
    }
    add_rows(*map, source);
    if (rows_.empty()) {
        file.error("map", "the map is empty; draw it between the quotes");
        return;
    }
    check_characters(source);
    if (!check_shape(source)) {
        return;
    }
    letters_ = TileMap<char>(count_characters(rows_.front().text), static_cast<int>(rows_.size()));
    letters_.for_each_tile([&](Tile tile) { letters_[tile] = rows_[tile.y].text[tile.x]; });
}

void LevelMap::add_rows(const DataValue& text, const Source& source) {
    const std::string_view opening = source.text_at(text.place);
    const bool multiline = opening.starts_with("'''") || opening.starts_with(R"(""")");
    // TOML drops a line end that comes straight after the opening quotes.
    Place start = multiline && opening.size() == 3
                      ? Place{text.place.line + 1, 1}
                      : Place{text.place.line, text.place.column + (multiline ? 3 : 1)};
    bool verbatim = true;
    const std::string_view whole = text.text;
    const std::string_view drawn = trimmed(whole);
    for (const std::string_view line : split(whole, '\n')) {
        verbatim = verbatim && source.text_at(start).starts_with(line);
        const std::string_view row = trimmed(line);
        const bool inside = line.data() > drawn.data() && line.data() < drawn.data() + drawn.size();
        if ((!row.empty() || inside) && rows_.size() <= longest_map_side) {
            const int indent = row.empty() ? 0 : count_characters(line.substr(0, row.data() - line.data()));
            rows_.push_back({std::string(row),
                             verbatim ? Place{start.line, start.column + indent} : text.place, verbatim});
        }
        start = {start.line + 1, 1};
    }
}

void LevelMap::check_characters(Source& source) {
    std::bitset<256> known;
    for (const auto& [letter, name] : legend_of(rules_)) {
        known.set(static_cast<unsigned char>(letter[0]));
    }
    for (Tile tile; tile.y < static_cast<int>(rows_.size()); ++tile.y) {
        std::string_view rest = rows_[tile.y].text;
        std::string_view previous;
        for (tile.x = 0; !rest.empty() && !source.hopeless(); ++tile.x) {
            const std::string_view character = first_character(rest);
            if (character[0] == player_letter && ++players_ > 1) {
                source.error(place_of(tile), "a second 'P'; a level has one player");
            } else if ((character.size() > 1 || !known[static_cast<unsigned char>(character[0])]) &&
                       character != previous) {
                source.error(place_of(tile), unknown_character_message(character, rules_));
            }
            previous = character;
            rest.remove_prefix(character.size());
        }
    }
    if (players_ == 0 && rows_.size() <= longest_map_side && !source.hopeless()) {
        source.error(place_, "the map has no player; put a 'P' where the player starts");
    }
}

bool LevelMap::check_shape(Source& source) const {
    // The commonest width is taken to be the one that was meant.
    std::map<int, int> rows_of_width;
    int width = 0;
    for (const Row& row : rows_) {
        const int length = count_characters(row.text);
        if (length > 0 && ++rows_of_width[length] > rows_of_width[width]) {
            width = length;
        }
    }
    if (width > longest_map_side || rows_.size() > longest_map_side) {
        source.error(place_,
                     fmt::format("the map is too large: the limit is {0} by {0} tiles", longest_map_side));
        return false;
    }
    bool even = true;
    for (int y = 0; y < static_cast<int>(rows_.size()); ++y) {
        if (const int length = count_characters(rows_[y].text); length != width) {
            even = false;
            source.error(place_of({std::min(length, width), y}),
                         length == 0 ? "a blank line inside the map; remove it"
                                     : fmt::format("ragged map: this row is {} tiles wide, but others are "
                                                   "{}; make all rows the same length",
                                                   length, width));
        }
    }
    return even;
}

Place LevelMap::place_of(Tile tile) const {
    if (tile.y < 0 || tile.y >= static_cast<int>(rows_.size())) {
        return place_;
    }
    const Row& row = rows_[tile.y];
    return {row.place.line, row.place.column + (row.verbatim ? tile.x : 0)};
}

TerrainId ground_amid(const TileMap<char>& letters, Tile tile, const Rules& rules) {
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
        const char before = letters.value_or(tile - step, 0);
        const TerrainKind* belt = find_lettered(rules.terrain, before);
        if (belt != nullptr && dot(belt->flow.carried(), corner_of(step)) != 0 && !belt->stops_tanks &&
            !belt->hurts() && letters.value_or(tile + step, 0) == before) {
            return terrain_id(rules, belt->name);
        }
    }
    const char beside = letters.value_or(tile + Tile{-1, 0}, 0);
    const TerrainKind* ground = find_lettered(rules.terrain, beside);
    const bool surrounded = letters.value_or(tile + Tile{1, 0}, 0) == beside &&
                            letters.value_or(tile + Tile{0, -1}, 0) == beside &&
                            letters.value_or(tile + Tile{0, 1}, 0) == beside;
    const bool extends = surrounded && ground != nullptr && !ground->stops_tanks && !ground->hurts();
    return terrain_id(rules, extends ? std::string_view(ground->name) : "floor");
}

TerrainId ground_under(const TileMap<char>& letters, Tile tile, const Rules& rules) {
    const TerrainKind* ground = find_lettered(rules.terrain, letters[tile]);
    return ground != nullptr ? static_cast<TerrainId>(ground - rules.terrain.data())
                             : ground_amid(letters, tile, rules);
}

void LevelMap::fill_in(Level& level) const {
    level.terrain = TileMap<TerrainId>(letters_.width(), letters_.height());
    letters_.for_each_tile([&](Tile tile) {
        level.terrain[tile] = ground_under(letters_, tile, rules_);
        if (letters_[tile] == rules_.terrain[level.terrain[tile]].letter) {
            return;
        }
        if (letters_[tile] == player_letter) {
            level.start = tile;
        } else if (const PropKind* prop = find_lettered(rules_.props, letters_[tile])) {
            level.props.push_back({prop->name, tile});
        } else if (const PickupKind* pickup = find_lettered(rules_.pickups, letters_[tile])) {
            level.pickups.push_back({pickup->name, tile});
        }
    });
}

void LevelMap::for_each_enemy(const std::function<void(const TankKind&, Tile)>& place) const {
    std::array<const TankKind*, 256> kinds{};
    for (std::size_t letter = 0; letter < kinds.size(); ++letter) {
        kinds[letter] = find_lettered(rules_.enemies, static_cast<char>(letter));
    }
    letters_.for_each_tile([&](Tile tile) {
        if (const TankKind* kind = kinds[static_cast<unsigned char>(letters_[tile])]) {
            place(*kind, tile);
        }
    });
}

std::optional<Tile> LevelTiles::one(DataTable& table, std::string_view key, int size) {
    const DataValue* pair = table.take(key);
    if (!table.require(key)) {
        all_good_ = false;
        return std::nullopt;
    }
    const auto tile = read(*pair, key, size, table.source());
    if (tile) {
        named_[*tile] = pair->place;
    }
    return tile;
}

std::vector<Tile> LevelTiles::list(DataTable& table, std::string_view key) {
    std::vector<Tile> tiles;
    const DataValue* pairs = table.take(key);
    if (pairs == nullptr) {
        return tiles;
    }
    if (pairs->type != DataValue::Type::list ||
        (!pairs->items.empty() && pairs->items[0].type != DataValue::Type::list)) {
        table.error(key, in_quotes(key) + " must be a list of tiles, such as [[3, 2], [8, 2]]");
        all_good_ = false;
        return tiles;
    }
    for (const DataValue& pair : pairs->items) {
        if (const auto tile = read(pair, key, 1, table.source())) {
            tiles.push_back(*tile);
        }
    }
    return tiles;
}

std::optional<TileBlock> LevelTiles::rectangle(DataTable& table) {
    const auto from = one(table, "from");
    const auto to = table.take("to") != nullptr ? one(table, "to") : from;
    return from && to ? std::optional(tiles_between(*from, *to)) : std::nullopt;
}

bool LevelTiles::check_fit(Tile tile, int size, Place place, Source& source) {
    const bool starts_inside = tile.x >= 0 && tile.y >= 0 && tile.x < map_.width() && tile.y < map_.height();
    if (starts_inside && tile.x + size <= map_.width() && tile.y + size <= map_.height()) {
        return true;
    }
    if (starts_inside) {
        source.error(
            place,
            fmt::format("this tank covers {0} by {0} tiles, and reaches outside the map; move it up or left",
                        size));
    } else if (map_.is_rectangle()) {
        source.error(
            place,
            fmt::format("this tile is outside the map; columns run from 0 to {}, and rows from 0 to {}",
                        map_.width() - 1, map_.height() - 1));
    }
    all_good_ = false;
    return false;
}

Place LevelTiles::place_of(Tile tile) const {
    const auto found = named_.find(tile);
    return found != named_.end() ? found->second : map_.place_of(tile);
}

std::optional<Tile> LevelTiles::read(const DataValue& pair, std::string_view key, int size, Source& source) {
    const auto is_whole = [](const DataValue& value) {
        return value.type == DataValue::Type::number && value.number == std::floor(value.number);
    };
    if (pair.type != DataValue::Type::list || pair.items.size() != 2 || !is_whole(pair.items[0]) ||
        !is_whole(pair.items[1])) {
        source.error(pair.place, "a tile in " + in_quotes(key) + " must be two whole numbers, [column, row]");
        all_good_ = false;
        return std::nullopt;
    }
    const auto coordinate = [&](std::size_t index) {
        return static_cast<int>(std::clamp<double>(pair.items[index].number, -1, longest_map_side));
    };
    const Tile tile{coordinate(0), coordinate(1)};
    return check_fit(tile, size, pair.place, source) ? std::optional(tile) : std::nullopt;
}

} // namespace ib
