#include "tools/bot/picture.hpp"

namespace ib::bot {

const Weapon* Picture::launcher() const {
    if (handicap == Handicap::no_missiles) {
        return nullptr;
    }
    if (cockpit.special_rounds > 0) {
        return find_named(rules.weapons, cockpit.missile_weapon);
    }
    return own_kind.launcher ? &*own_kind.launcher : nullptr;
}

} // namespace ib::bot
