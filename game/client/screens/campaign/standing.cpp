#include "client/screens/campaign/standing.hpp"

#include "client/screens/common/phrases.hpp"

namespace ib::screens {

CampaignStanding standing_over(const Game& game, std::span<const career::CampaignLevel> levels) {
    const career::Category category = game.category();
    CampaignStanding standing{.levels = static_cast<int>(levels.size())};
    for (const career::CampaignLevel& level : levels) {
        if (const career::LevelRecord* record =
                career::find_record(game.career.records(), level.record, category)) {
            ++standing.won;
            ++standing.medals[static_cast<std::size_t>(record->medal)];
            standing.time += record->time;
        }
    }
    return standing;
}

void draw_award(platform::Painter& painter, Vec2 at, career::Medal medal) {
    if (medal != career::Medal::none) {
        painter.icon(medal_icon(medal), ui::Rect::around(at, {40, 40}));
        return;
    }
    painter.disc(at, 13, ui::colours::night);
    painter.polyline({at + Vec2{-6, 0}, at + Vec2{-2, 5}, at + Vec2{6, -5}}, 3, ui::colours::good);
}

void draw_medal_counts(ui::Pen& pen, ui::Rect row, const CampaignStanding& standing) {
    using career::Medal;
    for (int column = 0; const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        ui::Rect cell = ui::column_of(row, column++, 3);
        pen.painter().icon(medal_icon(medal), ui::cut_left(cell, 30, 6));
        pen.text(cell, std::to_string(standing.medals[static_cast<std::size_t>(medal)]), ui::type::figure);
    }
}

} // namespace ib::screens
