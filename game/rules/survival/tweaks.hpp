#pragma once

#include "content/kinds/tank_kind.hpp"

namespace ib::survival {

enum class Operation : std::uint8_t { set, add, scale };
constexpr auto names_of(Operation /*tag*/) {
    return name_list("set", "add", "scale");
}

/// A change to one of a tank's numbers.
struct Tweak {
    std::string stat; ///< its key in the data files, after those of its tables: "gun.blast.radius"
    Operation operation = Operation::add;
    float amount = 0;
};

/// The result stays within what a data file could have said. A stat that the tank lacks is passed over.
void apply(const Tweak& tweak, TankKind& kind);

/// Every stat of this tank that a tweak can name.
std::vector<std::string> stats_of(TankKind kind);

} // namespace ib::survival
