#include "screens/campaign/standing.hpp"

#include "screens/menus/phrases.hpp"

namespace ib::screens {

CampaignStanding standing_over(const Game& game, std::size_t first, std::size_t count) {
    const career::Category category = game.category();
    CampaignStanding standing{.levels = static_cast<int>(count)};
    for (const career::CampaignLevel& level : std::span(game.campaign.levels).subspan(first, count)) {
        if (const career::LevelRecord* record =
                career::find_record(game.career.records(), level.id, category)) {
            ++standing.won;
            ++standing.medals[static_cast<std::size_t>(record->medal)];
            standing.time += record->time;
        }
    }
    return standing;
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
