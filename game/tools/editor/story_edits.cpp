#include "tools/editor/story_edits.hpp"

#include "base/core/text.hpp"
#include "tools/editor/handles.hpp"

#include <set>

namespace ib::editor {
namespace {

constexpr double first_time_to_last = 30;
constexpr auto call_signs = name_list("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf",
                                      "hotel", "india", "juliet", "kilo", "lima");

/// Like `set`, but a new key goes before `do`, and a name before all.
void set_in_order(Node& table, std::string_view path, Node value) {
    const std::size_t before = table.items.size();
    set(table, path, std::move(value));
    if (table.items.size() > before) {
        const auto last = table.items.end() - 1;
        const bool leads = path == "name";
        std::rotate(leads ? table.items.begin()
                          : std::ranges::find(table.items.begin(), last, "do", &Node::key),
                    last, table.items.end());
    }
}

void change_tables(Node& parent, std::string_view key,
                   const std::function<void(std::vector<Node>&)>& change) {
    std::vector<Node> tables = tables_in(parent, key);
    change(tables);
    set_tables(parent, key, std::move(tables));
}

Node& reach_into(Node& parent, std::string_view key, int index) {
    if (index == std::ssize(listed(parent, key))) {
        change_tables(parent, key, [](std::vector<Node>& tables) { tables.emplace_back(); });
    }
    return listed(parent, key)[index];
}

/// Changes the list that a table stands in, given its index there.
void change_list(Draft& draft, Part part, const std::function<void(std::vector<Node>&, int)>& change) {
    const auto within = [&](Part outer, std::string_view key, int index) {
        change_tables(reach(draft, outer), key, [&](std::vector<Node>& tables) { change(tables, index); });
    };
    if (const Part action{part.trigger, part.action}; part.thing >= 0) {
        within(action, verb_of(reach(draft, action)).name, part.thing);
    } else {
        part.action >= 0 ? within({part.trigger}, "do", part.action) : within({}, "trigger", part.trigger);
    }
}

/// Every tag, or every cue, that is asked for.
std::set<std::string> names_used(const Draft& draft, Means means) {
    std::set<std::string> names;
    visit_keys(draft.file, level_keys(), [&](const Node& table, const Node& value, const LevelKey& key) {
        if (meaning_of(key) == means) {
            names.insert(name_under(table, value.key));
        }
    });
    return names;
}

void rename_uses(Draft& draft, Means means, const std::string& old, std::string_view name) {
    visit_keys(draft.file, level_keys(), [&](Node& table, const Node& value, const LevelKey& key) {
        if (meaning_of(key) == means && name_under(table, value.key) == old) {
            set(table, value.key, text_node(name));
        }
    });
}

/// Drops the keys that have lost their meaning, and adds those that a new goal needs.
void mend(Draft& draft, Part part) {
    Node& table = reach(draft, part);
    if (part.trigger >= 0 && part.action < 0) {
        for (const std::string extra : {"who", "count", "of", "weapon", "with", "without"}) {
            const auto takes_it = [&](const Verb& verb) {
                return std::ranges::count(verb.extras, extra) > 0 &&
                       find(table, "when." + std::string(verb.name)) != nullptr;
            };
            if (std::ranges::none_of(condition_verbs(), takes_it)) {
                unset(table, "when." + extra);
            }
        }
    } else if (part.action >= 0 && part.thing < 0) {
        for (const auto& [key, first] : {std::pair{"at", tile_node(draft.start)},
                                         {"seconds", number_node(first_time_to_last)},
                                         {"reason", Node{}}}) {
            if (!goes_with(table, key)) {
                unset(table, key);
            } else if (find(table, key) == nullptr && first.form != Node::Form::table) {
                set(table, key, first);
            }
        }
    }
}

/// A thing has one tag, so a group can take in only one that is relied on. Empty if it holds more.
std::string tag_for_group(const Draft& draft, const std::vector<Bearer>& bearers) {
    const std::set<std::string> used = names_used(draft, Means::tag);
    std::string tag;
    for (const Bearer& bearer : bearers) {
        const bool relied_on = !bearer.tag.empty() && used.contains(bearer.tag);
        if (relied_on && !tag.empty() && tag != bearer.tag && used.contains(tag)) {
            return "";
        }
        tag = relied_on || tag.empty() ? bearer.tag : tag;
    }
    return tag.empty() ? fresh_tag(draft, bearers.front().ink.kind) : tag;
}

std::optional<Snag> answer_with_tag(Draft& draft, const Address& address, const std::string& key,
                                    Area pointed) {
    if (key == "pressed" && pointed.from == pointed.to && !handle_at(draft, pointed.from, 0)) {
        draw(draft, {Ink::Sort::lone_switch}, {{pointed.from}});
    }
    const std::vector<Bearer> bearers = bearers_for(draft, key, pointed);
    if (bearers.empty()) {
        if ((key != "who" && key != "move") || !pointed.contains(draft.start)) {
            return Snag::nothing_there;
        }
        key == "who" ? take_out(draft, address) : put(draft, address, text_node("player"));
        return std::nullopt;
    }
    put(draft, address, text_node(""));
    const std::string tag = tag_for_group(draft, bearers);
    if (tag.empty()) {
        return Snag::mixed_tags;
    }
    for (const Bearer& bearer : bearers) {
        const Part* part = std::get_if<Part>(&bearer.owner);
        Node& table =
            part != nullptr ? reach(draft, *part) : draft.things[std::get<std::size_t>(bearer.owner)].table;
        if (bearer.tag != tag) {
            set(table, "tag", text_node(tag));
        }
        if (key == "wake" && part == nullptr) {
            set(table, "asleep", flag_node(true));
        }
    }
    put(draft, address, text_node(tag));
    return std::nullopt;
}

/// It takes the place of any on its tile, and joins the group of the one before.
void bring(Node& action, std::string_view key, Tile at, const Ink& ink) {
    change_tables(action, key, [&](std::vector<Node>& things) {
        Node thing;
        set(thing, "kind", text_node(ink.kind));
        set(thing, "at", tile_node(at));
        if (const Node* tag = things.empty() ? nullptr : find(things.back(), "tag")) {
            set(thing, "tag", text_node(text_of(*tag)));
        }
        std::erase_if(things, [&](const Node& other) { return tile_of(*find(other, "at")) == at; });
        things.push_back(std::move(thing));
    });
}

/// How well a thing suits a key: the higher the better, and 0 for not at all.
int fitness(const Bearer& bearer, std::string_view key) {
    const auto among = [&](std::initializer_list<std::string_view> keys) {
        return key == "target" || std::ranges::count(keys, key) > 0;
    };
    switch (bearer.ink.sort) {
    case Ink::Sort::pickup: return among({"taken"}) ? 1 : 0;
    case Ink::Sort::lone_switch: return among({"pressed", "reset"}) ? 1 : 0;
    case Ink::Sort::prop: return among({"destroyed", "destroy", "who"}) ? 2 : 0;
    default:
        return among({"destroyed", "destroy", "who", "wake", "send", "move"}) ? (bearer.ally ? 3 : 4) : 0;
    }
}

/// Each corner stays the corner that it was, so that what was typed changes as little as it can.
void move_corner(Node& corner, Area from, Area to) {
    const Tile tile = tile_of(corner);
    assign(corner, tile_node({tile.x == from.from.x ? to.from.x : to.to.x,
                              tile.y == from.from.y ? to.from.y : to.to.y}));
}

/// Whom a click on that one means: itself, and if it has no tag yet, all that come with it.
std::vector<Bearer> company_of(const Draft& draft, const Bearer& clicked) {
    const Part* own = std::get_if<Part>(&clicked.owner);
    if (own == nullptr || !clicked.tag.empty()) {
        return {clicked};
    }
    std::vector<Bearer> company = bearers_in(draft);
    std::erase_if(company, [&](const Bearer& other) {
        const Part* part = std::get_if<Part>(&other.owner);
        return part == nullptr || part->trigger != own->trigger || part->action != own->action ||
               !other.tag.empty();
    });
    return company;
}

} // namespace

Node& reach(Draft& draft, Part part) {
    Node& trigger = part.trigger < 0 ? draft.file : reach_into(draft.file, "trigger", part.trigger);
    Node& action = part.action < 0 ? trigger : reach_into(trigger, "do", part.action);
    return part.thing < 0 ? action : reach_into(action, verb_of(action).name, part.thing);
}

void put(Draft& draft, const Address& address, Node value) {
    Node& table = reach(draft, address.part);
    if (address.key == "tag") {
        retag(draft, table, text_of(value));
        return;
    }
    if (const std::string old = name_under(table, "name"); address.key == "name" && !old.empty()) {
        rename_uses(draft, Means::cue, old, text_of(value));
    }
    address.part.trigger < 0 ? set(table, address.key, std::move(value))
                             : set_in_order(table, address.key, std::move(value));
    mend(draft, address.part);
}

void take_out(Draft& draft, const Address& address) {
    if (!address.key.empty()) {
        unset(reach(draft, address.part), address.key);
        mend(draft, address.part);
        return;
    }
    bool emptied = false;
    change_list(draft, address.part, [&](std::vector<Node>& tables, int index) {
        tables.erase(tables.begin() + index);
        emptied = tables.empty();
    });
    if (emptied && address.part.thing >= 0) {
        take_out(draft, {{address.part.trigger, address.part.action}});
    }
}

Part reorder(Draft& draft, Part part, int step) {
    change_list(draft, part, [&](std::vector<Node>& tables, int index) {
        std::swap(tables[index], tables.at(index + step));
    });
    (part.action >= 0 ? part.action : part.trigger) += step;
    return part;
}

bool suits(const Bearer& bearer, std::string_view key) {
    return fitness(bearer, key) > 0;
}

std::vector<Bearer> bearers_for(const Draft& draft, std::string_view key, Area pointed) {
    std::vector<Bearer> bearers = bearers_in(draft);
    std::erase_if(bearers, [&](const Bearer& bearer) { return !bearer.area.overlaps(pointed); });
    int best = 1;
    for (const Bearer& bearer : bearers) {
        best = std::max(best, fitness(bearer, key));
    }
    std::erase_if(bearers, [&](const Bearer& bearer) { return fitness(bearer, key) < best; });
    return pointed.from == pointed.to && !bearers.empty() ? company_of(draft, bearers.front()) : bearers;
}

std::optional<Snag> answer(Draft& draft, const Address& address, Area pointed, const Ink& ink) {
    const LevelKey& key = key_at(draft.file, address);
    Node& table = reach(draft, address.part);
    const Means means = meaning_of(key);
    if (means == Means::tag) {
        return answer_with_tag(draft, address, key.name, pointed);
    }
    if (means == Means::things) {
        bring(table, address.key, pointed.from, ink);
    } else if (means == Means::route) {
        std::vector<Tile> route = tiles_of(find(table, address.key));
        route.push_back(pointed.from);
        set_tiles(table, address.key, route);
    } else if (means == Means::tile) {
        put(draft, address, tile_node(pointed.from));
    } else if (key.holds == LevelKey::Holds::tiles) {
        put(draft, address,
            {.form = Node::Form::list, .items = {tile_node(pointed.from), tile_node(pointed.to)}});
    } else {
        if (find(table, "terrain") == nullptr) {
            set(table, "terrain", text_node(ink.kind));
        }
        set_area(table, address.key, pointed);
    }
    return std::nullopt;
}

void retag(Draft& draft, Node& table, std::string_view tag) {
    const std::string old = name_under(table, "tag");
    tag.empty() ? unset(table, "tag") : set(table, "tag", text_node(tag));
    if (!old.empty() && !tag.empty() && std::ranges::count(bearers_in(draft), old, &Bearer::tag) == 0) {
        rename_uses(draft, Means::tag, old, tag);
    }
}

std::string cue_for(Draft& draft, Node& table) {
    if (const Node* name = find(table, "name")) {
        return text_of(*name);
    }
    const StoryMap story = story_map_of(draft);
    const std::set<std::string> used = names_used(draft, Means::cue);
    for (std::size_t number = 0;; ++number) {
        const std::size_t round = number / call_signs.size();
        std::string name(call_signs[number % call_signs.size()]);
        name += round > 0 ? ' ' + std::to_string(round + 1) : "";
        if (!story.cues.contains(name) && !used.contains(name)) {
            set_in_order(table, "name", text_node(name));
            return name;
        }
    }
}

void move_story(Node& file, const std::function<Area(Area)>& moved) {
    const auto move_value = [&](Node& table, Node& value, const LevelKey& key) {
        if (const std::optional<Area> area = area_under(table, value, key)) {
            const Area to = moved(*area);
            const auto other = std::ranges::find(table.items, "to", &Node::key);
            for (Node& corner :
                 key.holds == LevelKey::Holds::tiles ? std::span(value.items) : std::span(&value, 1)) {
                move_corner(corner, *area, to);
            }
            if (key.name == "from" && other != table.items.end()) {
                move_corner(*other, *area, to);
            }
        } else if (meaning_of(key) == Means::route) {
            for (Node& point : value.items) {
                assign(point, tile_node(moved(Area::square(tile_of(point), 1)).from));
            }
        }
    };
    for (Node& item : file.items) {
        const LevelKey* key = key_within(level_keys(), item.key);
        const std::string_view table = split(item.key, '.').front();
        if (key != nullptr && (table == "trigger" || table == "challenge")) {
            visit_keys(item, *key, move_value);
        }
    }
    if (const Node* marker = find(file, "objective.marker")) {
        set(file, "objective.marker", tile_node(moved(Area::square(tile_of(*marker), 1)).from));
    }
}

} // namespace ib::editor
