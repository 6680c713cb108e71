#include "joining/sofa.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

struct Person {
    Hands hands;
    std::string_view pause, down, confirm, fire;
};

/// The others never touch a thing.
struct AnyOneAlone : Sofa, testing::WithParamInterface<Person> {};

TEST_P(AnyOneAlone, BeginsPausesRestartsWinsAndGoesOnWithTheirOwnKeys) {
    const Person& person = GetParam();
    seat({pad_number(1), left_keys, right_keys, pad_number(0)});
    LiveBattle& battle = go<BattleMode>(to::CampaignLevel{0}).battle();
    frames(2);
    tap({person.down});
    EXPECT_FALSE(battle.waiting());
    tap({person.pause});
    ASSERT_NE(on<PauseScreen>(), nullptr);
    wait(1);
    tap({person.down, person.confirm});
    ASSERT_NE(on<BattleMode>(), nullptr);
    EXPECT_TRUE(battle.waiting()) << "it has restarted";

    tap({"pad_right_bumper"});
    push(person.fire);
    for (int tries = 0; tries < 40 && on<ResultScreen>() == nullptr; ++tries) {
        wait(0.2F);
    }
    release(person.fire);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    wait(1);
    EXPECT_FALSE(shows(data().words("control.none"))) << "a button names no key that they lack";
    tap({person.confirm});
    EXPECT_EQ(on<ResultScreen>(), nullptr);
}

INSTANTIATE_TEST_SUITE_P(
    Devices, AnyOneAlone,
    testing::Values(Person{left_keys, "Escape", "S", "F", "F"}, Person{right_keys, "P", "Down", "L", "L"},
                    Person{pad_number(0), "pad_start", "pad_left_stick_down", "pad_a", "pad_right_trigger"}),
    [](const auto& test) { return std::string(name_of(test.param.hands.kind)); });

using Together = Sofa;

TEST_F(Together, OneWhoMashesDismissesNoResultAndHoldsUpNobody) {
    seat({pad_number(0), pad_number(1), left_keys});
    const LiveBattle& battle = go<BattleMode>(to::CampaignLevel{0}).battle();
    frame();
    push("F");
    for (int mash = 0; mash < 18; ++mash) {
        tap_on(0, {"pad_a", "pad_b", "pad_back"});
    }
    ASSERT_EQ(battle.match().outcome(), Outcome::won);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    ASSERT_GT(on<ResultScreen>()->gui_memory().age, 1.5F);
    tap_on(1, {"pad_a"});
    EXPECT_EQ(on<ResultScreen>(), nullptr);
}

TEST_F(Together, OneWhoIsStillFightingDoesNotAnswerAnothersPause) {
    seat({left_keys, right_keys});
    play(yard);
    tap({"F", "P"});
    for (int mash = 0; mash < 5; ++mash) {
        tap({"F", "S"});
        wait(0.2F);
    }
    ASSERT_NE(on<PauseScreen>(), nullptr);
    EXPECT_EQ(on<PauseScreen>()->gui_memory().focus, 0);
    tap({"L"});
    EXPECT_EQ(on<PauseScreen>(), nullptr);
}

TEST_F(Together, TheMouseKeepsAllTheKeysThatTheRightDoesNotUse) {
    seat({Hands{}, right_keys});
    const LiveBattle& battle = play(yard).battle();
    push("Up");
    push("D");
    push("L");
    frames(2);
    EXPECT_EQ(battle.commands(0).back().drive(), (Vec2{1, 0}));
    EXPECT_EQ(battle.commands(0).back().aim, std::nullopt);
    EXPECT_EQ(battle.commands(1).back().drive(), (Vec2{0, -1}));
    EXPECT_TRUE(battle.commands(1).back().fire);
}

TEST_F(Together, AClustersKeyCanBeChangedIsKeptAndWorksMenus) {
    go(to::SharedKeys{});
    click("L");
    tap({"F"});
    click("Down arrow");
    tap({"B"});
    relaunch();
    seat({left_keys, right_keys});
    const LiveBattle& battle = play(yard).battle();
    push("L");
    frames(2);
    EXPECT_TRUE(battle.commands(0).back().fire) << "a key that was in use has changed places";
    EXPECT_FALSE(battle.commands(1).back().fire);
    tap({"P"});
    wait(1);
    tap({"B"});
    EXPECT_EQ(on<PauseScreen>()->gui_memory().focus, 1);
    EXPECT_EQ(on<PauseScreen>()->prompts().cap("{confirm}"), "F");
}

TEST_F(Together, PauseListsEachPersonsKeys) {
    seat({left_keys, right_keys, pad_number(3)});
    play(yard);
    tap({"P"});
    wait(0.3F);
    for (const char* const missile_key : {"[G]", "[K]", "[LT]"}) {
        EXPECT_TRUE(shows(missile_key)) << missile_key;
    }
}

TEST_F(Together, EachBaySaysWhichKeyGetsReady) {
    open_join();
    tap({"F", "L"});
    tap_on(0, {"pad_x"});
    frames(10);
    EXPECT_TRUE(shows("[F] when ready") && shows("[L] when ready") && shows("[A] when ready"));
    tap({"L", "C"});
    EXPECT_FALSE(shows("[L] when ready"));
    EXPECT_TRUE(shows("Ready"));
}

TEST_F(Together, TheFirstLessonIsForEachPersonAndNoBotPassesIt) {
    size = {1280, 720};
    seat({left_keys, right_keys});
    Party party = user().party();
    party.players.push_back({.skill = "expert", .livery = first_liveries[2]});
    user().set_party(party);
    LiveBattle& battle =
        go<BattleMode>(to::LevelFile{test::source_folder() / "levels/campaign/01-first-light.toml"}).battle();
    wait(0.3F);
    EXPECT_TRUE(shows("[W][A][S][D] to drive, Lock-on to aim, [F] to shoot"));
    EXPECT_TRUE(shows("[Arrow keys] to drive, Lock-on to aim, [L] to shoot"));
    test::add_to_gallery(*this, "coop_hint");
    test::expect_it_fits(*this, "coop_hint");

    while (battle.frame().hint.number < 2 && battle.frame().tick < to_ticks(40)) {
        battle.step();
    }
    ASSERT_EQ(battle.frame().hint.number, 2) << "the bot has bent one";
    frame();
    EXPECT_TRUE(shows("Bend a shot"));

    Frame bent = battle.frame();
    ++bent.cockpits[1].contribution.bends;
    for (const Ticks end = bent.tick + to_ticks(2); bent.tick < end; ++bent.tick) {
        battle.picture().advance(bent);
    }
    EXPECT_EQ(battle.picture().hints().current()->text, "Again! A bend that kills is free");
}

TEST_F(Together, TheCoachTeachesEachInTurnAndCoversNoTank) {
    size = {1280, 720};
    seat({left_keys, right_keys});
    const LiveBattle& battle = play(R"(
start = [{ at = [8, 1] }]
hint = [{ text = "Bend a shot", until = "bend" }]
map = """
..................
..................
..................
..................
.............#....
.............#....
.......P.....#.d..
.............#....
.............#....
..................
..................
"""
)")
                                   .battle();
    std::set<std::string> said;
    for (int look = 0; look < 60; ++look) {
        frame(0.2F);
        for (const ui::DrawnText& line : runner().transcript()) {
            if (line.text.starts_with("Hold [") || line.text.ends_with("] Lock on")) {
                if (said.insert(line.text).second) {
                    test::add_to_gallery(*this, "coop_coach" + std::to_string(said.size()));
                    break;
                }
                for (const TankState& tank : battle.frame().players()) {
                    EXPECT_FALSE(line.box.inset(-24).contains(
                        battle.picture().view().camera().to_screen(tank.position)));
                }
            }
        }
        if (look == 20 || look == 50) {
            tap({look == 20 ? "T" : "J"});
        }
    }
    EXPECT_TRUE(said.contains("Hold [G] and steer this way") && said.contains("Hold [K] and steer this way"));
}

TEST_F(Together, NoHintTeachesWhatNobodyCanDo) {
    const auto teaches = [&](const std::string& blank, const std::string& player = "") {
        BattleMode& mode = play(std::string(yard) + player + "hint = [{ text = 'Try " + blank + "' }]");
        const bool shown = shows("Try");
        mode.close();
        app().screens.settle();
        return shown;
    };
    const auto party_is_taught = [&](std::initializer_list<Hands> people, const std::string& blank) {
        seat(people);
        return teaches(blank);
    };
    EXPECT_TRUE(teaches("{zoom}"));
    EXPECT_FALSE(teaches("{drive}", "player = { speed = 0 }\n"));
    EXPECT_FALSE(party_is_taught({Hands{}, pad_number(1)}, "{zoom}"));
    EXPECT_TRUE(party_is_taught({left_keys, right_keys}, "{flare}"));
    EXPECT_FALSE(party_is_taught({left_keys, right_keys}, "{restart}"));
    EXPECT_TRUE(party_is_taught({left_keys, pad_number(1)}, "{restart}")) << "The pad has a button for it";
}

TEST(TheClusters, ShareNoKeyAndUseNoneThatALaptopLacksOrASystemTakes) {
    std::set<platform::Control> seen;
    for (const career::Cluster& side : career::default_clusters().sides) {
        for (const std::string& name : side) {
            EXPECT_TRUE(seen.insert(platform::control_named(name).value()).second) << name;
            EXPECT_TRUE(name.size() == 1 ||
                        std::ranges::count(name_list("Up", "Down", "Left", "Right", "Escape"), name) == 1)
                << name;
        }
    }
}

TEST_F(Together, AloneAllPadsActAsOneAndAnEchoPressesNothingTwice) {
    const LiveBattle& battle = play(yard).battle();
    push_on(2, "pad_left_stick_left");
    push_on(5, "pad_left_stick_left", 0.01F);
    push_on(2, "pad_x");
    frame();
    push_on(5, "pad_x");
    frames(2);
    EXPECT_EQ(battle.commands().back().drive(), (Vec2{-1, 0}));
    EXPECT_EQ(std::ranges::count(battle.commands(), true, &Command::mine), 1);
}

} // namespace
} // namespace ib::client
