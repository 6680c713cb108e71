#include "bot_scenario.hpp"
#include "tools/bot/crew.hpp"

// The bot in the second seat, with a person in the first.

namespace ib::test {
namespace {

class Wing : public Scenario {
public:
    explicit Wing(std::string_view map, std::string_view more = "")
        : Scenario(map, more, {.seats = 2}), crew_(match(), {std::nullopt, skill_named("expert")}) {}

    void play(Seconds time, const Command& person = {}) {
        for (Ticks tick = 0; tick < to_ticks(time); ++tick) {
            hold(1, crew_.act(frame())[1]);
            press(person);
        }
    }
    void put(Seat seat, Tile tile) { staged().players()[seat].body.place(centre_of(tile)); }
    float gap() const { return distance(player(0).position, player(1).position); }

private:
    bot::Crew crew_;
};

const Command firing_west = aimed_at({-100, 3.5F}, {.fire = true});

TEST(Wingman, ItComesBackToReviveAFriend) {
    Wing battle(open_field(24, 7, {1, 3}));
    battle.put(1, {20, 3});
    battle.staged().players()[0].health = 0;
    battle.play(8);
    EXPECT_EQ(battle.count(EventKind::revived), 1);
}

TEST(Wingman, ItFollowsAPersonAndLeavesTheExitToThem) {
    Wing battle(open_field(40, 7, {1, 3}), "[objective]\ngoal = 'reach_exit'\nat = [30, 3]");
    battle.play(8, firing_west);
    EXPECT_LT(battle.gap(), 5);
    battle.play(5, driving({1, 0}));
    battle.play(10, firing_west);
    EXPECT_LT(battle.gap(), 5);
    EXPECT_EQ(battle.match().outcome(), Outcome::running);

    battle.play(20); // they have left the room
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
}

TEST(Wingman, ItDoesNotGoOffAloneAfterAFarEnemy) {
    Wing battle(open_field(60, 7, {1, 3}), "[[enemy]]\nkind = 'turret'\nat = [58, 3]\nmarked = true");
    battle.play(12, firing_west);
    EXPECT_LT(battle.gap(), 10);
}

TEST(Wingman, ItGetsOutOfALineOfFireAndStaysOut) {
    Wing battle(open_field(14, 7, {12, 3}));
    battle.put(1, {9, 3});
    battle.play(1.5F, firing_west);
    const int struck = battle.count(EventKind::deflected);
    battle.play(8, firing_west);
    EXPECT_EQ(battle.count(EventKind::deflected), struck);
    EXPECT_GT(std::abs(battle.player(1).position.y - 3.5F), 0.5F);
}

TEST(Wingman, ItNeverShootsThroughAFriend) {
    Wing battle(open_field(16, 5, {6, 2}), "[[enemy]]\nkind = 'drone'\nat = [12, 2]\nspeed = 0\nhealth = 20");
    battle.put(1, {3, 2});
    battle.play(12);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
    EXPECT_EQ(battle.count(EventKind::deflected), 0);
}

TEST(Wingman, ItLeavesARepairToAFriendWhoIsWorseHurt) {
    for (const int persons_health : {1, 4}) {
        Wing battle("P.......\n........\n......+.");
        battle.staged().players()[0].health = persons_health;
        battle.staged().players()[1].health = 2;
        battle.play(6);
        EXPECT_EQ(battle.count(EventKind::picked_up), persons_health == 1 ? 0 : 1);
    }
}

TEST(Wingman, ItTakesTheEnemyThatAFriendHasNotLocked) {
    for (const int row : {0, 8}) {
        Wing battle(open_field(14, 9, {1, 4}),
                    "enemy = [{ kind = 'drone', at = [10, 0], speed = 0, health = 6 }, { kind = 'drone', at "
                    "= [10, 8], speed = 0, health = 6 }]");
        battle.put(1, {3, 4});
        battle.press({.lock_at = AimPoint::at(centre_of({10, row}))});
        battle.play(1.6F);
        EXPECT_NE(battle.events(EventKind::tank_hit).at(0).subject,
                  battle.events(EventKind::lock_gained).at(0).subject)
            << row;
    }
}

} // namespace
} // namespace ib::test
