#pragma once

#include "content/formats/fields.hpp"
#include "content/kinds/rules.hpp"

namespace ib::editor {

/// One key that a level may override, with its present value and all that it could be.
struct Stat {
    enum class Sort : std::uint8_t { number, integer, flag, choice };

    std::string key;
    Sort sort = Sort::number;
    double value = 0; ///< for a choice, an index into `names`
    Limits<double> limits{0, 1};
    std::vector<std::string> names;
};

/// These come from the same lists that files are read by. Nested tables are left out.
std::vector<Stat> stats_of(TankKind kind, const Rules& rules);
std::vector<Stat> stats_of(Weapon weapon, const Rules& rules);

} // namespace ib::editor
