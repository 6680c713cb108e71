#include "client/screens/editor/dialogues/audition_screen.hpp"

#include "client/screens/common/frames.hpp"
#include "client/screens/common/phrases.hpp"

#include <fmt/core.h>

#include <chrono>

namespace ib::screens::editing {
namespace {

/// Of each frame. The rest keeps the window answering.
constexpr std::chrono::milliseconds bots_share{30};

void write_medals(Draft& draft, const Medals& medals) {
    set(draft.file, "medals.gold", editor::number_node(medals.gold));
    set(draft.file, "medals.silver", editor::number_node(medals.silver));
    set(draft.file, "medals.bronze", editor::number_node(medals.bronze));
}

} // namespace

void open_audition(Desk& desk) {
    desk.bench.interrupt();
    Diagnostics problems;
    if (std::optional<std::vector<bot::Skill>> skills = bot::read_skills(desk.game.launch.data, problems)) {
        desk.game.open<AuditionScreen>(desk, std::move(*skills));
    } else {
        desk.note = {headline_of(problems.all().front()), colours::danger};
    }
}

AuditionScreen::AuditionScreen(Game& game, Desk& desk, std::vector<bot::Skill> skills)
    : Screen(game), desk_(desk),
      audition_(desk.bench.document.rules(), desk.bench.document.level(), std::move(skills)) {}

void AuditionScreen::update(const platform::Input& /*input*/, Seconds elapsed) {
    age_ += elapsed;
    const auto until = std::chrono::steady_clock::now() + bots_share;
    while (!audition_.finished() && std::chrono::steady_clock::now() < until) {
        audition_.tick();
    }
}

void AuditionScreen::show(Gui& gui) {
    const Words& words = game().words;
    Rect inside = dialogue(gui, {640, 380});
    gui.pen().text(cut_top(inside, 34), words("editor_bot.title"), type::heading.sized(26));
    gui.pen().text(cut_top(inside, 24, 12), words("editor_bot.about"), type::note);
    const bool experts_turn = audition_.expert().tries() < editor::Audition::tries;
    show_series(gui.pen(), cut_top(inside, 40, space::tight), "editor_bot.expert", audition_.expert(),
                experts_turn);
    show_series(gui.pen(), cut_top(inside, 40, space::medium), "editor_bot.average", audition_.average(),
                !experts_turn);
    Rect row = cut_bottom(inside, space::row, space::medium);
    show_verdict(gui.pen(), inside);

    const std::optional<Medals> medals = audition_.finished() ? audition_.medals() : std::nullopt;
    if (medals &&
        button(gui, cut_right(row, 220, space::small), words("editor_bot.use"), {.primary = true})) {
        desk_.bench.edit([&](Draft& draft) { write_medals(draft, *medals); });
        desk_.sheet = Sheet::goal;
        close();
    }
    if (button(gui, cut_left(row, 150), words(audition_.finished() ? "menu.back" : "editor_question.cancel"),
               {.sound = "back"}) ||
        gui.input().back) {
        close();
    }
}

void AuditionScreen::show_series(Pen& pen, Rect row, std::string_view who, const balance::Series& series,
                                 bool under_way) const {
    const Words& words = game().words;
    pen.painter().rounded_rect(row, 8, colours::raised);
    row = padded(row, space::medium);
    pen.text(cut_left(row, 110), words(who), type::label.sized(17));
    for (int index = 0; index < editor::Audition::tries; ++index) {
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
        pen.text(row,
                 words("editor_bot.result", {{"wins", series.wins()},
                                             {"tries", series.tries()},
                                             {"time", fmt::format("{:.1f}", *time)}}),
                 type::note.flush_right());
    }
}

void AuditionScreen::show_verdict(Pen& pen, Rect area) const {
    const Words& words = game().words;
    const std::optional<Medals> medals = audition_.medals();
    if (!audition_.finished() || !medals) {
        pen.paragraph(padded(area, 0, 12),
                      words(audition_.finished() ? "editor_bot.never_won" : "editor_bot.playing"),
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

} // namespace ib::screens::editing
