#pragma once

#include "content/kinds/rules.hpp"

#include <functional>
#include <map>

namespace ib::tiled {

/// The side of a tile, in the maps that the game writes.
inline constexpr double tile_pixels = 64;

/// The part that a tile or an object plays in a level.
enum class Role : std::uint8_t {
    player,
    gate,
    lever,
    exit,
    base,
    interest,
    landmark,
    trigger,
    route,
    enemy,
    ally,
    prop,
    pickup
};

/// The class of each role up to `route`. The last four, which have kinds, are lists in a level file.
constexpr auto names_of(Role /*tag*/) {
    return name_list("player", "gate", "switch", "exit", "base", "interest", "landmark", "trigger", "route",
                     "enemy", "ally", "prop", "pickup");
}

struct Meaning {
    Role role = Role::player;
    std::string kind; ///< of a tank, a prop or a pick-up
    char letter = 0;  ///< that stands for it in a map; 0 for none
    int size = 1;     ///< in tiles
};

/// Gives the bytes of a PNG of a thing, or none if it cannot.
using Portraitist = std::function<std::string(const Meaning&)>;

/// What each class of object stands for. A kind's class is its name. If that is taken, as "mortar"
/// is for the pick-up, its role is added: "mortar_pickup".
class Classes {
public:
    explicit Classes(const Rules& rules);

    /// Null if it stands for nothing.
    const Meaning* find(std::string_view class_name) const;
    std::string class_for(Role role, const std::string& kind) const;

    std::vector<std::string_view> names() const { return {names_.begin(), names_.end()}; }

private:
    void add(const Meaning& meaning);

    std::map<std::string, Meaning, std::less<>> meanings_;
    std::vector<std::string> names_;
};

} // namespace ib::tiled
