#include "base/core/angle.hpp"
#include "content/library/library.hpp"
#include "records/replay/input_script.hpp"
#include "rules/sim/battle/puzzles.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ib::test {
namespace {

/// How far an answer's aim may be off, either way, and its timing.
constexpr Degrees aim_slack = 2;
constexpr Ticks timing_slack = 4;
/// From the third set on, no more of the circle than this wins with the answer's own lock and timing.
constexpr Degrees widest_late_fan = 100;
constexpr Ticks longest_try = 20 * ticks_per_second;

using Commands = std::vector<Command>;

const LoadedCampaign& own_sets() {
    static const LoadedCampaign sets = [] {
        Diagnostics diagnostics;
        const Library library;
        return library.campaign(library.own_puzzles(), diagnostics).value();
    }();
    return sets;
}

bool is_a_shot(const Command& command) {
    return command.missile || command.fire || command.mine || command.flare;
}

class ShippedPuzzle : public testing::TestWithParam<std::size_t> {
protected:
    void SetUp() override {
        Diagnostics diagnostics;
        const LoadedLevel loaded = Library{}.level(own_sets(), GetParam(), diagnostics).value();
        setup = {loaded.rules, loaded.level};
        replay::InputScript script = replay::read_script(solution_file(loaded.file), diagnostics).value();
        match::Match battle(setup);
        while (battle.outcome() == Outcome::running && battle.ticks() < longest_try) {
            battle.tick(answer.emplace_back(script.next()));
            if (is_a_shot(answer.back())) {
                shots.push_back({answer.size() - 1, battle.world().tanks.front().position});
            }
        }
    }

    const Level& level() const { return *setup.level; }
    const Puzzle& puzzle() const { return level().puzzle.value(); }

    /// With no more rounds than `most_shots`, so that a miss is soon over.
    static match::Match played(match::Setup how, const Commands& commands, int most_shots) {
        auto rationed = std::make_shared<Level>(*how.level);
        if (rationed->player.launcher) {
            int& rack = rationed->player.launcher->magazine;
            rack = std::min(rack, most_shots);
        }
        how.level = std::move(rationed);
        match::Match battle(std::move(how));
        while (battle.outcome() == Outcome::running && battle.ticks() < longest_try) {
            battle.tick(std::cmp_less(battle.ticks(), commands.size()) ? commands[battle.ticks()]
                                                                       : Command{});
        }
        return battle;
    }

    bool wins(const Commands& commands) const {
        return played(setup, commands, puzzle().par).outcome() == Outcome::won;
    }

    struct Shot {
        std::size_t index = 0; ///< in `answer`
        Vec2 from;
    };

    static void turn(Commands& commands, const Shot& shot, Degrees by) {
        if (Command& command = commands[shot.index]; command.aim) {
            command.set_aim(shot.from + rotated(command.aim->point() - shot.from, by));
        }
    }

    /// The laws that the player can choose, as `Command::choice` has them.
    std::vector<std::uint8_t> choices() const {
        return puzzle().choose_law ? std::vector<std::uint8_t>{1, 2, 3, 4} : std::vector<std::uint8_t>{0};
    }

    match::Setup setup;
    Commands answer;
    std::vector<Shot> shots;
};

TEST_P(ShippedPuzzle, ItsAnswerWinsAtParWhateverTheSettings) {
    const match::Match plain = played(setup, answer, puzzle().missiles);
    EXPECT_EQ(plain.outcome(), Outcome::won);
    EXPECT_EQ(sim::shots_fired(plain.world()), puzzle().par);
    for (const Difficulty& difficulty : setup.rules->difficulties) {
        match::Setup other = setup;
        other.difficulty = difficulty;
        other.seed = 77 + difficulty.name.size();
        other.assists = {.invulnerable = true, .endless_missiles = true, .aim_help = true};
        other.loadout = {setup.rules->hulls.back().name, {setup.rules->modifiers.front().name}};
        EXPECT_EQ(played(other, answer, puzzle().missiles).hash(), plain.hash()) << difficulty.name;
    }
}

TEST_P(ShippedPuzzle, FitsOneScreenAndHasAHint) {
    EXPECT_LE(level().terrain.width(), 32);
    EXPECT_LE(level().terrain.height(), 16);
    EXPECT_NE(puzzle().hint, "");
}

/// Moves the commands in time, from that one on. `late` may be negative.
void delay(Commands& commands, std::size_t first, Ticks late) {
    const auto at = commands.begin() + static_cast<std::ptrdiff_t>(first);
    late < 0 ? commands.erase(at + late, at) : commands.insert(at, late, Command(*(at - 1)));
}

TEST_P(ShippedPuzzle, NeedsNoPerfectPixelOrTick) {
    for (const Degrees off : {-aim_slack, -aim_slack / 2, 0.0F, aim_slack / 2, aim_slack}) {
        for (const Ticks late : {-timing_slack, 0, timing_slack}) {
            // That shot is turned and delayed. Any others turn too, or not.
            for (const Shot& shot : shots) {
                for (const Degrees others : std::set{0.0F, off, -off}) {
                    Commands commands = answer;
                    for (const Shot& each : shots) {
                        turn(commands, each, &each == &shot ? off : others);
                    }
                    delay(commands, shot.index, late);
                    EXPECT_TRUE(wins(commands)) << off << " degrees off and " << late << " ticks late";
                }
            }
        }
    }
}

TEST_P(ShippedPuzzle, FewAnglesWinALateOne) {
    constexpr int step = 5;
    if (own_sets().campaign.levels[GetParam()].world < 2) {
        return;
    }
    int fan = 0;
    for (int angle = 0; angle < 360; angle += step) {
        Commands commands = answer;
        turn(commands, shots.back(), static_cast<Degrees>(angle));
        fan += wins(commands) ? step : 0;
    }
    EXPECT_LE(fan, widest_late_fan);
}

/// What a straight shot can be aimed at: each enemy, relay, prop and switch.
struct Mark {
    Id id = Id::none;
    Vec2 position;
};

std::vector<Mark> marks_in(const sim::World& world) {
    std::vector<Mark> marks;
    for (const sim::Tank& tank : world.tanks) {
        if (tank.team == Team::enemy) {
            marks.push_back({tank.id, tank.position});
        }
    }
    for (const sim::Relay& relay : world.relays) {
        marks.push_back({relay.id, relay.position});
    }
    for (const sim::Prop& prop : world.props) {
        marks.push_back({Id::none, prop.position});
    }
    for (const sim::Switch& plate : world.switches) {
        marks.push_back({Id::none, plate.position});
    }
    return marks;
}

TEST_P(ShippedPuzzle, NoOneMissileBeatsAParOfTwo) {
    if (puzzle().par == 1) {
        return;
    }
    const Shot& shot = shots.back();
    std::vector<Mark> locks = marks_in(match::Match(setup).world());
    std::erase_if(locks, [](const Mark& mark) { return mark.id == Id::none; });
    locks.emplace_back();
    for (const Mark& lock : locks) {
        for (int angle = 0; angle < 360; angle += 3) {
            Commands commands(shot.index + 1);
            commands.back().missile = true;
            commands.back().set_aim(shot.from + direction(static_cast<Degrees>(angle)) * 100);
            commands.back().lock_at =
                lock.id == Id::none ? std::nullopt : std::optional(AimPoint::at(lock.position));
            match::Setup bare = setup;
            auto no_mines = std::make_shared<Level>(level());
            no_mines->player.mines.reset();
            bare.level = std::move(no_mines);
            ASSERT_NE(played(bare, commands, 1).outcome(), Outcome::won) << angle;
        }
    }
}

/// One way of firing everything straight: first at one mark, and then at each enemy in turn.
struct StraightFire {
    enum class Way : std::uint8_t { locked, pointed, unguided };

    Way way{};
    std::size_t first_mark = 0;
    Ticks start = 0;
    Ticks gap = 0;
    std::uint8_t choice = 0;

    Command command(const sim::World& world) const {
        Command command{.choice = choice};
        if (world.tick < start || (world.tick - start) % gap != 0) {
            return command;
        }
        const std::vector<Mark> marks = marks_in(world);
        const auto enemies =
            static_cast<std::size_t>(std::ranges::count(world.tanks, Team::enemy, &sim::Tank::team));
        const Mark& mark = marks[world.tick == start ? first_mark % marks.size() : first_mark % enemies];
        const Vec2 from = world.tanks.front().position;
        command.set_aim(way == Way::unguided ? from + normalized(mark.position - from) * 100 : mark.position);
        command.unlock = true;
        if (way == Way::locked && mark.id != Id::none) {
            command.lock_at = AimPoint::at(mark.position);
        }
        command.missile = command.fire = command.mine = command.flare = true;
        return command;
    }
};

/// Every tile that the player can drive to.
std::vector<Tile> stands_in(const Level& level, const Rules& rules) {
    std::vector<Tile> stands{level.start};
    for (std::size_t next = 0; next < stands.size() && level.player.speed > 0; ++next) {
        for (const Tile step : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}}) {
            const Tile tile = stands[next] + step;
            if (level.terrain.contains(tile) && !rules.terrain[level.terrain[tile]].stops_tanks &&
                std::ranges::count(stands, tile) == 0) {
                stands.push_back(tile);
            }
        }
    }
    return stands;
}

std::vector<StraightFire> straight_fires(std::size_t marks, std::span<const Ticks> starts,
                                         std::span<const std::uint8_t> choices) {
    using enum StraightFire::Way;
    std::vector<StraightFire> fires;
    for (const StraightFire::Way way : {locked, pointed, unguided}) {
        for (std::size_t mark = 0; mark < marks; ++mark) {
            for (std::size_t index = 0; index < starts.size(); ++index) {
                for (const std::uint8_t choice : choices) {
                    fires.push_back({way, mark, starts[index], index % 2 == 0 ? 22 : 130, choice});
                }
            }
        }
    }
    return fires;
}

TEST_P(ShippedPuzzle, FiringStraightNeverWins) {
    const bool lively = std::ranges::any_of(
        level().enemies, [](const EnemyPlacement& enemy) { return !enemy.patrol.empty() || enemy.alert; });
    std::vector<Ticks> starts{1, 2};
    for (Ticks start = 20; lively && start < 300; start += 15) {
        starts.push_back(start);
    }
    const auto fires = straight_fires(marks_in(match::Match(setup).world()).size(), starts, choices());
    for (const Tile stand : stands_in(level(), *setup.rules)) {
        auto moved = std::make_shared<Level>(level());
        moved->start = stand;
        for (const StraightFire& fire : fires) {
            match::Match battle({setup.rules, moved});
            while (battle.outcome() == Outcome::running && battle.ticks() < longest_try) {
                battle.tick(fire.command(battle.world()));
            }
            ASSERT_EQ(battle.outcome(), Outcome::lost)
                << "from [" << stand.x << ", " << stand.y << "], way " << static_cast<int>(fire.way)
                << ", mark " << fire.first_mark << ", tick " << fire.start << ", law "
                << static_cast<int>(fire.choice);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Own, ShippedPuzzle,
                         testing::Range<std::size_t>(0, own_sets().campaign.levels.size()),
                         [](const testing::TestParamInfo<std::size_t>& place) {
                             std::string name = own_sets().campaign.levels[place.param].file.stem().string();
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(ShippedPuzzles, AreFiveSetsOfSixWithNoneLeftOutAndNoCampaign) {
    const Campaign& sets = own_sets().campaign;
    ASSERT_EQ(sets.worlds.size(), 5);
    for (const CampaignWorld& set : sets.worlds) {
        EXPECT_EQ(set.count, 6);
    }
    const std::filesystem::directory_iterator files(source_folder() / "levels/puzzles");
    EXPECT_EQ(std::distance(begin(files), end(files)), 2 * std::ssize(sets.levels));
    EXPECT_EQ(std::ranges::count(Library{}.own_campaigns(), Library{}.own_puzzles()), 0);
}

} // namespace
} // namespace ib::test
