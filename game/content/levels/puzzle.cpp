#include "content/levels/puzzle.hpp"

#include "content/formats/fields.hpp"
#include "content/kinds/tank_kind.hpp"

namespace ib {

void describe(Fields& fields, Puzzle& puzzle) {
    constexpr int most_rounds = 9;
    fields.integer("par", puzzle.par, {1, most_rounds});
    fields.integer("missiles", puzzle.missiles, {0, most_rounds});
    fields.integer("shells", puzzle.shells, {0, most_rounds});
    fields.integer("mines", puzzle.mines, {0, most_rounds});
    fields.integer("flares", puzzle.flares, {0, most_rounds});
    fields.text("hint", puzzle.hint);
    fields.number("arc", puzzle.arc, {0, 100});
    fields.number("wait", puzzle.wait, {0, 60});
    fields.flag("choose_law", puzzle.choose_law);
}

void ration(TankKind& player, const Puzzle& puzzle) {
    const auto load = [](std::optional<Weapon>& weapon, int rounds) {
        if (rounds == 0) {
            weapon.reset();
        } else if (weapon) {
            weapon->magazine = rounds;
            weapon->refill = 0;
        }
    };
    load(player.launcher, puzzle.missiles);
    load(player.gun, puzzle.shells);
    load(player.mines, puzzle.mines);
    load(player.flares, puzzle.flares);
}

} // namespace ib
