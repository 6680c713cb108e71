#include "content/levels/flaws.hpp"

#include "content/levels/flaws/arena_flaws.hpp"
#include "content/levels/flaws/challenge_flaws.hpp"
#include "content/levels/flaws/goal_flaws.hpp"
#include "content/levels/flaws/harm_flaws.hpp"
#include "content/levels/flaws/room_flaws.hpp"
#include "content/levels/flaws/thing_flaws.hpp"
#include "content/levels/flaws/trigger_flaws.hpp"

#include <algorithm>

namespace ib {

std::vector<Flaw> find_flaws(const Level& level, const Rules& rules) {
    Inspection in{level, rules, Reach(level, rules)};
    check_room_for_tanks(in);
    check_waves_come(in);
    check_gates(in);
    check_props_and_pickups(in);
    check_objective(in);
    check_arena(in);
    check_relay_links(in);
    check_footing(in);
    check_crossings(in);
    check_challenges(in);
    std::ranges::move(find_trigger_flaws(level, rules, in.reach), std::back_inserter(in.flaws));
    return std::move(in.flaws);
}

} // namespace ib
