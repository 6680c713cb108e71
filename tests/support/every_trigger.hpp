#pragma once

#include <string_view>

namespace ib::test {

/// A level that uses every condition and every action, in several of TOML's spellings.
inline constexpr std::string_view level_of_every_trigger = R"(map = '''
............
.P..x..S..g.
............
.....=......
'''
name = "Everything"
objective = { goal = "triggers", text = "<Go> & \"see\"", marker = [3, 3], target = "loot", countdown = 9 }
prop = [{ kind = "crate", at = [4, 1], tag = "loot" }]
pickup = [{ kind = "shield", at = [7, 1], tag = "Loot" }]
switch = [{ at = [2, 1], tag = "lever" }]
gate = [{ name = "door", from = [5, 3], switches = [[3, 1]] }]
wave = [{ name = "rush", after = 0.5 }]

[[enemy]]
kind = "gunner"
at = [10, 1]
tag = "guard" # sleeps
asleep = true

[[trigger]]
name = "Trap <1>"
when = { enter = [[2, 2], [0, 0]], not = { any = [{ enter = [[9, 0], [9, 3]], who = "guard" }, { phase = 2 }] } }
do = [
    { terrain = "water", from = [8, 2], to = [9, 3], warning = 0.5 },  # floods
    { enemies = [{ kind = "drone", at = [11, 3], patrol = [[11, 0], [11, 3]], gun = { base = "cannon" }, tag = "late" }] },
    { allies = [{ kind = "gunner", at = [0, 2] }] },
    { light = "dark", fade = 2 },
    { music = "marsh" },
    { props = [{ kind = "barrel", at = [6, 0], tag = "charge" }] },
    { pickups = { kind = "repair", at = [0, 3] } },
    { say = "两行\n'of' \"text\"", speaker = "Ada" },
]

[[trigger]]
when.after = 1.25
when.since = "trap <1>"
every = 2
do = [{ wake = "guard" }, { send = "guard", to = [10, 0] }, { destroy = "charge" }, { reset = "lever" }]

[[trigger]]
repeat = true
[trigger.when]
all = [{ pressed = "lever" }, { fired = "rush" }, { did = "fire", count = 2 }]
[[trigger.do]]
move = "late"
to = [11, 2]
[[trigger.do]]
objective = "Leave"
goal = "reach_exit"
at = [0, 0]

[[trigger]]
when = { any = [{ destroyed = "late" }, { taken = "loot" }, { left = 0 }, { trick = "bend" }, { health = 0.1 }], since = "door" }
do = { outcome = "lost", reason = "12" }

[[challenge]]
text = "<Three> & \"more\""
once = { did = "kill", of = "gunner", who = "guard", weapon = "missile", with = "bend", without = "relay" }
never = { any = [{ damage = 2 }, { on = "water" }, { enter = [[11, 0], [11, 1]] }] }

[[challenge]]
text = "Far"
when = { streak = 2, turned = 90, range = 5, bounces = 1, one_shot = 2, not = { relays = 1 } }
)";

} // namespace ib::test
