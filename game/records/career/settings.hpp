#pragma once

#include "base/core/names.hpp"
#include "content/formats/versions.hpp"
#include "content/kinds/difficulty.hpp"
#include "content/kinds/loadout.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace ib::career {

/// All that a player can do in a battle.
enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    boost,
    fire,
    missile,
    lock,
    unlock,
    mine,
    flare,
    aim_up,
    aim_down,
    aim_left,
    aim_right,
    zoom_in,
    zoom_out,
    restart,
    reset_run,
    pause,
    set_mark,
    go_to_mark,
};
constexpr auto names_of(Action /*tag*/) {
    return name_list("up", "down", "left", "right", "boost", "fire", "missile", "lock", "unlock", "mine",
                     "flare", "aim_up", "aim_down", "aim_left", "aim_right", "zoom_in", "zoom_out", "restart",
                     "reset_run", "pause", "set_mark", "go_to_mark");
}
inline constexpr std::size_t action_count = names_of(Action{}).size();

/// The controls for one action, by name: three keys or mouse buttons, then one on the pad. Any may be empty.
struct Binding {
    static constexpr std::size_t pad_slot = 3;

    std::array<std::string, pad_slot + 1> slots;

    friend bool operator==(const Binding&, const Binding&) = default;
};

/// In the order of `Action`.
struct Bindings {
    std::array<Binding, action_count> actions;

    friend bool operator==(const Bindings&, const Bindings&) = default;
};

Bindings default_bindings();
/// With no Shift or Ctrl: Shift and the right button open Firefox's menu, and Ctrl+W closes any tab.
Bindings default_browser_bindings();

/// All that one of two people at a keyboard can do. Their aim is the lock.
inline constexpr std::array cluster_actions{Action::up,    Action::left,    Action::down,  Action::right,
                                            Action::fire,  Action::missile, Action::lock,  Action::unlock,
                                            Action::boost, Action::mine,    Action::flare, Action::pause};

/// Their keys, by name, in the order of `cluster_actions`. Any may be empty.
using Cluster = std::array<std::string, cluster_actions.size()>;

/// The left person's, and the right's.
struct Clusters {
    std::array<Cluster, 2> sides;
};

Clusters default_clusters();

/// The effects quality that is lowered when frames are slow.
inline constexpr std::string_view automatic_quality = "auto";

/// All that the player has chosen. Strengths and volumes run from 0 to 1.
struct Settings {
    static constexpr TomlFormat format = formats::settings;

    std::string difficulty = "normal";
    /// What "custom" means. It has no name until it is first used.
    Difficulty custom;
    Assists assists;
    Loadout loadout;

    std::string name;         ///< for replays; empty for none
    bool name_asked = false;  ///< so that one who gives none is not asked again
    std::string board_folder; ///< shared with friends; empty until one is chosen

    std::string language; ///< a file in data/text; empty follows the system
    float interface_size = 1;
    bool hints = true;
    bool open_everything = false; ///< modes, hulls, modifiers and trails, whatever has been earned
    std::string trail;            ///< one of the track's; empty for the plain one
    bool ghost = true;            ///< of the best run

    bool fullscreen = false;
    /// As the player last left it. 0 for a size that suits the desktop.
    int window_width = 0;
    int window_height = 0;
    bool vsync = true;
    int frame_cap = 0; ///< a second; 0 follows the display
    std::string quality{automatic_quality};
    std::string palette = "standard";
    float shake = 1;
    float flash = 1;
    float brighten = 0;

    float master_volume = 0.8F;
    float effects_volume = 1;
    float music_volume = 0.7F;

    bool show_inputs = false; ///< in a speedrun
    bool livesplit = false;   ///< a speedrun drives its server
    int livesplit_port = 16834;

    float rumble = 1;
    float dead_zone = 0.2F; ///< the share of a stick's travel that does nothing
    Bindings bindings = default_bindings();
    Clusters clusters = default_clusters();
};

inline constexpr float smallest_interface = 0.75F;
inline constexpr float largest_interface = 1.25F;

/// Sets in `settings` only those options in which `after` differs from `before`.
void apply_changes(Settings& settings, const Settings& before, const Settings& after);

void describe(Fields& fields, Binding& binding);
void describe(Fields& fields, Bindings& bindings);
void describe(Fields& fields, Clusters& clusters);
void describe(Fields& fields, Settings& settings);

} // namespace ib::career
