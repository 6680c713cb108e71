#include "content/levels/level.hpp"

#include <algorithm>
#include <iterator>

namespace ib {
namespace {

constexpr std::size_t first_deed_goal = 1;
constexpr std::size_t first_trick_goal = first_deed_goal + names_of(Deed{}).size();

} // namespace

std::vector<std::string_view> Hint::goals() {
    std::vector<std::string_view> names{"wait"};
    std::ranges::copy(names_of(Deed{}), std::back_inserter(names));
    std::ranges::copy(names_of(Trick{}), std::back_inserter(names));
    return names;
}

std::size_t Hint::goal() const {
    if (!until) {
        return 0;
    }
    const Deed* deed = std::get_if<Deed>(&*until);
    return deed != nullptr ? first_deed_goal + static_cast<std::size_t>(*deed)
                           : first_trick_goal + static_cast<std::size_t>(std::get<Trick>(*until));
}

void Hint::set_goal(std::size_t place) {
    if (place >= first_trick_goal) {
        until = static_cast<Trick>(place - first_trick_goal);
    } else if (place >= first_deed_goal) {
        until = static_cast<Deed>(place - first_deed_goal);
    } else {
        until.reset();
    }
}

} // namespace ib
