#include "content/kinds/difficulty.hpp"

#include "content/formats/fields.hpp"

namespace ib {

void describe(Fields& fields, Difficulty& difficulty) {
    fields.number("reaction", difficulty.reaction, {0, 2});
    fields.number("aim_error", difficulty.aim_error, {0, 45});
    fields.number("leading", difficulty.leading, {0, 1});
    fields.flag("squads", difficulty.squads);
    fields.flag("cover", difficulty.cover);
    fields.flag("learning", difficulty.learning);
    fields.number("enemy_speed", difficulty.enemy_speed, {0.25F, 4});
    fields.number("enemy_turret", difficulty.enemy_turret, {0.25F, 4});
    fields.number("enemy_reload", difficulty.enemy_reload, {0.25F, 4});
    fields.number("enemy_shot_speed", difficulty.enemy_shot_speed, {0.25F, 4});
    fields.number("player_health", difficulty.player_health, {0.1F, 4});
}

void describe(Fields& fields, Assists& assists) {
    fields.number("game_speed", assists.game_speed, {0.5F, 1});
    fields.flag("invulnerable", assists.invulnerable);
    fields.flag("endless_missiles", assists.endless_missiles);
    fields.flag("aim_help", assists.aim_help);
}

} // namespace ib
