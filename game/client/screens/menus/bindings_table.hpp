#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// The actions and their controls, any of which can be chosen and changed.
class BindingsTable {
public:
    /// There are too many actions for one page.
    enum class Half : std::uint8_t { fighting, moving };

    struct Remark {
        std::string text;
        bool warns = false;
    };

    explicit BindingsTable(const Screen& screen) : screen_(screen) {}

    /// Returns what there is to say of the cell that has the focus, or of clashes. Its button is cut from
    /// `footer`.
    Remark show(ui::Gui& gui, ui::Rect area, ui::Rect& footer, Half half);

private:
    void show_row(ui::Gui& gui, ui::Rect row, Action action, Remark& remark);
    Remark first_clash() const;
    Remark clash_at(Action action, std::size_t slot) const;

    const Screen& screen_;
};

} // namespace ib::client
