#include "base/core/text.hpp"
#include "client/screens/editor/parts.hpp"
#include "client/screens/editor/story_rows.hpp"

#include <fmt/format.h>

namespace ib::client::editing {
namespace {

using editor::Node;
using editor::Part;
using editor::Verb;

/// An action that is offered ready made, in place of its bare verb.
struct Preset {
    std::string_view name;
    std::string_view verb;
    std::string_view value;
};
constexpr std::array presets{Preset{"shut", "terrain", "steel"}, Preset{"open", "terrain", "floor"},
                             Preset{"flood", "terrain", "water"}, Preset{"win", "outcome", "won"},
                             Preset{"lose", "outcome", "lost"}};

std::string verb_in_words(const Words& words, std::string_view verb) {
    return words.phrase_or("editor_verb." + std::string(verb), verb);
}

std::string name_of_action(const Words& words, const Node& action) {
    const std::string_view verb = verb_of(action).name;
    const auto* preset = std::ranges::find_if(presets, [&](const Preset& one) {
        return one.verb == verb && one.value == name_under(action, verb);
    });
    return verb_in_words(words, preset != presets.end() ? preset->name : verb);
}

bool is_extra(const Node& condition) {
    return editor::is_extra_of_a_condition(condition.key);
}

/// Asks for as much as it takes to add a condition or an action.
void begin_clause(EditorState& state, Part part, const Verb& verb, std::string_view value) {
    const Address address{part, (part.action < 0 ? "when." : "") + std::string(verb.name)};
    const LevelKey& key = key_at(state.draft().file, address);
    if (verb.name == "terrain") {
        state.editor.ask(part, {std::string(verb.needs)});
        state.editor.take_ink(value.empty() ? state.editor.ink()
                                            : Ink{Ink::Sort::terrain, std::string(value)});
    } else if (!verb.needs.empty()) {
        state.editor.ask(part, {address.key, std::string(verb.needs)});
    } else if (!value.empty()) {
        write_key(state, address, editor::text_node(value));
    } else if (key.holds == LevelKey::Holds::number || key.holds == LevelKey::Holds::whole) {
        write_key(state, address, editor::number_node(verb.first));
    } else {
        ask_for(state, address);
    }
}

/// Conditions for a trigger, and actions for an action.
void offer_clauses(EditorState& state, Part part) {
    Menu menu{state.words(part.action < 0 ? "editor.when" : "editor.do")};
    menu.columns = 2;
    const auto offer = [&](std::string_view name, const Verb& verb, std::string_view value) {
        menu.options.push_back({verb_in_words(state.words, name),
                                state.words("editor_about." + std::string(name)),
                                [&state, part, &verb, value] { begin_clause(state, part, verb, value); }});
    };
    for (const Verb& verb : part.action < 0 ? editor::condition_verbs() : editor::action_verbs()) {
        for (const Preset& preset : presets) {
            if (preset.verb == verb.name) {
                offer(preset.name, verb, preset.value);
            }
        }
        if (verb.name != "outcome" &&
            value_at(state.draft().file, {part, "when." + std::string(verb.name)}) == nullptr) {
            offer(verb.name, verb, "");
        }
    }
    state.offer(std::move(menu));
}

/// Buttons that remove it and, if it is one of `count`, move it up and down.
std::vector<SideButton> buttons_for(EditorState& state, const Address& address, std::size_t count = 1) {
    std::vector<SideButton> buttons;
    const Part part = address.part;
    const int index = part.action >= 0 ? part.action : part.trigger;
    for (const int step : {-1, 1}) {
        const auto move = [&state, part, step] {
            Part moved = part;
            if (state.editor.edit([&](Draft& draft) { moved = reorder(draft, part, step); })) {
                state.editor.open({moved});
            }
        };
        if (count > 1) {
            const bool can = index + step >= 0 && std::cmp_less(index + step, count);
            buttons.push_back({step < 0 ? "earlier" : "later", can ? std::function<void()>(move) : nullptr});
        }
    }
    buttons.push_back({"remove", [&state, address] {
                           state.editor.open(address);
                           state.editor.erase_selection();
                       }});
    return buttons;
}

/// The row that names a condition, an action or a thing. A click opens it, or goes back to `outer`.
void show_heading(Panel& panel, const Address& address, bool open, const std::string& label,
                  const std::string& detail, Part outer) {
    EditorState& state = panel.state;
    panel.action(
        label, [&state, to = open ? Address{outer} : address] { state.editor.open(to); }, open,
        open ? "" : detail);
}

void show_condition(Panel& panel, int trigger, const Node& condition) {
    EditorState& state = panel.state;
    const std::string name(split(condition.key, '.').front());
    const Address address{{trigger}, "when." + name};
    const Verb* verb = find_named(editor::condition_verbs(), name);
    if (verb == nullptr) {
        panel.beside(buttons_for(state, address));
        panel.action(verb_in_words(panel.words, name), [] {});
        panel.tip({{verb_in_words(panel.words, name)}}, panel.words("editor_about.nested"));
        show_as_typed(panel, condition);
        return;
    }
    const Address opened = state.editor.opened();
    const bool open = opened == address || std::ranges::any_of(verb->extras, [&](std::string_view extra) {
                          return opened.key == "when." + std::string(extra);
                      });
    panel.beside(open ? buttons_for(state, address) : std::vector<SideButton>{});
    show_heading(panel, address, open, verb_in_words(panel.words, name), value_in_words(state, address),
                 {trigger});
    if (open) {
        panel.indent(1);
        show_key(panel, address, false);
        for (const std::string_view extra : verb->extras) {
            show_key(panel, {{trigger}, "when." + std::string(extra)});
        }
        panel.indent(-1);
        panel.keep_in_sight();
    }
}

/// Of an action, or of a thing that it brings.
void show_keys(Panel& panel, Part part, std::initializer_list<std::string_view> needed) {
    const Node& file = panel.state.draft().file;
    for (const std::string& key : keys_for(file, part)) {
        if (key_at(file, {part}).find(key) == nullptr) {
            show_as_typed(panel, *value_at(file, {part, key}));
        } else {
            show_key(panel, {part, key}, std::ranges::count(needed, key) == 0);
        }
    }
    panel.keep_in_sight();
}

void show_things(Panel& panel, Part action, std::string_view verb) {
    EditorState& state = panel.state;
    const std::size_t count = listed(*table_at(state.draft().file, action), verb).size();
    for (Part part{action.trigger, action.action, 0}; std::cmp_less(part.thing, count); ++part.thing) {
        const bool open = state.editor.opened().part == part;
        panel.beside(open ? buttons_for(state, {part}) : std::vector<SideButton>{});
        show_heading(panel, {part}, open, value_in_words(state, {part, "kind"}),
                     value_in_words(state, {part, "tag"}), action);
        if (open) {
            show_keys(panel, part, {"kind", "at"});
        }
    }
    const Address more{action, std::string(verb)};
    const bool placing = state.editor.errand() && state.editor.errand()->address() == more;
    panel.action(
        panel.words(placing ? "editor.done" : "editor.place_more"),
        [&state, more, placing] { placing ? state.editor.interrupt() : ask_for(state, more); }, placing);
    if (state.editor.opened().part == action) {
        panel.keep_in_sight();
    }
}

void show_action(Panel& panel, Part part, std::span<const Node> steps) {
    EditorState& state = panel.state;
    const Node& action = steps[part.action];
    const Verb& verb = verb_of(action);
    const bool open = state.editor.opened().part.action == part.action;
    const std::string label = name_of_action(panel.words, action);
    const bool preset = label != verb_in_words(panel.words, verb.name);
    const std::string shown(preset ? (verb.needs.empty() ? "reason" : verb.needs) : verb.name);
    panel.beside(open ? buttons_for(state, {part}, steps.size()) : std::vector<SideButton>{});
    show_heading(panel, {part}, open, label, value_in_words(state, {part, shown}), {part.trigger});
    if (open) {
        panel.indent(1);
        editor::ink_sort_for(verb.name) ? show_things(panel, part, verb.name)
                                        : show_keys(panel, part, {verb.name, verb.needs, "at", "seconds"});
        panel.indent(-1);
    }
}

void chain_a_trigger(EditorState& state, int after) {
    const Address next{{static_cast<int>(state.story().plots.size())}, "when.since"};
    state.editor.edit([&](Draft& draft) {
        put(draft, next, editor::text_node(cue_for(draft, editor::reach(draft, {after}))));
    });
    state.editor.open({next.part});
    state.trigger_scroll = {};
    state.just_chained = true;
}

void show_trigger(Panel& panel, int index) {
    EditorState& state = panel.state;
    const Words& words = panel.words;
    const Node& trigger = *editor::table_at(state.draft().file, {index});
    panel.beside(buttons_for(state, {{index}}, state.story().plots.size()));
    panel.back(title_of_trigger(state, index), [&state] { state.editor.open({}); });

    panel.caption(words("editor.when"), cause_colour);
    const std::vector<Node> conditions = conditions_of(trigger);
    for (const Node& condition : conditions) {
        if (!is_extra(condition)) {
            show_condition(panel, index, condition);
        }
    }
    if (conditions.empty()) {
        panel.remark(words("editor.start"));
    }
    panel.add(words("editor.add_condition"), [&state, index] { offer_clauses(state, {index}); });

    panel.caption(words("editor.do"), effect_colour);
    const std::span<const Node> steps = listed(trigger, "do");
    Part part{index, 0};
    for (; part.action < std::ssize(steps); ++part.action) {
        show_action(panel, part, steps);
    }
    for (const Node& item : trigger.items) {
        if (item.key.starts_with("do.")) {
            show_as_typed(panel, item);
        }
    }
    if (std::exchange(state.just_chained, false)) {
        panel.gui.focus_next();
    }
    panel.add(words("editor.add_action"), [&state, part] { offer_clauses(state, part); });

    panel.caption(words("editor.then"), chain_colour);
    panel.add(words("editor.chain"), [&state, index] { chain_a_trigger(state, index); });
    panel.tip({{words("editor.chain")}}, words("editor_about.chain"));
    if (find(trigger, "every") == nullptr) {
        show_key(panel, {{index}, "repeat"});
    }
    show_key(panel, {{index}, "every"});
    show_key(panel, {{index}, "name"});
}

/// What it waits for, and what it does.
std::pair<std::string, std::string> summary_of(const EditorState& state, const Node& trigger, int index) {
    std::vector<std::string> causes;
    for (const Node& condition : conditions_of(trigger)) {
        const std::string name(split(condition.key, '.').front());
        const bool plain = find_named(editor::condition_verbs(), name) != nullptr && name != "enter";
        const std::string value = plain ? value_in_words(state, {{index}, "when." + name}) : "";
        if (name == "after" || name == "since") {
            causes.push_back(state.words("editor.in_short_" + name, {{"value", value}}));
        } else if (!is_extra(condition)) {
            causes.push_back(verb_in_words(state.words, name) + (plain ? ": " + value : ""));
        }
    }
    std::vector<std::string> effects;
    for (const Node& action : listed(trigger, "do")) {
        effects.push_back(name_of_action(state.words, action));
    }
    return {causes.empty() ? state.words("editor.start") : fmt::format("{}", fmt::join(causes, " + ")),
            effects.empty() ? "—" : fmt::format("{}", fmt::join(effects, " · "))};
}

void show_listed(Panel& panel, Rect box, const Node& trigger, int index) {
    EditorState& state = panel.state;
    const editor::Document& document = state.editor.document;
    const Touch touch = tile_face(panel.gui, box);
    if (touch.activated) {
        state.later([&state, index] { state.go_to_trigger(index); });
    }
    state.glanced = touch.focused ? index : state.glanced;
    const bool flawed = std::ranges::any_of(document.problems(), [&](const Flaw& flaw) {
        return flaw.place && document.trigger_in(flaw) == index;
    });
    const auto [cause, effect] = summary_of(state, trigger, index);
    Pen& pen = panel.gui.pen();
    box = padded(box, space::tight, 3);
    pen.text(cut_left(box, 26, space::tight), std::to_string(index + 1),
             strong_type.in(flawed ? colours::danger : cause_colour).centred().elided());
    pen.text(row_of(box, 0, 2), cause, strong_type.sized(13).elided());
    pen.text(row_of(box, 1, 2), effect, small_type.sized(13).in(colours::muted).elided());
}

} // namespace

void show_triggers(Panel& panel) {
    EditorState& state = panel.state;
    if (const int open = state.editor.opened().part.trigger; open >= 0) {
        show_trigger(panel, open);
        return;
    }
    const std::span<const Node> triggers = listed(state.draft().file, "trigger");
    const int count = static_cast<int>(triggers.size());
    panel.add(panel.words("editor.add_trigger"), [&state, count] {
        state.editor.edit([count](Draft& draft) { editor::reach(draft, {count}); });
        state.editor.open({{count}});
        offer_clauses(state, {count});
    });
    if (triggers.empty()) {
        panel.remark(panel.words("editor_about.triggers"));
    }
    for (int index = 0; index < count; ++index) {
        if (const std::optional<Rect> box = panel.row(40)) {
            show_listed(panel, *box, triggers[index], index);
        }
    }
}

void show_menu(Panel& panel) {
    EditorState& state = panel.state;
    const Menu& menu = *state.menu;
    panel.back(menu.title, [&state] { state.menu.reset(); });
    std::optional<Rect> row;
    for (int index = 0; const Menu::Option& option : menu.options) {
        const int column = index++ % menu.columns;
        row = column == 0 ? panel.row(menu.columns > 1 ? 34 : 27) : row;
        if (!row) {
            continue;
        }
        const Rect box = column_of(*row, column, menu.columns, 3);
        if (tile_face(panel.gui, box).activated) {
            state.later([&state, choose = option.choose] {
                state.menu.reset();
                choose();
            });
        }
        const TextStyle style = menu.columns > 1 ? strong_type.sized(13).centred() : strong_type.elided();
        panel.gui.pen().text(padded(box, menu.columns > 1 ? 2 : space::small), option.label, style);
        if (!option.help.empty()) {
            offer_tip(panel.gui, state, box, {{option.label}}, option.help);
        }
    }
}

} // namespace ib::client::editing
