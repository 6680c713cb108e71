#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/screens/editor/challenge_rows.hpp"
#include "client/screens/editor/key_rows.hpp"
#include "client/screens/editor/parts.hpp"
#include "client/screens/editor/story_rows.hpp"
#include "content/kinds/rules.hpp"
#include "content/levels/level_map.hpp"

#include <fmt/format.h>

#include <ranges>

namespace ib::client::editing {
namespace {

constexpr Limits<double> any_time{0, 36'000};

void show_size(Panel& panel) {
    EditorState& state = panel.state;
    const Tile size = state.draft().area().size();
    for (const auto& [key, side] : {std::pair{"editor.width", &Tile::x}, {"editor.height", &Tile::y}}) {
        const auto put = [&state, size, changed = side](std::optional<double> length) {
            Tile wanted = size;
            wanted.*changed = static_cast<int>(length.value_or(size.*changed));
            state.editor.edit([&](Draft& draft) { resize(draft, wanted, state.growth); });
        };
        panel.number({panel.words(key), size.*side, {3, longest_map_side}, 1, true}, put);
    }
    panel.stepper(panel.words("editor.growth"),
                  panel.words("editor_value." + std::string(name_of(state.growth))),
                  [&state](int step) { state.growth = cycled(state.growth, step); });
}

void show_look(Panel& panel) {
    EditorState& state = panel.state;
    const std::optional<Wardrobe>& wardrobe = state.draft().rules->wardrobe;
    if (!wardrobe) {
        return;
    }
    const std::vector<std::string>& worlds = wardrobe->worlds;
    rows_of_file(panel).choice("world", std::ranges::find(worlds, state.level().world) - worlds.begin(),
                               worlds);
    for (const Facet facet : all_facets | std::views::reverse) {
        const auto& choices = state.level().dressing.choices;
        std::vector<std::string> names = wardrobe->choices.at(facet);
        names.insert(names.begin(), "");
        const auto chosen = std::ranges::find(names, choices.contains(facet) ? choices.at(facet) : "");
        rows_of_file(panel, "look.").choice(std::string(name_of(facet)), chosen - names.begin(), names);
    }
    std::vector<std::string> pieces = wardrobe->music;
    pieces.insert(pieces.begin(), "");
    rows_of_file(panel).choice(
        "music", std::ranges::find(pieces, state.level().dressing.music) - pieces.begin(), pieces);
}

void show_landmark(Panel& panel, std::size_t index, const std::vector<std::string>& kinds) {
    EditorState& state = panel.state;
    const auto& [area, table] = state.draft().landmarks[index];
    const Landmark& landmark = state.level().dressing.landmarks[index];
    const KeyRows rows{panel, table,
                       [index](Draft& draft) -> editor::Node& { return draft.landmarks[index].table; }};
    const auto move_to = [&state, index](Area place) {
        state.editor.edit([&](Draft& draft) { draft.landmarks[index].area = place; });
    };
    rows.choice("kind", std::ranges::find(kinds, landmark.kind) - kinds.begin(), kinds);
    const Tile furthest = state.draft().area().size() - area.size();
    for (const auto& [key, axis] : {std::pair{"editor.column", &Tile::x}, {"editor.row", &Tile::y}}) {
        const auto put = [move_to, place = area, changed = axis](std::optional<double> value) {
            Tile corner = place.from;
            corner.*changed = static_cast<int>(value.value_or(corner.*changed));
            move_to(place.moved(corner - place.from));
        };
        panel.number({panel.words(key), area.from.*axis, {0, static_cast<double>(furthest.*axis)}, 1, true},
                     put);
    }
    rows.number("facing", landmark.facing, {-360, 360}, 15);
    if (const std::optional<Area> selection = state.editor.selection(); selection && *selection != area) {
        panel.action(panel.words("editor.fit_landmark"), [move_to, selection] { move_to(*selection); });
    }
    panel.action(panel.words("editor_order.remove"), [&state, index] {
        state.editor.edit([index](Draft& draft) {
            draft.landmarks.erase(draft.landmarks.begin() + static_cast<std::ptrdiff_t>(index));
        });
    });
}

/// One at a time, since a level may have hundreds.
void show_landmarks(Panel& panel) {
    EditorState& state = panel.state;
    const std::optional<Wardrobe>& wardrobe = state.draft().rules->wardrobe;
    if (!wardrobe || wardrobe->landmarks.empty()) {
        return;
    }
    panel.caption(panel.words("editor.landmarks"));
    const std::size_t count = state.draft().landmarks.size();
    if (count > 0) {
        const std::size_t index = std::min(state.landmark, count - 1);
        panel.stepper(panel.words("editor.landmark"), fmt::format("{} / {}", index + 1, count),
                      [&state, index, count](int step) { state.landmark = (index + count + step) % count; });
        show_landmark(panel, index, wardrobe->landmarks);
    }
    panel.action(panel.words("editor.add_landmark"), [&state, count, kind = wardrobe->landmarks.front()] {
        const Tile size = state.draft().area().size();
        const Area place = state.editor.selection().value_or(Area::square({size.x / 2, size.y / 2}, 1));
        state.editor.edit([&](Draft& draft) {
            set(draft.landmarks.emplace_back(editor::DraftLandmark{place}).table, "kind",
                editor::text_node(kind));
        });
        state.landmark = count;
    });
    panel.tip({{panel.words("editor.landmarks")}}, panel.words("editor_help.landmarks"));
}

void show_level(Panel& panel) {
    EditorState& state = panel.state;
    const Level& level = state.level();
    panel.caption(panel.words("editor.name"));
    panel.text(panel.words("editor.name"), "", level.name, [&state](const std::string& name) {
        state.editor.edit([&](Draft& draft) {
            name.empty() ? unset(draft.file, "name") : set(draft.file, "name", editor::text_node(name));
        });
    });
    rows_of_file(panel).choice("light", static_cast<std::size_t>(level.light),
                               level_keys().find("light")->choices);
    show_look(panel);
    show_landmarks(panel);
    panel.caption(panel.words("editor.size"));
    show_size(panel);
    panel.caption(panel.words("editor_value.player"));
    rows_of_file(panel, "player.")
        .stats(editor::stats_of(level.player, *state.draft().rules),
               {"health", "speed", "gun", "launcher", "mines", "flares"});
    if (level.player.launcher) {
        panel.caption(panel.words("kit.missile"));
        rows_of_file(panel, "missile.")
            .stats(editor::stats_of(*level.player.launcher, *state.draft().rules),
                   {"guidance", "speed", "turn_rate", "lifetime"});
    }
}

void show_puzzle(Panel& panel) {
    EditorState& state = panel.state;
    const std::optional<Puzzle>& puzzle = state.level().puzzle;
    panel.flag(panel.words("editor_key.puzzle"), puzzle.has_value(), [&state](bool on) {
        state.editor.edit([on](Draft& draft) {
            on ? set(draft.file, "puzzle.par", editor::number_node(1)) : unset(draft.file, "puzzle");
        });
    });
    panel.tip({{panel.words("editor_key.puzzle")}}, panel.words("editor_help.puzzle"));
    if (!puzzle) {
        return;
    }
    const KeyRows rows = rows_of_file(panel, "puzzle.");
    for (const auto& [key, count] : {std::pair{"par", puzzle->par},
                                     {"missiles", puzzle->missiles},
                                     {"shells", puzzle->shells},
                                     {"mines", puzzle->mines},
                                     {"flares", puzzle->flares}}) {
        const Limits<float> limits = level_keys().find("puzzle")->find(key)->limits;
        rows.number(key, count, {limits.low, limits.high}, 1, true);
    }
    rows.number("arc", puzzle->arc, {0, 100}, 1);
    rows.number("wait", puzzle->wait, {0, 60}, 0.5);
    rows.flag("choose_law", puzzle->choose_law);
    panel.text(panel.words("puzzle.hint"), "", puzzle->hint, [&state](const std::string& hint) {
        state.editor.edit([&](Draft& draft) {
            hint.empty() ? unset(draft.file, "puzzle.hint")
                         : set(draft.file, "puzzle.hint", editor::text_node(hint));
        });
    });
}

void show_goal(Panel& panel) {
    EditorState& state = panel.state;
    const Level& level = state.level();
    panel.caption(panel.words("editor.objective"));
    for (const std::string_view name : names_of(Goal{})) {
        const Goal goal = *from_name<Goal>(name);
        const auto choose = [&state, goal] {
            state.editor.edit([goal](Draft& draft) { set_goal(draft, goal); });
            if (state.draft().site) {
                state.editor.take_ink({Ink::Sort::site});
            }
        };
        panel.action(panel.words("goal." + std::string(name)), choose, goal == level.objective.goal);
    }
    if (std::string help =
            panel.words.phrase_or("editor_help." + std::string(name_of(level.objective.goal)), "");
        !help.empty()) {
        panel.remark(std::move(help));
    }
    const KeyRows objective = rows_of_file(panel, "objective.");
    if (victory_in(level.objective.goal) == Victory::time_lasted) {
        objective.number("seconds", level.objective.seconds, {1, any_time.high}, 5);
    } else if (site_of(level.objective.goal) == Site::base) {
        const int health = level.objective.base_health;
        objective.number("base_health", health > 0 ? health : state.draft().rules->base.health,
                         {1, 1'000'000}, 1, true);
    }
    show_puzzle(panel);
    panel.caption(panel.words("editor.medals"));
    for (const auto& [key, time] : {std::pair{"gold", level.medals.gold},
                                    {"silver", level.medals.silver},
                                    {"bronze", level.medals.bronze}}) {
        rows_of_file(panel, "medals.")
            .number(key, time > 0 ? std::optional<double>(time) : std::nullopt, any_time, 1);
    }
    panel.action(panel.words("editor.suggest"), [&state] { action_named("bot").run(state); });
    panel.caption(panel.words("editor.shown"));
    for (const char* key : {"objective.text", "objective.target", "objective.marker"}) {
        show_key(panel, {{}, key});
    }
    show_challenges(panel);
}

void show_waves(Panel& panel) {
    EditorState& state = panel.state;
    const Level& level = state.level();
    panel.remark(panel.words("editor_help.waves"));
    for (int wave = 0; wave <= std::ssize(level.waves); ++wave) {
        const std::size_t tanks = (wave == 0 ? level.enemies : level.waves[wave - 1].enemies).size();
        panel.action(
            wave == 0 ? panel.words("editor.start") : panel.words("hud.wave", {{"wave", wave}}),
            [&state, wave] { state.editor.show_wave(wave); }, wave == state.editor.wave(),
            panel.words("editor.tanks", {{"count", static_cast<int>(tanks)}}));
        if (wave > 0 && wave == state.editor.wave()) {
            const KeyRows rows{panel, state.draft().waves[wave - 1],
                               [wave](Draft& draft) -> editor::Node& { return draft.waves[wave - 1]; }};
            rows.number("after", level.waves[wave - 1].after, any_time, 1);
            rows.number("when_left", level.waves[wave - 1].when_left, {0, 10'000}, 1, true);
            rows.number("when_phase", level.waves[wave - 1].when_phase, {2, most_phases}, 1, true);
            panel.action(panel.words("editor.remove_wave"), [&state, wave] {
                state.editor.edit([wave](Draft& draft) { remove_wave(draft, wave); });
            });
            panel.row(2);
        }
    }
    panel.row(2);
    panel.action(panel.words("editor.add_wave"), [&state] {
        state.editor.edit(editor::add_wave);
        state.editor.show_wave(static_cast<int>(state.draft().waves.size()));
    });
}

void show_hints(Panel& panel) {
    EditorState& state = panel.state;
    const std::string help = panel.words("editor_help.hint_text");
    panel.remark(panel.words("editor_help.hints"));
    for (int index = 0; const Hint& hint : state.level().hints) {
        const auto locate = [index](Draft& draft) -> editor::Node& { return draft.hints[index]; };
        const std::string title = panel.words("editor.hint", {{"number", index + 1}});
        panel.caption(title);
        panel.text(title, help, hint.text, [&state, locate](const std::string& text) {
            state.editor.edit([&](Draft& draft) { set(locate(draft), "text", editor::text_node(text)); });
        });
        const std::vector<std::string_view> lessons = Hint::goals();
        KeyRows{panel, state.draft().hints[index], locate}.choice("until", hint.goal(),
                                                                  {lessons.begin(), lessons.end()});
        panel.action(panel.words("editor_order.remove"), [&state, index] {
            state.editor.edit([index](Draft& draft) { draft.hints.erase(draft.hints.begin() + index); });
        });
        ++index;
    }
    panel.row(2);
    panel.action(panel.words("editor.add_hint"), [&state, help] {
        state.screen.go(
            to::TextPrompt{state.words("editor.add_hint"), help, "", [&state](const std::string& text) {
                               if (!text.empty()) {
                                   state.editor.edit([&](Draft& draft) {
                                       set(draft.hints.emplace_back(), "text", editor::text_node(text));
                                   });
                               }
                           }});
    });
}

void show_tank(Panel& panel, const editor::Thing& thing, const EnemyPlacement& tank) {
    EditorState& state = panel.state;
    const Words& words = panel.words;
    const std::size_t index = state.editor.selected()->index;
    const KeyRows rows{panel, thing.table,
                       [index](Draft& draft) -> editor::Node& { return draft.things[index].table; }};
    const std::vector<editor::Stat> stats = editor::stats_of(*tank.kind, *state.draft().rules);
    rows.stats(stats, {"health", "speed", "attack_range", "awareness_range"});
    rows.number("facing", tank.facing, {-360, 360}, 45);
    if (thing.wave == 0) {
        panel.flag(words("editor_key.ally"), thing.ally, [&state, index](bool ally) {
            state.editor.edit([&](Draft& draft) { draft.things[index].ally = ally; });
        });
        panel.tip({{words("editor_key.ally")}}, words("editor_help.ally"));
    }
    rows.flag("marked", tank.marked);
    rows.flag("alert", tank.alert);
    rows.flag("asleep", tank.asleep);
    rows.flag("raider", tank.raider);

    panel.caption(words("editor_order.route"));
    panel.action(
        words("editor.draw_route"), [&state] { state.editor.take_tool(Tool::route); },
        state.editor.tool() == Tool::route,
        words("editor.points", {{"count", static_cast<int>(thing.route.size())}}));
    if (!thing.route.empty()) {
        rows.stats(stats, {"loops_route"});
        panel.action(words("editor.clear_route"), [&state, index] {
            state.editor.edit([index](Draft& draft) { draft.things[index].route.clear(); });
        });
    }
    panel.caption(words("editor.more_stats"));
    rows.stats(stats,
               {"gun", "launcher", "drop", "turret_rate", "keep_range", "aim_error", "ignores_player"});
}

void show_tag(Panel& panel, const editor::Thing& thing) {
    EditorState& state = panel.state;
    const editor::Node* node = find(thing.table, "tag");
    const std::string tag = node != nullptr ? text_of(*node) : "";
    const auto put = [&state, index = state.editor.selected()->index](const std::string& typed) {
        state.editor.edit([&](Draft& draft) { retag(draft, draft.things[index].table, typed); });
    };
    const to::TextPrompt prompt{panel.words("editor_key.tag"), panel.words("editor_help.tag"), tag, put};
    panel.field(prompt.title, tag.empty() ? "—" : on_one_line(tag), "brush",
                [&state, prompt] { state.screen.go(prompt); });
    panel.tip({{prompt.title}}, prompt.help);
}

void show_chosen(Panel& panel) {
    EditorState& state = panel.state;
    const editor::Thing* thing = state.chosen();
    if (thing == nullptr) {
        panel.remark(panel.words("editor_help.chosen"));
        return;
    }
    if (std::optional<Rect> head = panel.row(40)) {
        const Ink ink = ink_at(state.draft(), thing->at, state.editor.wave());
        draw_ink(panel.gui.pen(), state, ink, cut_left(*head, 40, space::small).inset(2));
        action_button(panel.gui, state, padded(cut_right(*head, 32, space::small), 0, 4), "remove");
        panel.gui.pen().text(*head, state.name_of(ink), type::label.elided());
    }
    if (thing->can_come_in_a_wave() && !state.draft().waves.empty()) {
        panel.stepper(panel.words("editor.arrives"),
                      thing->wave == 0 ? panel.words("editor.start")
                                       : panel.words("hud.wave", {{"wave", thing->wave}}),
                      [&state](int step) { state.editor.move_to_next_wave(step); });
    }
    if (!state.draft().is_relay(*thing)) {
        show_tag(panel, *thing);
    }
    if (const EnemyPlacement* tank = state.tank_for(*thing)) {
        show_tank(panel, *thing, *tank);
    }
}

} // namespace

void show_settings(Gui& gui, EditorState& state, Rect area, Scroll& scroll) {
    draw_backing(gui.pen(), area);
    area = padded(area, 10, 8);
    if (const std::optional<int> tab = show_tabs(gui, state, cut_top(area, 54, space::small), "sheet_",
                                                 names_of(Tab{}), static_cast<int>(state.tab))) {
        state.later([&state, tab] { state.turn_to(static_cast<Tab>(*tab)); });
        scroll = {};
    }
    const bool in_trigger = state.tab == Tab::triggers && state.editor.opened().part.trigger >= 0;
    Panel panel(gui, state, area,
                state.menu ? state.menu->scroll : (in_trigger ? state.trigger_scroll : scroll));
    constexpr std::array pages{show_level, show_goal, show_waves, show_triggers, show_hints, show_chosen};
    state.glanced = -1;
    (state.menu ? show_menu : pages[static_cast<std::size_t>(state.tab)])(panel);
    panel.finish();
}

} // namespace ib::client::editing
