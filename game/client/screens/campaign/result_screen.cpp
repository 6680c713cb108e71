#include "client/screens/campaign/result_screen.hpp"

#include "client/battle/marker.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/downfall.hpp"
#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds tally_time = 0.45F;
constexpr float help_height = 68;
constexpr float payout_width = 390;
constexpr float feats_height = 36;
constexpr float party_row_height = 60;

} // namespace

ResultScreen::ResultScreen(Context context, to::Result result, const career::Track& track, RaceNews race)
    : Screen(std::move(context)), result_(std::move(result)), rival_(std::move(race.rival)),
      board_(*this, std::move(race.board)), payout_(result_, track) {
    if (won()) {
        sound().play("tally");
    }
}

void ResultScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    clip_key_.update(input);
    if (won() && gui_memory().age >= tally_time && !std::exchange(medal_sounded_, true)) {
        sound().play(result_.verdict.new_best && result_.verdict.previous_best ? "record" : "medal");
    }
    if (const std::string chime = payout_.take_sound(gui_memory().age); honours_.empty() && !chime.empty()) {
        sound().play(chime);
    }
    if (user().pressed(input, Action::restart)) {
        result_.battle.restart();
    }
}

float ResultScreen::height() const {
    if (!honours_.empty()) {
        const float middle =
            won() && medal_times(result_.level->medals).empty() ? 0 : party_row_height + space::small;
        return 214 + middle + honours_.height() + (result_.help.empty() ? 0 : help_height + space::medium);
    }
    if (won()) {
        const bool sparse = medal_times(result_.level->medals).empty() && payout_.empty();
        return (sparse ? 376.0F : 444.0F) + (result_.payout.feats.empty() ? 0 : feats_height + 12);
    }
    return 376 + (result_.help.empty() ? 0 : help_height + space::medium);
}

void ResultScreen::show(Gui& gui) {
    const Words& words = data().words;
    Pen& pen = gui.pen();

    Rect inside = dialogue(gui, {payout_.empty() && honours_.empty() ? 660.0F : 960.0F, height()});
    const Rect whole = inside;
    const Rect crown{inside.right() - payout_width, inside.y + 26, payout_width, 56};

    Rect caption = cut_top(inside, 18);
    const std::string& number = result_.number;
    const career::Category& category = result_.category;
    const std::string terms = category_text(category, words);
    const float terms_width = std::min(pen.width(terms, type::caption) + 1, 0.65F * caption.width);
    pen.text(cut_right(caption, terms_width, space::small), terms,
             type::caption.in(category.marked() ? colours::gold : colours::muted).flush_right());
    pen.text(caption, (number.empty() ? "" : number + "   ") + words.level_text(result_.level->name),
             type::caption.elided());
    Rect banner = cut_top(inside, 60, space::small);
    pen.text(banner, words(won() ? "result.won" : "result.lost"),
             type::banner.in(won() ? colours::accent : colours::danger));

    const Rect help = result_.help.empty() ? Rect{} : cut_bottom(inside, help_height, space::medium);
    show_choices(gui, cut_bottom(inside, 52, 20));
    if (!honours_.empty()) {
        show_party(gui, cut_right(banner, 540), inside);
        show_help(gui, help);
    } else if (won()) {
        show_victory(gui, inside);
        payout_.show_stars(gui, crown);
    } else {
        draw_headway(pen, words, cut_bottom(inside, 40, space::medium), result_.downfall.headway,
                     result_.last_frame.tick);
        draw_culprit(pen, prompts(), inside, result_.downfall);
        show_help(gui, help);
    }
    clip_key_.show_under(gui, whole, ClipKey::Beside::watch);
}

void ResultScreen::show_party(Gui& gui, Rect beside_banner, Rect area) const {
    Pen& pen = gui.pen();
    honours_.show(gui, cut_bottom(area, honours_.height(), space::small));
    if (won()) {
        show_party_time(gui, beside_banner);
        if (!medal_times(result_.level->medals).empty()) {
            const std::vector<Span> note{{data().words("party.same_medals")}};
            pen.middle_paragraph(cut_right(area, 190, space::medium), note, type::note.sized(14));
        }
        show_medal_times(pen, area);
    } else {
        draw_headway(pen, data().words, padded(beside_banner, 0, 10), result_.downfall.headway,
                     result_.last_frame.tick);
        draw_culprit(pen, prompts(), area, result_.downfall);
    }
}

void ResultScreen::show_party_time(Gui& gui, Rect area) const {
    Pen& pen = gui.pen();
    const float revealed = gui.entrance(tally_time, 0.3F);
    if (result_.verdict.medal != career::Medal::none) {
        pen.painter().icon(medal_icon(result_.verdict.medal), cut_right(area, 60, space::small),
                           -30 * (1 - revealed), faded(platform::white, revealed));
    }
    const auto tallied =
        std::lround(static_cast<float>(result_.last_frame.tick) * gui.entrance(0, tally_time));
    pen.text(cut_top(area, 41), clock_text(static_cast<Ticks>(tallied)),
             type::figure.sized(36).flush_right());
    pen.text(area, remark(),
             type::label.sized(15).in(faded(remark_colour(), revealed)).flush_right().elided());
}

Colour ResultScreen::remark_colour() const {
    const bool ahead = rival_ ? result_.last_frame.tick < rival_->time : result_.verdict.new_best;
    return ahead ? colours::good : colours::muted;
}

/// How the time compares with the rival's, or else with the best.
std::string ResultScreen::remark() const {
    const Words& words = data().words;
    const career::WinSummary& verdict = result_.verdict;
    if (rival_) {
        return rival_->margin_text(result_.last_frame.tick, words);
    }
    if (verdict.earlier_best) {
        return words("earlier.first_win", {{"best", clock_text(*verdict.earlier_best)}});
    }
    if (verdict.previous_best) {
        return words(verdict.new_best ? "result.new_best" : "result.best",
                     {{"gap", gap_text(result_.last_frame.tick - *verdict.previous_best)},
                      {"best", clock_text(*verdict.previous_best)}});
    }
    return words(result_.counted ? "result.first_win" : "reload.not_counted");
}

void ResultScreen::show_victory(Gui& gui, Rect area) {
    if (!result_.payout.feats.empty()) {
        show_feats(gui, cut_bottom(area, feats_height, 12));
    }
    if (!payout_.empty()) {
        payout_.show(gui, data().words, cut_right(area, payout_width, space::large));
    }
    const Rect row = cut_bottom(area, BoardOfferRow::height, space::small);
    board_.empty() ? show_tricks(gui.pen(), row) : board_.show(gui, row);
    if (!medal_times(result_.level->medals).empty()) {
        show_medal_times(gui.pen(), cut_bottom(area, 56, 12));
    }
    show_time(gui, area);
}

void ResultScreen::show_feats(Gui& gui, Rect area) const {
    const Words& words = data().words;
    const std::vector<std::string>& feats = result_.payout.feats;
    std::string names;
    for (const std::string& feat : feats) {
        names += (names.empty() ? "" : "  ·  ") + words.phrase_or("feats." + feat, feat);
    }
    Pen& pen = gui.pen();
    pen.painter().rounded_rect(area, 8, faded(colours::gold, 0.12F));
    pen.painter().rounded_outline(area, 8, 1.5F, faded(colours::gold, 0.6F));
    area = padded(area, space::medium);
    const TextStyle style = type::label.sized(16).in(colours::gold).elided();
    const std::string title = words("stars.feat_earned", {{"feat", names}});
    pen.text(cut_left(area, std::min(pen.width(title, style) + 2, area.width), space::medium), title, style);
    if (feats.size() == 1) {
        pen.text(area, words.phrase_or("feats." + feats.front() + "_about", ""), type::note.elided());
    }
}

void ResultScreen::show_time(Gui& gui, Rect area) const {
    Pen& pen = gui.pen();
    const Ticks time = result_.last_frame.tick;
    const float revealed = gui.entrance(tally_time, 0.3F);
    const Rect stage =
        Rect::around({area.right() - 76, area.y + (payout_.empty() ? 26.0F : -6.0F)}, {140, 140});
    if (result_.verdict.medal != career::Medal::none) {
        platform::Painter& painter = pen.painter();
        const std::string icon = medal_icon(result_.verdict.medal);
        painter.disc(stage.centre(), 50, faded(colours::gold, 0.16F * revealed), 70);
        painter.sprite(painter.atlas().sprite(icon, stage.width * pen.scale()), stage.centre(),
                       stage.size() * mix(1.6F, 1, revealed), -30 * (1 - revealed),
                       faded(platform::white, revealed));
    }
    cut_right(area, stage.width + space::medium);

    const auto tallied =
        static_cast<Ticks>(std::lround(static_cast<float>(time) * gui.entrance(0, tally_time)));
    pen.text(cut_top(area, 64), clock_text(tallied), type::figure.sized(58));
    area.width += payout_.empty() ? 0 : stage.width + space::medium; // it passes under the medal
    pen.text(cut_top(area, 30), remark(), type::label.elided().in(faded(remark_colour(), revealed)));
}

void ResultScreen::show_medal_times(Pen& pen, Rect area) const {
    for (int column = 0; const auto& [medal, limit] : medal_times(result_.level->medals)) {
        const bool earned = result_.verdict.medal >= medal;
        Rect cell = column_of(area, column++, 3, space::small);
        pen.painter().rounded_rect(cell, 8, faded(colours::night, 0.6F));
        cell = padded(cell, 12, space::small);
        pen.painter().icon(medal_icon(medal), cut_left(cell, 36, 10), 0,
                           faded(platform::white, earned ? 1 : 0.45F));
        if (earned) {
            draw_check_mark(pen.painter(), cut_right(cell, 18).centre(), colours::good, 7);
        }
        pen.text(cut_top(cell, 18), data().words(fmt::format("medal.{}", name_of(medal))), type::caption);
        pen.text(cell, whole_clock_text(limit), type::figure.in(earned ? colours::text : colours::muted));
    }
}

void ResultScreen::show_tricks(Pen& pen, Rect area) const {
    const std::array figures{std::pair{"result.bends", result_.bends},
                             std::pair{"result.best_streak", result_.best_streak}};
    for (int column = 0; const auto& [key, count] : figures) {
        const Rect cell = column_of(area, column++, figures.size(), space::small);
        pen.painter().rounded_rect(cell, 8, faded(colours::night, 0.6F));
        pen.text(padded(cell, space::medium), data().words(key), type::caption);
        pen.text(padded(cell, space::medium), std::to_string(count),
                 type::figure.sized(22).in(count > 0 ? colours::accent : colours::muted).flush_right());
    }
}

void ResultScreen::show_help(Gui& gui, Rect area) {
    if (result_.help.empty()) {
        return;
    }
    gui.pen().text(cut_top(area, 20, space::tight), data().words("defeat.stuck"),
                   type::caption.in(colours::gold));
    const auto count = static_cast<int>(result_.help.size());
    for (int column = 0; const Offer& offer : result_.help) {
        if (button(gui, column_of(area, column++, count, space::small), offer.label,
                   {.align = Align::left})) {
            offer.take();
        }
    }
}

void ResultScreen::show_choices(Gui& gui, Rect row) {
    const Words& words = data().words;
    const int count = (won() && !result_.way_on ? 2 : 3) + (honours_.empty() ? 0 : 1);
    int column = 0;
    const auto choice = [&](const std::string& label, std::string_view shortcut = "") {
        const bool first = column == 0;
        return button(gui, column_of(row, column++, count, space::small), label,
                      {.primary = first,
                       .align = Align::left,
                       .detail = shortcut.empty() ? "" : prompts().cap(shortcut),
                       .sound = first ? "start" : "confirm"});
    };
    if (result_.way_on && choice(result_.way_on->label)) {
        result_.way_on->take();
    }
    if (choice(words("result.retry"), is_at_hand(prompts(), Action::restart) ? "{restart}" : "")) {
        result_.battle.restart();
    }
    if (!won() && choice(words("difficulty.title"))) {
        go(to::DifficultyChoice{.in_battle = true});
    }
    if (!honours_.empty() && choice(words("join.players"))) {
        go(to::Join{});
    }
    if (choice(words("result.leave"), "{back}") || gui.input().back) {
        result_.battle.leave();
    }
}

} // namespace ib::client
