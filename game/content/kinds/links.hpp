#pragma once

#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"
#include "content/kinds/rules.hpp"

// Where one kind names another.

namespace ib {

/// Puts `name` in lower case, and makes "none" empty.
template <class Kind>
void check_link(DataTable& table, std::string_view key, std::string& name, const std::vector<Kind>& kinds) {
    name = lower_case(trimmed(name));
    if (name == "none") {
        name.clear();
    }
    if (!name.empty() && table.has(key)) {
        table.named(key, kinds);
    }
}

/// Checks what the table's own keys say of other things: its sprite, wreck, drop, parts, next
/// phase and special weapons. Those names are put in lower case. `rules` must hold every kind already.
void check_links(DataTable& table, TankKind& kind, const Rules& rules);

/// The same for the player's tank or the base, which can have no parts or phases.
void check_friendly_links(DataTable& table, TankKind& kind, const Rules& rules);

/// Reports any parts or phases.
void refuse_enemy_keys(DataTable& table);

} // namespace ib
