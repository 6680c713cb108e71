#include "client/screens/puzzles/answer_screen.hpp"

#include "client/hud/status_panels.hpp"
#include "client/panels/laws.hpp"
#include "client/screens/puzzles/puzzle_hud.hpp"

namespace ib::client {
namespace {

match::Setup with_whole_arc(const Context& context, const Level& puzzle) {
    auto shown = std::make_shared<Level>(puzzle);
    shown->puzzle.value().arc = 0;
    shown->hints.clear();
    return {context.data->rules, std::move(shown)};
}

} // namespace

AnswerScreen::AnswerScreen(const Context& context, results::Scorekeeper& scorekeeper, to::Answer answer)
    : BattleMode(context, scorekeeper, with_whole_arc(context, *answer.puzzle),
                 {results::Counting::test_play}),
      answer_(std::move(answer)) {
    battle().stop_waiting();
    battle().amend = [this](Command& command) { command = answer_.script.next(); };
    Captions& captions = battle().picture().captions;
    captions.number = answer_.number;
    captions.top_strip = [this](ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
        const ui::Words& words = data().words;
        const std::optional<Guidance> law = battle().own_tank().law;
        draw_puzzle_heading(pen, prompts(), battle(),
                            law ? words("puzzle.answer_with", {{"law", law_name(words, *law)}})
                                : words("puzzle.the_answer"),
                            strip, under);
    };
    captions.bottom_strip = [this](ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
        draw_puzzle_rack(pen, data().words, battle(), strip, under);
        hud_panel(pen, strip, under);
        pen.text(strip, data().words("puzzle.your_turn"), ui::type::note.centred());
    };
}

void AnswerScreen::update(const platform::Input& input, Seconds elapsed) {
    if (!input.presses().empty()) {
        close();
    } else {
        BattleMode::update(platform::Input(), elapsed);
    }
}

void AnswerScreen::ticked(const Command& command) {
    aim_ = command.aim_point();
    if (battle().frame().outcome == Outcome::running) {
        answer_.watch(battle().frame());
    }
}

void AnswerScreen::show_on_field(ui::Pen& pen) const {
    const view::BattleView& view = battle().picture().view();
    if (!view.closing_in()) {
        draw_chocks(pen, battle());
    }
    if (aim_) {
        pen.painter().set_transform({});
        view.draw_crosshair(pen.painter(), view.camera().to_screen(*aim_));
        pen.resume();
    }
}

} // namespace ib::client
