#pragma once

#include "support/scenario.hpp"

#include <fmt/format.h>

namespace ib::test {

/// With the digits 2 to 4 for the later starts, as a level's text.
inline std::string arena_text(std::string map, std::string_view more = "") {
    std::string starts;
    const std::size_t width = map.find('\n') == std::string::npos ? map.size() + 1 : map.find('\n') + 1;
    for (const char digit : {'2', '3', '4'}) {
        if (const std::size_t place = map.find(digit); place != std::string::npos) {
            starts += fmt::format("[[start]]\nat = [{}, {}]\n", place % width, place / width);
            map[place] = '.';
        }
    }
    return fmt::format("map = '''\n{}\n'''\n{}\n[objective]\ngoal = \"versus\"\n{}", map, more, starts);
}

struct RoundOptions {
    std::size_t seats = 2;
    std::uint64_t seed = 1;
    std::vector<Team> teams;
    Loadout loadout;
    std::string more;
    bool shielded = false; ///< as a real round begins
};

/// A round of versus, in which tanks are known by their starts, from 0, and not by their seats.
class VersusRound {
public:
    explicit VersusRound(const std::string& map, const RoundOptions& options = {});

    /// What the tank from that start does from now on.
    void hold(std::size_t start, const Command& command) { commands_.at(seat_at(start)) = command; }
    /// It locks whatever is nearest `target`, and launches towards `aim`.
    void launch(std::size_t start, Vec2 target, Vec2 aim);
    void tick();
    /// Until the round is over, or for that long.
    void run(Seconds limit);

    Seat seat_at(std::size_t start) const;
    const sim::Tank& tank(std::size_t start) const { return match.world().players()[seat_at(start)]; }
    std::optional<Seat> winner() const { return match.frame().round.value().winner; }
    int count(EventKind kind, std::string_view name = "") const;

    match::Match match;

private:
    std::vector<Command> commands_;
    std::vector<Event> events_;
};

} // namespace ib::test
