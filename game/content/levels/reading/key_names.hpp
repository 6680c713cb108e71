#pragma once

#include "base/core/names.hpp"
#include "content/formats/data_table.hpp"

namespace ib {

/// What a hint or a radio line may put in braces, to show the player's own keys.
inline constexpr auto key_names =
    name_list("drive", "aim", "fire", "missile", "lock", "unlock", "boost", "mine", "flare", "zoom", "up",
              "down", "left", "right", "aim_up", "aim_down", "aim_left", "aim_right", "zoom_in", "zoom_out",
              "restart", "reset_run", "pause", "set_mark", "go_to_mark", "confirm", "back", "page");

/// Warns of the first word in braces that is none of them. `text` is what the table has under `key`.
void check_key_names(DataTable& table, std::string_view key, std::string_view text);

} // namespace ib
