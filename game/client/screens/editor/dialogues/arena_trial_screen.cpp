#include "client/screens/editor/dialogues/arena_trial_screen.hpp"

#include "client/panels/page.hpp"

#include <chrono>

namespace ib::client {

using namespace ui;

ArenaTrialScreen::ArenaTrialScreen(Context context, std::shared_ptr<const Level> arena,
                                   const bot::Skill& skill)
    : Screen(std::move(context)), trials_(data().rules, std::move(arena), skill) {}

void ArenaTrialScreen::update(const platform::Input& /*input*/, Seconds /*elapsed*/) {
    // The rest of each frame keeps the window answering.
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(30);
    while (!trials_.finished() && std::chrono::steady_clock::now() < until) {
        trials_.tick();
    }
}

void ArenaTrialScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const balance::RoundTally& tally = trials_.tally();
    Rect inside = dialogue(gui, {640, 440});
    pen.text(cut_top(inside, 34), words("editor_arena.title"), type::heading.sized(26));
    pen.text(cut_top(inside, 24, 12), words("editor_arena.about"), type::note);
    show_starts(pen, cut_top(inside, 156, 12));
    pen.text(
        cut_top(inside, 26, space::small),
        words("editor_arena.figures", {{"time", words.decimal(tally.median_time(), 1)},
                                       {"bends", static_cast<int>(std::lround(100 * tally.bend_share()))},
                                       {"draws", tally.draws}}),
        type::body.centred());
    Rect row = cut_bottom(inside, space::row, space::small);
    const Colour mood = trials_.favoured_start() ? colours::gold : colours::good;
    pen.paragraph(inside, verdict(), type::body.in(trials_.finished() ? mood : colours::muted).centred());
    if (button(gui, cut_left(row, 150), words(trials_.finished() ? "menu.back" : "editor_question.cancel"),
               {.sound = "back"}) ||
        gui.input().back) {
        close();
    }
}

void ArenaTrialScreen::show_starts(Pen& pen, Rect area) const {
    const Words& words = data().words;
    for (int index = 0; const balance::WinShare& start : trials_.tally().starts) {
        Rect row = row_of(area, index++, most_seats, space::tight);
        pen.painter().rounded_rect(row, 8, colours::raised);
        row = padded(row, space::medium);
        pen.text(cut_left(row, 110), words("editor_arena.start", {{"number", index}}), type::label.sized(17));
        pen.text(cut_right(row, 140),
                 words("editor_arena.won", {{"wins", start.wins}, {"rounds", start.rounds}}),
                 type::note.flush_right());
        const Rect bar = padded(row, 0, (row.height - 10) / 2);
        pen.meter(bar, start.share(), colours::accent);
        if (start.rounds > 0) {
            const float due = start.due / static_cast<float>(start.rounds);
            pen.painter().rect({bar.x + bar.width * due - 1, bar.y - 5, 2, bar.height + 10}, colours::text);
        }
    }
}

std::string ArenaTrialScreen::verdict() const {
    const Words& words = data().words;
    if (!trials_.finished()) {
        return words("editor_arena.playing",
                     {{"number", trials_.tally().rounds() + 1}, {"rounds", editor::ArenaTrials::rounds}});
    }
    const std::optional<std::size_t> favoured = trials_.favoured_start();
    return favoured ? words("editor_arena.favoured", {{"number", static_cast<int>(*favoured) + 1}})
                    : words("editor_arena.even");
}

} // namespace ib::client
