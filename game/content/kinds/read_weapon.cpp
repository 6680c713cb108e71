#include "content/kinds/read_weapon.hpp"

#include <fmt/core.h>

namespace ib {

void read_weapon(DataTable& table, const std::vector<Weapon>& known, Weapon& weapon) {
    if (const Weapon* base = table.named("base", known)) {
        weapon = *base;
    } else if (table.has("base")) {
        table.skip_the_rest();
        return;
    }
    const int errors_before = table.source().error_count();
    describe(table, weapon);
    const bool flies = weapon.round != Round::mine && weapon.round != Round::flare;
    if (flies && weapon.speed < slowest_round && table.source().error_count() == errors_before) {
        table.error("speed",
                    fmt::format("a {} needs a 'speed' of at least {}", name_of(weapon.round), slowest_round));
    }
}

} // namespace ib
