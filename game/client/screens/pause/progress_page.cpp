#include "client/screens/pause/progress_page.hpp"

#include "base/core/text.hpp"
#include "client/hud/challenge_marks.hpp"
#include "client/panels/seat_badges.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

ProgressPage::ProgressPage(const Screen& screen, const LiveBattle& battle)
    : screen_(screen), prospects_(battle.picture().captions.prospects) {
    const Frame& frame = battle.frame();
    if (frame.challenges.size() == prospects_.challenges.size()) {
        challenges_ = frame.challenges;
    }
    for (Seat seat = 0; frame.standing && seat < frame.cockpits.size(); ++seat) {
        if (const std::vector<UpgradeState>& taken = frame.standing->upgrades_of(seat); !taken.empty()) {
            holder_ = seat == battle.host() ? static_cast<int>(holders_.size()) : holder_;
            holders_.push_back({battle.party().players[seat].livery, taken});
        }
    }
}

std::string ProgressPage::title() const {
    return screen_.data().words(holders_.empty() ? "pause.challenges" : "survival.upgrades");
}

void ProgressPage::show(Gui& gui, Rect area) {
    gui.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    if (holders_.empty()) {
        draw_challenges(gui.pen(), area.inset(space::medium));
        return;
    }
    area = area.inset(space::small);
    if (holders_.size() > 1) {
        choose_holder(gui, cut_top(area, 32, space::tight));
    }
    draw_upgrades(gui.pen(), area);
}

void ProgressPage::draw_challenges(Pen& pen, Rect area) const {
    if (!prospects_.catch_phrase.empty()) {
        const std::array reason{Span{screen_.data().words(prospects_.catch_phrase)}};
        const TextStyle style = type::note.sized(14).in(prospects_.for_fun ? colours::muted : colours::gold);
        pen.paragraph(cut_bottom(area, pen.measure(reason, area.width, style).y, space::small), reason,
                      style);
    }
    const float share =
        (area.height + space::medium) / static_cast<float>(challenges_.size()) - space::medium;
    const TextStyle style = type::body.sized(challenges_.size() > 2 ? 15 : 17).elided();
    for (std::size_t index = 0; index < challenges_.size(); ++index) {
        const auto& [text, earned] = prospects_.challenges[index];
        const ChallengeState& state = challenges_[index];
        const std::string count = count_so_far(state);
        const float meter_height = count.empty() ? 0 : 22;
        const std::array spans{Span{on_one_line(screen_.data().words.level_text(text))}};
        constexpr float mark_width = 32;
        const float wanted = pen.measure(spans, area.width - mark_width, style).y + meter_height;

        Rect row = cut_top(area, std::min(wanted, share), space::medium);
        const Rect mark = cut_left(row, mark_width);
        draw_challenge_mark(pen.painter(), mark.top_left() + Vec2{10, 12}, state.status, earned, 20);
        if (!count.empty()) {
            Rect meter = cut_bottom(row, meter_height);
            const TextStyle figure = type::figure.sized(16).flush_right();
            pen.text(cut_right(meter, pen.width(count, figure), 12), count, figure);
            pen.meter(middle_strip(meter, 6), share_of(state.done, state.total), colours::gold);
        }
        pen.paragraph(row, spans,
                      style.in(state.status == ChallengeStatus::failed ? colours::faint : colours::text));
    }
}

void ProgressPage::choose_holder(Gui& gui, Rect row) {
    std::vector<std::string> names;
    names.reserve(holders_.size());
    for (const Holder& holder : holders_) {
        names.push_back(livery_text(screen_, holder.livery));
    }
    const Rect badge = cut_left(row, row.height, space::small);
    choice(gui, row, "", holder_, names);
    draw_livery_badge(gui.painter(), badge.inset(3), screen_, holders_[holder_].livery);
}

void ProgressPage::draw_upgrades(Pen& pen, Rect area) const {
    constexpr float least_row = 25;
    constexpr float most_row = 40;
    const std::vector<UpgradeState>& upgrades = holders_[holder_].upgrades;
    const auto count = static_cast<int>(upgrades.size());
    const int most_rows = static_cast<int>(area.height / least_row);
    const int columns = (count + most_rows - 1) / most_rows;
    const int rows = (count + columns - 1) / columns;
    area.height = std::min(area.height, most_row * static_cast<float>(rows));
    const TextStyle style = type::body.sized(columns > 1 ? 14 : 17).elided();
    for (int index = 0; const UpgradeState& upgrade : upgrades) {
        Rect cell = row_of(column_of(area, index / rows, columns, space::small), index % rows, rows);
        ++index;
        const Rect icon = columns > 1 ? cut_left(cell, 20, space::tight)
                                      : padded(cut_left(cell, 40, space::tight), space::small);
        pen.painter().icon("upgrades/" + upgrade.name, middle_strip(icon, icon.width), 0, colours::accent);
        const std::string name = screen_.data().words.phrase_or("upgrade." + upgrade.name, upgrade.name);
        if (upgrade.rank > 1) {
            const std::string rank = fmt::format("×{}", upgrade.rank);
            const TextStyle figure = type::figure.sized(style.size - 1).in(colours::gold);
            const float room = pen.width(rank, figure);
            const float width = std::min(pen.width(name, style) + 1, cell.width - room - space::tight);
            pen.text({cell.x + width + space::tight, cell.y, room, cell.height}, rank, figure);
            cell.width = width;
        }
        pen.text(cell, name, style);
    }
}

} // namespace ib::client
