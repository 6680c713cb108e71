#include "client/screens/pause/key_table.hpp"

#include "client/hud/abilities.hpp"
#include "client/panels/seat_badges.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float key_table_labels = 136;

std::string blank_for(std::string_view action) {
    return fmt::format("{{{}}}", action);
}

} // namespace

KeyTable::KeyTable(const Screen& screen, bool for_party, std::span<const std::string_view> idle)
    : screen_(screen) {
    for (const Seat seat : for_party ? screen.user().party().peoples_seats() : std::vector<Seat>{}) {
        const Prompts prompts = screen.prompts(seat);
        const auto alike = std::ranges::find_if(columns_, [&](const Column& column) {
            return column.prompts.device == platform::Device::pad && prompts.device == platform::Device::pad;
        });
        (alike != columns_.end() ? *alike : columns_.emplace_back(Column{prompts})).seats.push_back(seat);
    }
    if (columns_.empty()) {
        columns_.push_back({screen.prompts()});
    }
    const bool all_clusters = std::ranges::all_of(
        columns_, [](const Column& column) { return column.prompts.controls.is_cluster(); });
    for (const std::string_view action : name_list("drive", "aim", "fire", "missile", "lock", "unlock",
                                                   "boost", "mine", "flare", "restart")) {
        if (std::ranges::count(idle, action) == 0 && !(all_clusters && action == "restart")) {
            actions_.push_back(action);
        }
    }
}

void KeyTable::draw(Pen& pen, Rect area) const {
    pen.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    area = is_wide() ? padded(area, 12, 6) : padded(area, 20, 12);
    if (is_wide()) {
        const Rect heading = cut_top(area, 30);
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            draw_heading(pen, cell_of(heading, column), columns_[column]);
        }
    }
    for (int row = 0; const std::string_view action : actions_) {
        draw_row(pen, row_of(area, row++, static_cast<int>(actions_.size())), action);
    }
}

Rect KeyTable::cell_of(Rect row, std::size_t column) const {
    cut_left(row, key_table_labels);
    return column_of(row, static_cast<int>(column), static_cast<int>(columns_.size()), space::tight);
}

void KeyTable::draw_heading(Pen& pen, Rect cell, const Column& column) const {
    constexpr float side = 26;
    cell = Rect::around(cell.centre(), {side * static_cast<float>(column.seats.size()), side});
    for (const Seat seat : column.seats) {
        draw_livery_badge(pen.painter(), cut_left(cell, side), screen_,
                          screen_.user().party().players[seat].livery);
    }
}

void KeyTable::draw_row(Pen& pen, Rect row, std::string_view action) const {
    const Words& words = screen_.data().words;
    const Prompts& first = columns_.front().prompts;
    // The legend's words are shorter, and are true of aiming by lock too.
    const bool by_legend = (is_wide() || first.controls.is_cluster()) && action != "restart";
    const std::string label = words(fmt::format("{}.{}", by_legend ? "legend" : "action", action));
    const TextStyle style = (is_wide() ? type::body.sized(14) : type::body).elided();
    if (!is_wide()) {
        const std::vector<Span> keys = first.spans(blank_for(action));
        const Vec2 size = pen.measure(keys, 180, style.flush_right());
        pen.paragraph(Rect::around(cut_right(row, size.x, space::small).centre(), size), keys,
                      style.flush_right());
        pen.text(row, label, style.in(colours::muted));
        return;
    }
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Prompts& prompts = columns_[column].prompts;
        if (can_follow(blank_for(action), prompts, {})) {
            const std::vector<Span> keys = prompts.spans(blank_for(action));
            const Rect cell = cell_of(row, column);
            pen.paragraph(Rect::around(cell.centre(), pen.measure(keys, cell.width, style)), keys,
                          style.centred());
        }
    }
    pen.text(cut_left(row, key_table_labels - space::tight), label, style.in(colours::muted));
}

} // namespace ib::client
