#include "client/screens/survival/survival_result_screen.hpp"

#include "client/battle/marker.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/panels/downfall.hpp"
#include "client/panels/page.hpp"
#include "client/screens/survival/bests_table.hpp"
#include "client/shell/today.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds counting_time = 0.7F;

} // namespace

SurvivalResultScreen::SurvivalResultScreen(Context context, const career::Career& career,
                                           to::SurvivalResult result)
    : Screen(std::move(context)), career_(career), result_(std::move(result)) {
    sound().play("tally");
}

void SurvivalResultScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    clip_key_.update(input);
    if (result_.place && gui_memory().age >= counting_time && !std::exchange(fanfare_played_, true)) {
        sound().play(result_.place == 1 ? "record" : "medal");
    }
    if (user().pressed(input, Action::restart)) {
        result_.battle.restart();
    }
}

void SurvivalResultScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    Rect inside = dialogue(gui, {honours_.empty() ? 940.0F : 960.0F, 564});
    const Rect choices = cut_bottom(inside, 52, space::small);
    if (honours_.empty()) {
        draw_culprit(pen, prompts(), cut_bottom(inside, 60, space::small), result_.downfall);
    } else {
        honours_.show(gui, cut_bottom(inside, honours_.height(), space::small));
    }

    Rect table = cut_right(inside, 440, 32);
    const career::Category& category = result_.category;
    const Rect caption = cut_top(table, 18, space::small);
    pen.text(caption, words("survival.bests"), type::caption);
    pen.text(caption, category_text(category, words),
             type::caption.in(category.marked() ? colours::gold : colours::muted).flush_right());
    draw_survival_bests(pen, words, career_, table, category, result_.place,
                        honours_.empty() ? int{career::survival_table_size} : 6);

    Rect arena = cut_top(inside, 18);
    if (result_.seed == todays_seed()) {
        const std::string daily = words("survival.daily");
        pen.text(cut_left(arena, pen.width(daily, type::caption), space::medium), daily,
                 type::caption.in(colours::gold));
    }
    pen.text(arena, fmt::format("{}  {}", words("survival.seed"), result_.seed), type::caption);
    pen.text(cut_top(inside, 56), words("survival.over"), type::banner.in(colours::danger));
    const float spare = inside.height - 162;
    show_score(gui, cut_top(inside, 100, honours_.empty() ? space::medium : spare));
    show_figures(pen, cut_top(inside, 62, space::medium));
    if (honours_.empty() && !standing().upgrades.empty()) {
        pen.text(cut_top(inside, 18, space::tight), words("survival.upgrades"), type::caption);
        const float rows = standing().upgrades.size() > 9 ? 2 : 1;
        draw_upgrade_badges(pen, cut_top(inside, 42 * rows), standing().upgrades);
    }
    show_choices(gui, choices);
    clip_key_.show_under(gui, choices, ClipKey::Beside::watch);
}

void SurvivalResultScreen::show_score(Gui& gui, Rect area) const {
    const Words& words = data().words;
    const double counted = gui.entrance(0, counting_time) * static_cast<double>(standing().score);
    gui.pen().text(cut_top(area, 68), score_text(static_cast<int>(counted)), type::figure.sized(60));

    const std::optional<int> place = result_.place;
    std::string remark = words("survival.unplaced");
    if (place) {
        remark = words(place == 1 ? "survival.new_best" : "survival.placed", {{"place", *place}});
    }
    gui.pen().text(
        area, remark,
        type::label.in(faded(place ? colours::good : colours::muted, gui.entrance(counting_time))));
}

void SurvivalResultScreen::show_figures(Pen& pen, Rect area) const {
    const Frame& frame = result_.last_frame;
    const int seconds = frame.tick / ticks_per_second;
    const std::array<std::pair<std::string_view, std::string>, 4> figures{{
        {"survival.wave", std::to_string(frame.objective.wave)},
        {"survival.kills", std::to_string(standing().kills)},
        {"survival.combo", fmt::format("×{}", standing().best_multiplier)},
        {"survival.time", fmt::format("{}:{:02}", seconds / 60, seconds % 60)},
    }};
    for (int column = 0; const auto& [key, figure] : figures) {
        Rect cell = column_of(area, column++, figures.size(), space::small);
        pen.painter().rounded_rect(cell, 8, faded(colours::night, 0.6F));
        cell = padded(cell, space::tight, space::small);
        pen.text(cut_top(cell, 18), data().words(key), type::caption.centred());
        pen.text(cell, figure, type::figure.sized(22).centred());
    }
}

void SurvivalResultScreen::show_choices(Gui& gui, Rect row) {
    const Words& words = data().words;
    const int count = honours_.empty() ? 3 : 4;
    if (button(gui, column_of(row, 0, count, space::small), words("survival.again"),
               {.primary = true,
                .align = Align::left,
                .detail = is_at_hand(prompts(), Action::restart) ? prompts().cap("{restart}") : "",
                .sound = "start"})) {
        result_.battle.restart();
    }
    if (button(gui, column_of(row, 1, count, space::small), words("survival.new_arena"),
               {.align = Align::left, .sound = "start"})) {
        result_.new_arena();
    }
    if (!honours_.empty() &&
        button(gui, column_of(row, 2, count, space::small), words("join.players"), {.align = Align::left})) {
        go(to::Join{});
    }
    if (button(gui, column_of(row, count - 1, count, space::small), words("result.leave"),
               {.align = Align::left, .detail = prompts().cap("{back}")}) ||
        gui.input().back) {
        result_.battle.leave();
    }
}

} // namespace ib::client
