#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

namespace ib::test {
namespace {

struct EachReplay : Program, testing::WithParamInterface<ReleasedReplay> {};

/// What the hash leaves out, but a player sees. Sorted.
std::vector<std::string> facts_in(const Frame& frame) {
    const auto number = [](auto id) { return static_cast<long long>(id); };
    const ObjectiveState& objective = frame.objective;
    std::vector<std::string> facts{fmt::format("{} {}: {} of {}, in wave {} of {}", name_of(objective.goal),
                                               name_of(frame.outcome), objective.done, objective.total,
                                               objective.wave, objective.waves),
                                   fmt::format("defeat {}", number(objective.defeat))};
    for (const TankState& tank : frame.tanks) {
        facts.push_back(fmt::format("tank {} is a {} of the {}: {}, mark {}, most health {}", number(tank.id),
                                    tank.kind, name_of(tank.team), name_of(tank.tactic), number(tank.mark),
                                    tank.max_health));
    }
    for (const Event& event : frame.events) {
        facts.push_back(fmt::format("{} of {} '{}', {}", name_of(event.kind), number(event.subject),
                                    event.name, name_of(event.team)));
    }
    if (frame.standing) {
        facts.push_back(fmt::format("{} kills", frame.standing->kills));
        for (const UpgradeState& card : frame.standing->offer) {
            facts.push_back("a card for " + card.name);
        }
    }
    std::ranges::sort(facts);
    return facts;
}

TEST_P(EachReplay, VerifiesAsItsReleaseSaid) {
    std::filesystem::copy(GetParam().file, folder.path() / "released.ibr");
    const Ran ran = run("verify released.ibr");
    ASSERT_EQ(ran.err, "") << "A new behaviour needs a data key, and a repair a rules version: see README.md";
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.json()["verified"], true);

    // These compare it with the verifier's own levels and data, which a release may change.
    nlohmann::json verdict = nlohmann::json::parse(GetParam().verdict);
    for (nlohmann::json& battle : verdict["battles"]) {
        battle["shipped_as"] = nullptr; // as it is for any level that has since changed
    }
    EXPECT_TRUE(keeps_fields(verdict, ran.json()));
    for (const char* key : {"shipped_level", "shipped_rules", "complete"}) {
        verdict.erase(key);
    }
    for (nlohmann::json& battle : verdict["battles"]) {
        battle.erase("shipped_as");
    }
    EXPECT_TRUE(keeps_values(verdict, ran.json()));
}

TEST_P(EachReplay, ItsPicturePlaysWholeAndAllThatItShowsStillHappens) {
    const replay::Replay released = open_replay(GetParam().file);
    Ticks ticks = 0;
    for (const replay::Battle& battle : released.battles) {
        Diagnostics problems;
        const auto setup = replay::setup_of(released, battle, problems);
        ASSERT_EQ(problems.text(), "");
        match::Match match(setup.value());
        replay::TrackReader picture(battle.track);
        ASSERT_EQ(picture.at(0).tick, 0);
        std::vector<Command> commands(released.seats());
        while (match.ticks() < battle.ticks()) {
            for (Seat seat = 0; seat < commands.size(); ++seat) {
                commands[seat] = battle.commands_of(seat)[match.ticks()];
            }
            match.tick(commands);
            const Frame& shown = picture.at(match.ticks());
            ASSERT_EQ(shown.tick, match.ticks());
            std::vector<std::string> lost;
            std::ranges::set_difference(facts_in(shown), facts_in(match.frame()), std::back_inserter(lost));
            ASSERT_EQ(lost, std::vector<std::string>{}) << "at tick " << shown.tick;
            ++ticks;
        }
        EXPECT_EQ(picture.at(battle.ticks()).outcome, battle.outcome);
    }
    EXPECT_EQ(ticks, nlohmann::json::parse(GetParam().verdict).value("ticks", -1));
}

std::string test_name_of(const testing::TestParamInfo<ReleasedReplay>& replay) {
    std::string name = replay.param.name.substr(0, replay.param.name.rfind('.'));
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Released, EachReplay, testing::ValuesIn(released_replays()), test_name_of);

TEST(Replays, NoneIsLeftOutOfTheTranscripts) {
    std::set<std::filesystem::path> listed;
    for (const ReleasedReplay& replay : released_replays()) {
        listed.insert(replay.file);
    }
    std::set<std::filesystem::path> kept;
    for (const char* home : {"tests/released", "tests/replay/frozen"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / home)) {
            if (entry.path().extension() == replay::replay_extension) {
                kept.insert(entry.path());
            }
        }
    }
    EXPECT_EQ(listed, kept);
}

TEST_P(InASet, EachReplayEndsInTheHashThatWasPrintedAsItWasRecorded) {
    for (const Exchange& exchange : transcript(GetParam(), "recorded.txt")) {
        const replay::Replay recorded =
            open_replay(file(exchange.arguments.substr(exchange.arguments.rfind(' ') + 1)));
        EXPECT_EQ(fmt::format("{:016x}", recorded.battles.back().final_hash),
                  nlohmann::json::parse(exchange.answer).value("hash", ""))
            << exchange.arguments;
    }
}

} // namespace
} // namespace ib::test
