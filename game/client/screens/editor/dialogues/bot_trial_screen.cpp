#include "client/screens/editor/dialogues/bot_trial_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"

#include <chrono>

namespace ib::client {

using namespace ui;

namespace {

/// Of each frame. The rest keeps the window answering.
constexpr std::chrono::milliseconds bots_share{30};

} // namespace

BotTrialScreen::BotTrialScreen(Context context, to::BotTrial trial, std::vector<bot::Skill> skills)
    : Screen(std::move(context)), use_medals_(std::move(trial.use_medals)),
      trials_(data().rules, std::move(trial.level), std::move(skills)) {}

void BotTrialScreen::update(const platform::Input& /*input*/, Seconds elapsed) {
    age_ += elapsed;
    const auto until = std::chrono::steady_clock::now() + bots_share;
    while (!trials_.finished() && std::chrono::steady_clock::now() < until) {
        trials_.tick();
    }
}

void BotTrialScreen::show(Gui& gui) {
    const Words& words = data().words;
    Rect inside = dialogue(gui, {640, 380});
    gui.pen().text(cut_top(inside, 34), words("editor_bot.title"), type::heading.sized(26));
    gui.pen().text(cut_top(inside, 24, 12), words("editor_bot.about"), type::note);
    const bool experts_turn = trials_.expert().tries() < editor::BotTrials::tries;
    show_series(gui.pen(), cut_top(inside, 40, space::tight), "editor_bot.expert", trials_.expert(),
                experts_turn);
    show_series(gui.pen(), cut_top(inside, 40, space::medium), "editor_bot.average", trials_.average(),
                !experts_turn);
    Rect row = cut_bottom(inside, space::row, space::medium);
    show_verdict(gui.pen(), inside);

    const std::optional<Medals> medals = trials_.finished() ? trials_.medals() : std::nullopt;
    if (medals &&
        button(gui, cut_right(row, 220, space::small), words("editor_bot.use"), {.primary = true})) {
        use_medals_(*medals);
        close();
    }
    if (button(gui, cut_left(row, 150), words(trials_.finished() ? "menu.back" : "editor_question.cancel"),
               {.sound = "back"}) ||
        gui.input().back) {
        close();
    }
}

void BotTrialScreen::show_series(Pen& pen, Rect row, std::string_view who, const balance::Series& series,
                                 bool under_way) const {
    const Words& words = data().words;
    pen.painter().rounded_rect(row, 8, colours::raised);
    row = padded(row, space::medium);
    pen.text(cut_left(row, 110), words(who), type::label.sized(17));
    for (int index = 0; index < editor::BotTrials::tries; ++index) {
        const Vec2 centre = cut_left(row, 26).centre();
        if (index >= series.tries()) {
            pen.painter().ring(centre, 7, 2, colours::track);
        } else if (series.trials[index].outcome == Outcome::won) {
            pen.painter().disc(centre, 8, colours::good);
        } else {
            pen.painter().line(centre - Vec2{6, 6}, centre + Vec2{6, 6}, 3, colours::danger);
            pen.painter().line(centre - Vec2{6, -6}, centre + Vec2{6, -6}, 3, colours::danger);
        }
        if (index == series.tries() && under_way) {
            pen.painter().arc(centre, 7, age_ * 400, 120, 2, colours::accent);
        }
    }
    if (const std::optional<Seconds> time = series.median_time()) {
        pen.text(
            row,
            words("editor_bot.result",
                  {{"wins", series.wins()}, {"tries", series.tries()}, {"time", words.decimal(*time, 1)}}),
            type::note.flush_right());
    }
}

void BotTrialScreen::show_verdict(Pen& pen, Rect area) const {
    const Words& words = data().words;
    const std::optional<Medals> medals = trials_.medals();
    if (!trials_.finished() || !medals) {
        pen.paragraph(padded(area, 0, 12),
                      words(trials_.finished() ? "editor_bot.never_won" : "editor_bot.playing"),
                      type::body.centred());
        return;
    }
    for (int index = 0; const auto& [medal, ticks] : medal_times(*medals)) {
        Rect cell = padded(column_of(area, index++, 3), space::large, 12);
        pen.painter().icon(medal_icon(medal), cut_left(cell, 52, space::small));
        pen.text(cell, words("unit.seconds", {{"number", static_cast<int>(std::lround(to_seconds(ticks)))}}),
                 type::figure.sized(24));
    }
}

} // namespace ib::client
