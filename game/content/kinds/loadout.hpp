#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ib {

class Fields;
struct Rules;

/// The tank of `[player]`, unchanged.
inline constexpr std::string_view standard_hull = "standard";

/// What a player takes into a battle, by the names in `Rules::hulls` and `Rules::modifiers`.
struct Loadout {
    std::string hull{standard_hull};
    std::vector<std::string> modifiers; ///< sorted, with none twice

    bool plain() const { return hull == standard_hull && modifiers.empty(); }
    bool has(std::string_view modifier) const;
    /// Turns a modifier on or off, and keeps the list in order.
    void set(std::string_view modifier, bool on);
    /// The hull, unless it is the standard one, and then the modifiers.
    std::vector<std::string> names() const;

    friend bool operator==(const Loadout&, const Loadout&) = default;
};

/// The keys `hull` and `modifiers`, which is one text with commas between the names.
void describe(Fields& fields, Loadout& loadout);

/// Without whatever those rules lack, such as another mod's hull.
Loadout within(const Rules& rules, Loadout loadout);

} // namespace ib
