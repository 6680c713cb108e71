#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// A row for each action in a battle, and a column for each set of keys or buttons that someone has.
class KeyTable {
public:
    /// Unless it is `for_party`, or if there is none, it has the device in hand. `idle` actions are left out.
    KeyTable(const Screen& screen, bool for_party, std::span<const std::string_view> idle);

    bool is_wide() const { return columns_.size() > 1; }
    void draw(ui::Pen& pen, ui::Rect area) const;

private:
    struct Column {
        Prompts prompts;
        std::vector<Seat> seats; ///< several, for gamepads
    };

    void draw_heading(ui::Pen& pen, ui::Rect cell, const Column& column) const;
    void draw_row(ui::Pen& pen, ui::Rect row, std::string_view action) const;
    ui::Rect cell_of(ui::Rect row, std::size_t column) const;

    const Screen& screen_;
    std::vector<Column> columns_;
    std::vector<std::string_view> actions_;
};

} // namespace ib::client
