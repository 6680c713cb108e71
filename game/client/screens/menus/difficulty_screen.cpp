#include "client/screens/menus/difficulty_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

void DifficultyScreen::show(Gui& gui) {
    const Words& words = data().words;
    auto [header, body, footer] = page(gui, words("difficulty.title"));
    show_presets(gui, header);
    cut_top(body, 24, space::small);
    gui.pen().text({header.x, header.bottom() + space::small, header.width, 24},
                   words.phrase_or("difficulty." + chosen().name + "_help", ""),
                   type::body.in(colours::accent).centred());

    constexpr float row_height = 37;
    Rect assists = cut_bottom(body, 26 + 2 * row_height + 6);
    Form form(gui, words, {}, row_height);
    show_mixture(form, column_of(body, 0, 2, space::medium), column_of(body, 1, 2, space::medium));

    Assists& help = user().settings.assists;
    const Assists before = help;
    form.move_to(cut_top(assists, 26));
    form.heading("assist.title");
    form.move_to(column_of(assists, 0, 2, space::medium));
    form.share("assist.game_speed", help.game_speed, {0.5F, 1});
    form.toggle("assist.aim_help", help.aim_help);
    form.move_to(column_of(assists, 1, 2, space::medium));
    form.toggle("assist.invulnerable", help.invulnerable);
    form.toggle("assist.endless_missiles", help.endless_missiles);
    if (help != before) {
        user().settings_changed();
    }

    const std::string_view remark = in_battle_ ? "difficulty.next_start" : "difficulty.records";
    if (page_footer(gui, prompts(), footer, form.help().empty() ? words(remark) : form.help())) {
        close();
    }
}

void DifficultyScreen::show_presets(Gui& gui, Rect box) {
    std::vector<std::string> names;
    for (const Difficulty& preset : data().rules->difficulties) {
        names.push_back(preset.name);
    }
    names.emplace_back(custom_difficulty);
    std::vector<std::string> labels(names.size());
    std::ranges::transform(names, labels.begin(),
                           [&](const std::string& name) { return category_text({name}, data().words); });

    int index = static_cast<int>(std::ranges::find(names, chosen().name) - names.begin());
    if (tabs(gui, box, index, labels)) {
        if (names[index] == custom_difficulty && user().settings.custom.name.empty()) {
            user().settings.custom = *find_named(data().rules->difficulties, "normal");
        }
        user().choose_difficulty(names[index]);
    }
}

void DifficultyScreen::show_mixture(Form& form, Rect minds, Rect stats) {
    const Words& words = data().words;
    Difficulty mixture = chosen();
    form.move_to(minds);
    form.heading("mixture.minds");
    form.slider("mixture.reaction", mixture.reaction, {0.05F, 1, 0.01F},
                words("unit.seconds", {{"number", words.decimal(mixture.reaction, 2)}}));
    form.slider("mixture.aim_error", mixture.aim_error, {0, 20, 1},
                fmt::format("{:.0f}°", mixture.aim_error));
    form.share("mixture.leading", mixture.leading);
    form.toggle("mixture.squads", mixture.squads);
    form.toggle("mixture.cover", mixture.cover);
    form.toggle("mixture.learning", mixture.learning);

    constexpr SliderRange factor{0.5F, 2};
    form.move_to(stats);
    form.heading("mixture.stats");
    form.share("mixture.enemy_speed", mixture.enemy_speed, factor);
    form.share("mixture.enemy_turret", mixture.enemy_turret, factor);
    form.share("mixture.enemy_reload", mixture.enemy_reload, factor);
    form.share("mixture.enemy_shot_speed", mixture.enemy_shot_speed, factor);
    form.share("mixture.player_health", mixture.player_health, {0.2F, 3, 0.2F});
    if (form.changed()) {
        user().settings.custom = mixture;
        user().choose_difficulty(std::string(custom_difficulty));
    }
}

} // namespace ib::client
