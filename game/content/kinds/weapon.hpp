#pragma once

#include "base/core/angle.hpp"
#include "base/core/ticks.hpp"
#include "base/protocol/terms.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ib {

class DataTable;
class Fields;

enum class Round : std::uint8_t { shell, missile, lob, mine, flare };
constexpr auto names_of(Round /*tag*/) {
    return name_list("shell", "missile", "lob", "mine", "flare");
}

struct Blast {
    float radius = 0; ///< tiles, to the edge of a hull
    int damage = 0;
    float push = 0; ///< tiles a second, given to a mass of 1
};

/// How a missile flies.
struct Homing {
    Guidance guidance = Guidance::proportional;
    Degrees turn_rate = 0;   ///< the most it can turn in a second
    Seconds start_delay = 0; ///< of straight flight after launch

    float navigation_ratio = 0; ///< N: degrees of turn for each degree that the line of sight turns
    float rate_filter = 1;      ///< the share of each tick's line-of-sight rate that is believed
    Degrees handover = 180;     ///< farther than this off the lead point, `proportional` just turns hard

    Seconds lead_time = 0;    ///< a fixed lead; 0 for range over speed
    float lead_threshold = 0; ///< leads only targets faster than this share of its own speed

    float gain_p = 0; ///< turn rate for each degree of error
    float gain_i = 0; ///< ... for each degree-second
    float gain_d = 0; ///< ... for each degree a second

    float variation = 0;    ///< scales the three spreads; 0 makes every missile alike
    float ratio_spread = 0; ///< either side of `navigation_ratio`
    float turn_spread = 0;  ///< as a share of `turn_rate`
    Seconds delay_spread = 0;

    float launch_speed = 1; ///< as a share of full speed
    float motor = 0;        ///< tiles a second gained each second, up to full speed
    Seconds burn_time = 0;  ///< after this the motor stops and drag acts; 0 burns throughout
    float drag = 0;         ///< the share of its speed lost each second
    float close_range = 0;  ///< within this of its target it slows, to turn tighter...
    float close_speed = 1;  ///< ...to this share of its speed

    Degrees flank_angle = 0; ///< from the target's front: 90 comes in at its side, 180 at its rear
    float flank_reach = 0;   ///< how far out it swings to do so; 0 for no bias
};

struct Weapon {
    std::string name;
    Round round = Round::shell;

    int damage = 0; ///< of a direct hit
    float push = 0; ///< tiles a second, given to a mass of 1
    Blast blast;    ///< spares the tank that took the direct hit
    float speed = 0;
    float radius = 0; ///< of the round; for a mine, how near a hull trips it; for a flare, how far it lures
    Seconds lifetime = 0;
    int bounces = 0;
    int bounce_damage = 0; ///< that a shell gains with each bounce
    Degrees curve = 0;     ///< that a shell turns towards its target in a second
    float glow = 0;        ///< the tiles that a shell, a missile or a flare lights round it

    Seconds reload = 0;
    Seconds windup = 0;      ///< the tell: how long the trigger is held before it fires
    Seconds aim_freeze = 0;  ///< the turret is still for this much of the wind-up's end
    bool sight_line = false; ///< shows the shot's path during the wind-up; a player's with none, always
    int salvo = 1;           ///< rounds for each pull of the trigger
    Degrees fan = 0;         ///< between the outermost rounds of a salvo
    Seconds salvo_gap = 0;   ///< between its rounds
    int magazine = 0;        ///< 0 never runs out
    Seconds refill = 0;      ///< to regain one round; 0 never does

    Homing homing;

    float range = 0;         ///< the farthest that a lob reaches
    Seconds hang_time = 0;   ///< a lob's time in the air, besides range over speed
    float gravity = 0;       ///< tiles a second, each second
    float air_drag = 0;      ///< the share of a lob's or flare's speed lost each second
    Seconds arming_time = 0; ///< before a mine can be tripped
    Seconds fuse = 0;        ///< from tripping a mine to its blast
};

void describe(Fields& fields, Blast& blast);
void describe(Fields& fields, Weapon& weapon);
/// A key that holds a weapon's name; or "none"; or a table of changes, to the present weapon or to the one
/// that `base` names. A table that is read must have been offered the known weapons.
void describe_weapon(Fields& fields, std::string_view key, std::optional<Weapon>& weapon);

/// Tiles a second. A slower round would not move far enough in a tick to be swept.
inline constexpr float slowest_round = 0.1F;

/// Lays the table's keys over `weapon`, or over the one of `known` that its `base` names.
void read_weapon(DataTable& table, const std::vector<Weapon>& known, Weapon& weapon);

} // namespace ib
