#include "tools/bench/idle_triggers.hpp"

#include "tools/bench/horde.hpp"
#include "tools/bench/stopwatch.hpp"

#include <fmt/format.h>

namespace ib::bench {

std::string idle_triggers(int count) {
    constexpr auto conditions =
        name_list("enter = [[0, 0], [0, 0]]", "after = 30000", "after = 1, since = 'idle 0'",
                  "pressed = 'lever'", "destroyed = 'crate', count = 2",
                  "enter = [[7, 7], [7, 7]], who = 'crate', fired = 'idle 0'", "left = 0, phase = 2",
                  "trick = 'hairpin'", "health = 0.1", "any = [{ did = 'mine' }, { not = { after = 0 } }]");
    std::string text = "switch = { at = [0, 0], tag = 'lever' }\n"
                       "prop = { kind = 'crate', at = [0, 1], tag = 'crate' }\n";
    for (int index = 0; index < count; ++index) {
        text += fmt::format("[[trigger]]\nname = 'idle {}'\nwhen = {{ {} }}\ndo = [{{ say = 'Awake.' }}]\n",
                            index, conditions[index % conditions.size()]);
    }
    return text;
}

TickPair time_side_by_side(match::Match& without, match::Match& with, Ticks ticks) {
    TickPair times;
    const auto time = [&](match::Match& battle, double& mean) {
        mean += microseconds_for([&] { battle.tick(horde_quarry(battle.ticks())); }) / ticks;
    };
    for (Ticks done = 0; done < ticks; ++done) {
        time(without, times.without);
        time(with, times.with);
    }
    return times;
}

} // namespace ib::bench
