#include "client/screens/custom/card_details.hpp"

#include "client/hud/phrases.hpp"
#include "client/screens/custom/pack_panels.hpp"

namespace ib::client {

using namespace ui;

namespace {

void draw_goal_and_times(const CardDetails& details, Rect area) {
    const Words& words = details.screen.data().words;
    const Objective& objective = details.card.level.level->objective;
    details.pen.text(cut_top(area, 22, 6), goal_text(objective.goal, objective.text, words),
                     type::body.sized(16));
    draw_times(details.pen, area, words, details.bests, details.card.level);
}

/// A row for each, as many as fit.
void draw_glimpse_rows(const CardDetails& details, Rect area) {
    constexpr float pitch = 42;
    Pen& pen = details.pen;
    const CardProgress& progress = details.card.progress;
    for (const LevelGlimpse& glimpse :
         progress.round_next(static_cast<std::size_t>(std::max(area.height, 0.0F) / pitch))) {
        Rect row = cut_top(area, pitch - space::tight, space::tight);
        pen.painter().rounded_rect(row, 5, faded(colours::night, 0.5F));
        details.plans.draw(pen, cut_left(row, 64, space::small),
                           details.first_plan + static_cast<std::size_t>(&glimpse - progress.glimpses.data()),
                           *glimpse.data, *glimpse.level);
        if (glimpse.won) {
            draw_award(pen.painter(), cut_right(row, 38).centre(),
                       glimpse.best.value_or(career::LevelBest{}).medal);
        }
        pen.text(row, glimpse.title,
                 type::label.sized(15).in(glimpse.won ? colours::muted : colours::text).elided());
    }
}

void draw_trouble(const CardDetails& details, Rect area) {
    Pen& pen = details.pen;
    const CustomCard& card = details.card;
    const Words& words = details.screen.data().words;
    pen.painter().rect(cut_top(area, 1, space::small), colours::track);
    const char* const advice = card.is_unused() ? "custom.unused" : "custom.mend";
    pen.paragraph(cut_bottom(area, 44),
                  words(details.screen.user().browser != nullptr ? "custom.mend_in_browser" : advice),
                  type::note);
    if (card.mistake) {
        card.mistake->draw(pen, area, words);
    } else {
        pen.paragraph(area, card.entry.why, type::body.sized(16).elided());
    }
}

} // namespace

void CardDetails::draw(Rect area) const {
    const Words& words = screen.data().words;
    if (card.is_level() && card.is_playable()) {
        plans.draw(pen, cut_top(area, 140, space::small), first_plan, *card.data, *card.level.level);
    }
    pen.text(cut_top(area, 28), card.title, type::heading.sized(22).elided());
    if (card.pack && card.is_playable()) {
        draw_pack_blurb(pen, area, *card.pack, words);
    } else {
        pen.text(cut_top(area, 20, 6), short_path(card.entry.file, screen.library()),
                 type::note.sized(14).in(colours::faint).elided());
    }
    if (!card.is_playable()) {
        draw_trouble(*this, area);
        return;
    }
    if (card.is_level()) {
        draw_goal_and_times(*this, area);
        return;
    }
    if (!card.pack && card.data->is_games_own_list()) {
        pen.paragraph(cut_top(area, 62, space::tight), words("custom.mod_help"), type::note);
    }
    draw_medal_counts(pen, cut_bottom(area, 32, space::tight), card.progress.standing);
    pen.text(cut_bottom(area, 22, space::tight),
             words("map.standing", {{"difficulty", category_text(bests.category, words)},
                                    {"won", card.progress.standing.won},
                                    {"all", card.progress.standing.levels}}),
             type::note);
    draw_glimpse_rows(*this, area);
}

void CardDetails::draw_beside_gallery(Rect area) const {
    if (!card.is_playable()) {
        draw(area);
        return;
    }
    const Level& level = *card.level.level;
    if (!card.is_level()) {
        const bool all_won = card.progress.standing.won == card.progress.standing.levels;
        pen.text(cut_top(area, 20, space::tight),
                 screen.data().words(all_won ? "pack.from_the_start" : "pack.up_next"),
                 type::caption.in(colours::accent));
        plans.draw(pen, cut_top(area, 140, space::small), first_plan, *card.data, level);
    }
    pen.text(cut_top(area, 28, space::tight), card.data->words.level_text(level.name),
             type::heading.sized(22).elided());
    draw_goal_and_times(*this, area);
}

} // namespace ib::client
