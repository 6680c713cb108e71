#pragma once

#include "client/screens/editor/desk.hpp"

namespace ib::screens::editing {

/// Something that the editor does at a button, a shortcut or both.
struct Order {
    std::string_view name; ///< of its icon, and of its phrases
    std::string_view keys; ///< such as "Ctrl+Shift+S"
    std::string_view pad;
    void (*obey)(Desk&);
    /// Null for always.
    bool (*available)(const Desk&) = nullptr;
    /// Null for never.
    bool (*lit)(const Desk&) = nullptr;
};

const Order& order_named(std::string_view name);
/// Its name, and key caps for the device in hand.
std::vector<Span> title_of(const Order& order, const Screen& screen);

/// Also the number keys, which choose terrain. True if the keyboard is being used for a shortcut.
bool obey_shortcuts(Desk& desk, const platform::Input& input);

/// In the order of the palette.
std::vector<Ink> terrain_inks(const Rules& rules);

} // namespace ib::screens::editing
