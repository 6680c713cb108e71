#include "client/screens/speedrun/speedrun_result_screen.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/panels/replay_facts.hpp"
#include "client/screens/speedrun/run_panels.hpp"

namespace ib::client {

using namespace ui;

namespace {

/// "Rhino · Ice · Swarm", with none left out.
std::string whole_loadout_text(const Loadout& loadout, const Words& words) {
    std::vector<std::string> names{hull_text(loadout.hull, words)};
    for (const std::string& modifier : loadout.modifiers) {
        names.push_back(modifier_text(modifier, words));
    }
    return joined_by(" · ", std::move(names));
}

} // namespace

SpeedrunResultScreen::SpeedrunResultScreen(Context context, to::SpeedrunResult result, RaceNews race)
    : Screen(std::move(context)), result_(std::move(result)), rival_(std::move(race.rival)),
      board_(*this, std::move(race.board)) {
    sound().play(result_.attempt.is_personal_best() ? "record" : "medal");
}

void SpeedrunResultScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    clip_key_.update(input);
    if (user().controls().pressed(input, Action::restart) ||
        user().controls().pressed(input, Action::reset_run)) {
        result_.run.restart();
    }
}

void SpeedrunResultScreen::show(Gui& gui) {
    const Words& words = data().words;
    const bool has_splits = result_.course.legs.size() > 1;
    const float height =
        (board_.empty() ? 480.0F : 500.0F) + (result_.category.loadout.plain() ? 0 : space::large);
    Rect rest = dialogue(gui, {has_splits ? 1010.0F : 490.0F, height});
    Rect left = has_splits ? cut_left(rest, 426, space::large) : rest;

    const Rect choices = cut_bottom(left, 52, space::small);
    const bool again = button(gui, column_of(choices, 0, 3, space::small), words("speedrun.again"),
                              {.primary = true, .sound = "start"});
    const bool watch = button(gui, column_of(choices, 1, 3, space::small), words("speedrun.watch"));
    const bool leave = button(gui, column_of(choices, 2, 3, space::small), words("result.leave"));
    show_time(gui.pen(), left);
    if (!board_.empty()) {
        board_.show(gui, cut_top(left, BoardOfferRow::height, space::small));
    }
    show_conditions(gui.pen(), left);
    if (has_splits) {
        table_.show(gui, data(), rest, result_.course, result_.attempt.record(), &result_.attempt);
    }
    clip_key_.show_under(gui, choices);
    if (again) {
        result_.run.restart();
    } else if (watch) {
        go(to::Viewer{result_.replay});
    } else if (leave || gui.input().back) {
        result_.run.leave();
    }
}

void SpeedrunResultScreen::show_time(Pen& pen, Rect& area) const {
    const Words& words = data().words;
    const speedrun::Attempt& attempt = result_.attempt;
    const bool best = attempt.is_personal_best();
    pen.text(cut_top(area, 24), course_text(result_.course, data()),
             type::label.in(colours::accent).elided());
    pen.text(cut_top(area, 68), clock_text(attempt.time()),
             type::figure.sized(58).in(best ? colours::gold : colours::text));
    std::string remark = words("speedrun.first_finish");
    if (rival_) {
        remark = rival_->margin_text(attempt.time(), words);
    } else if (const auto before = attempt.to_beat().personal_best()) {
        remark = words(
            best ? "result.new_best" : "result.best",
            {{"gap", split_gap_text(attempt, attempt.done() - 1)}, {"best", speedrun::time_text(before)}});
    }
    const bool ahead = rival_ ? attempt.time() < rival_->time : best;
    pen.text(cut_top(area, 28), remark, type::label.in(ahead ? colours::good : colours::muted).elided());
    pen.text(cut_top(area, 22, space::small),
             words("speedrun.in_real_time", {{"time", speedrun::time_text(attempt.real_time())}}),
             type::note.elided());
}

void SpeedrunResultScreen::show_conditions(Pen& pen, Rect area) const {
    const Words& words = data().words;
    const auto row = [&](std::initializer_list<std::pair<std::string_view, std::string>> figures) {
        const Rect strip = cut_top(area, 58, space::small);
        for (int column = 0; const auto& [key, figure] : figures) {
            draw_run_figure(pen, column_of(strip, column++, static_cast<int>(figures.size()), space::small),
                            words(key), figure);
        }
    };
    row({{"speedrun.sum_of_best", speedrun::time_text(result_.attempt.record().sum_of_best())},
         {"speedrun.tries", std::to_string(result_.attempt.to_beat().tries + 1)},
         {"speedrun.retries", std::to_string(result_.attempt.failed_battles())}});
    row({{"difficulty.title", category_text({result_.category.difficulty}, words)},
         {"speedrun.seed", std::to_string(result_.replay.battles.back().seed)},
         {"speedrun.version", result_.replay.game_version}});
    cut_top(area, space::small);
    if (const Loadout& loadout = result_.category.loadout; !loadout.plain()) {
        cut_top(area, pen.paragraph({area.x, area.y, area.width, 44}, whole_loadout_text(loadout, words),
                                    type::note.in(colours::gold).elided()));
    }
    const std::string assists = assists_text(result_.replay.assists, result_.replay.inspected, words);
    pen.paragraph(
        area, assists.empty() ? words("speedrun.no_assists") : words("speedrun.assists", {{"list", assists}}),
        type::note.in(result_.category.assisted ? colours::gold : colours::muted));
}

} // namespace ib::client
