#pragma once

#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "tools/bot/bot.hpp"

#include <gtest/gtest.h>

namespace ib::test {

inline bot::Skill skill_named(std::string_view name) {
    Diagnostics diagnostics;
    const auto skills = bot::read_skills(source_folder() / "data", diagnostics).value();
    return *find_named(skills, name);
}

struct BotOptions {
    bot::Handicap handicap = bot::Handicap::none;
    std::string_view skill = "expert";
    std::uint64_t seed = 1;
    Loadout loadout;
};

/// A scenario with the bot at the controls.
class BotScenario : public Scenario {
public:
    explicit BotScenario(std::string_view map, std::string_view more = "", const BotOptions& options = {})
        : Scenario(map, more, {.seed = options.seed, .loadout = options.loadout}),
          bot_(bot::bot_for(match(), skill_named(options.skill), options.seed, options.handicap)) {}

    /// Until the battle ends, or for that much longer.
    Outcome play(Seconds limit) {
        for (Ticks tick = 0; tick < to_ticks(limit) && match().outcome() == Outcome::running; ++tick) {
            commands.push_back(bot_.act(frame()));
            press(commands.back());
        }
        return match().outcome();
    }

    bool wins_within(Seconds limit) { return play(limit) == Outcome::won; }
    int wounds() const { return player().max_health - player().health; }

    /// The events of that kind on one side.
    int count_of(Team team, EventKind kind) const {
        const std::vector<Event> all = events(kind);
        return static_cast<int>(
            std::count_if(all.begin(), all.end(), [&](const Event& event) { return event.team == team; }));
    }

    std::vector<Command> commands;

private:
    bot::Bot bot_;
};

} // namespace ib::test
