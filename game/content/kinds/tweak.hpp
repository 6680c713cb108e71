#pragma once

#include "content/kinds/tank_kind.hpp"

namespace ib {

enum class Operation : std::uint8_t { set, add, scale, at_least };
constexpr auto names_of(Operation /*tag*/) {
    return name_list("set", "add", "scale", "at_least");
}

/// A change to one of a tank's numbers.
struct Tweak {
    std::string stat; ///< its key in the data files, after those of its tables: "gun.blast.radius"
    Operation operation = Operation::add;
    float amount = 0;
};

/// The result stays within what a data file could have said. A stat that the tank lacks is passed over.
void apply(const Tweak& tweak, TankKind& kind);

/// Reads the tables that are named after operations, such as `scale = { gun.reload = 0.8 }`. They may name
/// any number that `sample` has, but for those of its body.
std::vector<Tweak> read_tweaks(DataTable& table, const TankKind& sample);

} // namespace ib
