#pragma once

#include "client/shell/screen.hpp"
#include "records/results/accolades.hpp"

namespace ib::client {

/// A seat's badge, its livery's name and, under that, who sits in it.
void draw_name_plate(ui::Pen& pen, ui::Rect box, const Screen& screen, const Player& player, Seat seat);
/// The ground of a seat's row, edged and tinted in its colour.
void draw_seat_row(ui::Pen& pen, ui::Rect row, const Screen& screen, const Player& player);

/// Who did what in a party's battle: a row for each seat, with an accolade.
class Honours {
public:
    /// Make it as the battle ends, while the user's party is still the one that fought. With no party it is
    /// empty.
    Honours(const Screen& screen, const Frame& last);

    bool empty() const { return rows_.empty(); }
    float height() const;
    void show(ui::Gui& gui, ui::Rect area) const;

private:
    struct Row {
        Player player;
        Contribution done;
        results::Accolade accolade{};
        std::string sprite;
    };

    float row_height() const { return rows_.size() > 2 ? 42 : 56; }
    void draw_figures(ui::Pen& pen, ui::Rect area, const Row& row) const;

    const Screen& screen_;
    std::vector<Row> rows_;
};

} // namespace ib::client
