#include "client/screens/editor/key_rows.hpp"
#include "client/screens/editor/parts.hpp"
#include "content/kinds/worlds.hpp"
#include "content/levels/level_map.hpp"

namespace ib::screens::editing {
namespace {

constexpr Limits<double> any_time{0, 36'000};

void show_size(Panel& panel) {
    Desk& desk = panel.desk;
    const Tile size = desk.draft().area().size();
    for (const auto& [key, side] : {std::pair{"editor.width", &Tile::x}, {"editor.height", &Tile::y}}) {
        const auto put = [&desk, size, changed = side](std::optional<double> length) {
            Tile wanted = size;
            wanted.*changed = static_cast<int>(length.value_or(size.*changed));
            desk.bench.edit([&](Draft& draft) { resize(draft, wanted, desk.growth); });
        };
        panel.number({panel.words(key), size.*side, {3, longest_map_side}, 1, true}, put);
    }
    panel.stepper(panel.words("editor.growth"),
                  panel.words("editor_value." + std::string(name_of(desk.growth))),
                  [&desk](int step) { desk.growth = cycled(desk.growth, step); });
}

void show_level(Panel& panel) {
    Desk& desk = panel.desk;
    const Level& level = desk.level();
    panel.caption(panel.words("editor.name"));
    panel.text(panel.words("editor.name"), "", level.name, [&desk](const std::string& name) {
        desk.bench.edit([&](Draft& draft) {
            name.empty() ? unset(draft.file, "name") : set(draft.file, "name", editor::text_node(name));
        });
    });
    rows_of_file(panel).choice("world", std::ranges::find(world_names, level.world) - world_names.begin(),
                               {world_names.begin(), world_names.end()});
    panel.caption(panel.words("editor.size"));
    show_size(panel);
    panel.caption(panel.words("editor_value.player"));
    rows_of_file(panel, "player.")
        .stats(editor::stats_of(level.player, *desk.draft().rules),
               {"health", "speed", "gun", "launcher", "mines", "flares"});
    if (level.player.launcher) {
        panel.caption(panel.words("kit.missile"));
        rows_of_file(panel, "missile.")
            .stats(editor::stats_of(*level.player.launcher, *desk.draft().rules),
                   {"guidance", "speed", "turn_rate", "lifetime"});
    }
}

void show_goal(Panel& panel) {
    Desk& desk = panel.desk;
    const Level& level = desk.level();
    panel.caption(panel.words("editor.objective"));
    for (const std::string_view name : names_of(Goal{})) {
        const Goal goal = *from_name<Goal>(name);
        const auto choose = [&desk, goal] {
            desk.bench.edit([goal](Draft& draft) { set_goal(draft, goal); });
            if (desk.draft().landmark) {
                desk.bench.take_ink({Ink::Sort::landmark});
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
        objective.number("base_health", health > 0 ? health : desk.draft().rules->base.health, {1, 1'000'000},
                         1, true);
    }
    panel.caption(panel.words("editor.medals"));
    for (const auto& [key, time] : {std::pair{"gold", level.medals.gold},
                                    {"silver", level.medals.silver},
                                    {"bronze", level.medals.bronze}}) {
        rows_of_file(panel, "medals.")
            .number(key, time > 0 ? std::optional<double>(time) : std::nullopt, any_time, 1);
    }
    panel.action(panel.words("editor.suggest"), [&desk] { order_named("bot").obey(desk); });
}

void show_waves(Panel& panel) {
    Desk& desk = panel.desk;
    const Level& level = desk.level();
    panel.remark(panel.words("editor_help.waves"));
    for (int wave = 0; wave <= std::ssize(level.waves); ++wave) {
        const std::size_t tanks = (wave == 0 ? level.enemies : level.waves[wave - 1].enemies).size();
        panel.action(
            wave == 0 ? panel.words("editor.start") : panel.words("hud.wave", {{"wave", wave}}),
            [&desk, wave] { desk.bench.show_wave(wave); }, wave == desk.bench.wave(),
            panel.words("editor.tanks", {{"count", static_cast<int>(tanks)}}));
        if (wave > 0 && wave == desk.bench.wave()) {
            const KeyRows rows{panel, desk.draft().waves[wave - 1],
                               [wave](Draft& draft) -> editor::Node& { return draft.waves[wave - 1]; }};
            rows.number("after", level.waves[wave - 1].after, any_time, 1);
            rows.number("when_left", level.waves[wave - 1].when_left, {0, 10'000}, 1, true);
            panel.action(panel.words("editor.remove_wave"), [&desk, wave] {
                desk.bench.edit([wave](Draft& draft) { remove_wave(draft, wave); });
            });
            panel.row(2);
        }
    }
    panel.row(2);
    panel.action(panel.words("editor.add_wave"), [&desk] {
        desk.bench.edit(editor::add_wave);
        desk.bench.show_wave(static_cast<int>(desk.draft().waves.size()));
    });
}

void show_hints(Panel& panel) {
    Desk& desk = panel.desk;
    const std::string help = panel.words("editor_help.hint_text");
    panel.remark(panel.words("editor_help.hints"));
    for (int index = 0; const Hint& hint : desk.level().hints) {
        const auto locate = [index](Draft& draft) -> editor::Node& { return draft.hints[index]; };
        const std::string title = panel.words("editor.hint", {{"number", index + 1}});
        panel.caption(title);
        panel.text(title, help, hint.text, [&desk, locate](const std::string& text) {
            desk.bench.edit([&](Draft& draft) { set(locate(draft), "text", editor::text_node(text)); });
        });
        constexpr auto lessons = names_of(Lesson{});
        KeyRows{panel, desk.draft().hints[index], locate}.choice(
            "until", static_cast<std::size_t>(hint.until), {lessons.begin(), lessons.end()});
        panel.action(panel.words("editor_order.remove"), [&desk, index] {
            desk.bench.edit([index](Draft& draft) { draft.hints.erase(draft.hints.begin() + index); });
        });
        ++index;
    }
    panel.row(2);
    panel.action(panel.words("editor.add_hint"), [&desk, help] {
        desk.screen.go(to::TextPrompt{
            desk.screen.data().words("editor.add_hint"), help, "", [&desk](const std::string& text) {
                if (!text.empty()) {
                    desk.bench.edit([&](Draft& draft) {
                        set(draft.hints.emplace_back(), "text", editor::text_node(text));
                    });
                }
            }});
    });
}

} // namespace

void show_settings(Gui& gui, Desk& desk, Rect area, Scroll& scroll) {
    draw_board(gui.pen(), area);
    area = padded(area, 10, 8);
    const Rect tabs = cut_top(area, 30, space::tight);
    constexpr auto names = names_of(Sheet{});
    for (int index = 0; index < std::ssize(names); ++index) {
        const Rect box = column_of(tabs, index, names.size(), 2);
        if (tile_face(gui, box, static_cast<Sheet>(index) == desk.sheet).activated) {
            desk.sheet = static_cast<Sheet>(index);
            scroll = {};
        }
        gui.pen().text(box, desk.screen.data().words("editor.sheet_" + std::string(names[index])),
                       strong_type.sized(13).centred());
    }
    Panel panel(gui, desk, area, scroll);
    constexpr std::array sheets{show_level, show_goal, show_waves, show_hints, show_chosen};
    sheets[static_cast<std::size_t>(desk.sheet)](panel);
    panel.finish();
}

} // namespace ib::screens::editing
