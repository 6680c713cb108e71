#include "client/screens/editor/story_rows.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "tools/editor/toml/rewrite.hpp"

#include <fmt/format.h>

namespace ib::client::editing {
namespace {

using editor::meaning_of;
using editor::Means;
using editor::Node;
using editor::text_node;
using Holds = LevelKey::Holds;

std::string label_of(const Words& words, const LevelKey& key) {
    const std::string by_meaning = "editor_field." + std::string(name_of(meaning_of(key)));
    return words.phrase_or("editor_field." + key.name,
                           words.phrase_or("editor_key." + key.name, words.phrase_or(by_meaning, key.name)));
}

/// The first of these tables that has a phrase for it.
std::string choice_in_words(const Words& words, const std::string& name) {
    for (const char* table : {"goal.", "trick.", "editor_value.", "tank.", "kit."}) {
        if (std::string phrase = words.phrase_or(table + name, ""); !phrase.empty()) {
            return phrase;
        }
    }
    return name;
}

/// Empty for a key that is not chosen from a list of names.
std::vector<std::string> choices_for(const EditorState& state, const Address& address, const LevelKey& key) {
    const Rules& rules = *state.draft().rules;
    std::vector<std::string> names = key.choices;
    std::erase(names, name_of(Goal::defend)); // a base stands from the start
    std::erase(names, name_of(Goal::versus)); // and so do sides
    if (meaning_of(key) == Means::music && rules.wardrobe) {
        names = rules.wardrobe->music;
    } else if (meaning_of(key) == Means::terrain) {
        std::ranges::transform(rules.terrain, std::back_inserter(names), &TerrainKind::name);
    } else if (meaning_of(key) == Means::kind) {
        const auto sort = editor::ink_sort_for(key_at(state.draft().file, {address.part}).name);
        for (const Ink& ink : thing_inks(rules, *sort)) {
            names.push_back(ink.kind);
        }
    }
    return names;
}

/// Every other trigger, and every wave and gate.
Menu cue_menu(EditorState& state, const Address& address) {
    Menu menu;
    const auto offer = [&](std::string label, const std::function<Node&(Draft&)>& table) {
        menu.options.push_back({std::move(label), "", [&state, address, table] {
                                    state.editor.edit([&](Draft& draft) {
                                        put(draft, address, text_node(cue_for(draft, table(draft))));
                                    });
                                    state.editor.open(address);
                                }});
    };
    for (int index = 0; index < std::ssize(state.story().plots); ++index) {
        if (index != address.part.trigger) {
            offer(title_of_trigger(state, index),
                  [index](Draft& draft) -> Node& { return editor::reach(draft, {index}); });
        }
    }
    for (int index = 0; index < std::ssize(state.draft().waves); ++index) {
        offer(state.words("hud.wave", {{"wave", index + 1}}),
              [index](Draft& draft) -> Node& { return draft.waves[index]; });
    }
    for (int index = 0; const editor::DraftGate& gate : state.draft().gates) {
        offer(
            fmt::format("{} [{}, {}]", state.words("editor_value.gate"), gate.area.from.x, gate.area.from.y),
            [index](Draft& draft) -> Node& { return draft.gates[index].table; });
        ++index;
    }
    return menu;
}

void clear_key(EditorState& state, const Address& address) {
    state.editor.edit([&](Draft& draft) { take_out(draft, address); });
}

void ask_for_words(EditorState& state, const Address& address, const LevelKey& key) {
    const Node* now = value_at(state.draft().file, address);
    state.screen.go(
        to::TextPrompt{label_of(state.words, key), state.words.phrase_or("editor_about." + key.name, ""),
                       now != nullptr ? text_of(*now) : "", [&state, address](const std::string& text) {
                           if (!trimmed(text).empty()) {
                               write_key(state, address, text_node(text));
                           }
                       }});
}

void show_number(Panel& panel, const Address& address, const LevelKey& key, bool optional) {
    EditorState& state = panel.state;
    const Node* value = value_at(state.draft().file, address);
    const bool whole = key.holds == Holds::whole;
    const double step = key.limits.high <= 1 ? 0.1 : (whole || key.limits.high > longest_warning ? 1 : 0.5);
    panel.number({label_of(panel.words, key),
                  value != nullptr ? std::optional(number_of(*value)) : std::nullopt,
                  {key.limits.low, key.limits.high},
                  step,
                  whole,
                  optional && value != nullptr},
                 [&state, address, optional](std::optional<double> number) {
                     if (number) {
                         write_key(state, address, editor::number_node(*number));
                     } else if (optional) {
                         clear_key(state, address);
                     }
                 });
}

} // namespace

std::string title_of_trigger(const EditorState& state, int trigger) {
    const Node* name = value_at(state.draft().file, {{trigger}, "name"});
    return name != nullptr ? fmt::format("{} · {}", trigger + 1, on_one_line(text_of(*name)))
                           : state.words("editor.trigger", {{"number", trigger + 1}});
}

std::string value_in_words(const EditorState& state, const Address& address) {
    const Node& file = state.draft().file;
    const Node* value = value_at(file, address);
    if (value == nullptr) {
        return "";
    }
    const LevelKey& key = key_at(file, address);
    const Means means = meaning_of(key);
    const std::string name = lower_case(trimmed(text_of(*value)));
    if (const std::optional<Area> area = area_under(*table_at(file, address.part), *value, key)) {
        return means == Means::area ? fmt::format("{} × {}", area->size().x, area->size().y)
                                    : fmt::format("[{}, {}]", area->from.x, area->from.y);
    }
    switch (means) {
    case Means::route:
        return state.words("editor.points", {{"count", static_cast<int>(value->items.size())}});
    case Means::things: return fmt::format("× {}", listed(*table_at(file, address.part), key.name).size());
    case Means::tag:
        return name == "player" ? state.words("editor_value.player") : on_one_line(text_of(*value));
    case Means::cue:
        for (int index = 0; const Node& trigger : listed(file, "trigger")) {
            if (name_under(trigger, "name") == name) {
                return title_of_trigger(state, index);
            }
            ++index;
        }
        return on_one_line(text_of(*value));
    case Means::plain:
        if (key.holds != Holds::choice) {
            return on_one_line(key.holds == Holds::text ? text_of(*value) : spelling_of(*value));
        }
        [[fallthrough]];
    default: return choice_in_words(state.words, name);
    }
}

void write_key(EditorState& state, const Address& address, const Node& value) {
    const bool fresh = value_at(state.draft().file, address) == nullptr;
    const bool had_exit = value_at(state.draft().file, {address.part, "at"}) != nullptr;
    if (!state.editor.edit([&](Draft& draft) { put(draft, address, value); })) {
        return;
    }
    if (fresh && address.part.trigger >= 0) {
        state.editor.open(address);
    }
    if (!had_exit && value_at(state.draft().file, {address.part, "at"}) != nullptr) {
        state.editor.ask(address.part, {"at"});
    }
}

void ask_for(EditorState& state, const Address& address) {
    state.editor.interrupt();
    const LevelKey& key = key_at(state.draft().file, address);
    if (is_pointed(meaning_of(key))) {
        state.editor.ask(address.part, {address.key});
        return;
    }
    Menu menu = meaning_of(key) == Means::cue ? cue_menu(state, address) : Menu{};
    for (const std::string& name : choices_for(state, address, key)) {
        menu.options.push_back({choice_in_words(state.words, name), "",
                                [&state, address, name] { write_key(state, address, text_node(name)); }});
    }
    menu.title = label_of(state.words, key);
    if (!menu.options.empty()) {
        state.offer(std::move(menu));
    } else if (meaning_of(key) == Means::cue) {
        state.note = {state.words("editor.no_other_trigger"), colours::gold};
    } else {
        ask_for_words(state, address, key);
    }
}

void show_as_typed(Panel& panel, const Node& value) {
    constexpr float longest = 1200; // units: about seven lines
    panel.remark(
        panel.gui.pen().fitted(on_one_line(value.key + " = " + spelling_of(value)), longest, small_type));
}

void show_key(Panel& panel, const Address& address, bool optional) {
    EditorState& state = panel.state;
    const LevelKey& key = key_at(state.draft().file, address);
    const Node* value = value_at(state.draft().file, address);
    const std::string label = label_of(panel.words, key);
    if (key.holds == Holds::number || key.holds == Holds::whole) {
        show_number(panel, address, key, optional);
    } else if (key.holds == Holds::flag) {
        panel.flag(label, value != nullptr && value->value == editor::flag_node(true).value,
                   [&state, address](bool on) {
                       on ? write_key(state, address, editor::flag_node(true)) : clear_key(state, address);
                   });
    } else if (key.holds == Holds::text || key.holds == Holds::choice || is_pointed(meaning_of(key))) {
        const std::optional<editor::Errand>& errand = state.editor.errand();
        if (optional && value != nullptr) {
            panel.beside({{"remove", [&state, address] { clear_key(state, address); }}});
        }
        const std::string unset =
            key.name == "who" && value_at(state.draft().file, {address.part, "when.did"}) == nullptr
                ? panel.words("editor_value.player")
                : "—";
        panel.field(
            label, value != nullptr ? value_in_words(state, address) : unset,
            is_pointed(meaning_of(key)) ? "pick" : "brush", [&state, address] { ask_for(state, address); },
            errand && errand->address() == address);
    } else if (value != nullptr) {
        show_as_typed(panel, *value);
        return;
    }
    const std::string help = address.part.thing >= 0 ? "editor_help." : "editor_about.";
    if (std::string more = panel.words.phrase_or(help + key.name, ""); !more.empty()) {
        panel.tip({{label}}, std::move(more));
    }
}

} // namespace ib::client::editing
