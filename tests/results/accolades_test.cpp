#include "records/results/accolades.hpp"

#include <gtest/gtest.h>

namespace ib::results {
namespace {

using enum Accolade;

std::vector<Accolade> given_for(std::initializer_list<Contribution> party) {
    std::vector<Cockpit> cockpits;
    for (const Contribution& done : party) {
        cockpits.push_back({.contribution = done});
    }
    return accolades_of(cockpits);
}

TEST(Accolades, EachIsKnownForTheFigureThatIsMostTheirOwn) {
    EXPECT_EQ(given_for({{.kills = 6, .bends = 3}, {.kills = 1, .bends = 2, .revives = 1}}),
              (std::vector{ace, medic}));
}

TEST(Accolades, NobodyIsGivenALeadThatIsAnothers) {
    EXPECT_EQ(given_for({{.kills = 9, .bends = 4, .damage = 30},
                         {.kills = 1, .damage = 2},
                         {.damage = 1, .downs = 1},
                         {.downs = 3}}),
              (std::vector{bender, unsinkable, grafter, magnet}));
}

TEST(Accolades, TwoWhoTieAreNotGivenTheSame) {
    EXPECT_EQ(given_for({{.kills = 2, .damage = 4}, {.kills = 2, .damage = 4}}), (std::vector{ace, hammer}));
}

TEST(Accolades, WhenAllFallOnceNobodyIsBlamed) {
    EXPECT_EQ(given_for({{.downs = 1}, {.downs = 1}}), (std::vector{mascot, team_player}));
}

TEST(Accolades, NoTwoAreConsoledAlike) {
    EXPECT_EQ(given_for({{.kills = 1}, {.kills = 5}, {.kills = 2}}),
              (std::vector{unsinkable, ace, team_player}));
    EXPECT_EQ(given_for({{}, {}, {}, {}}), (std::vector{mascot, team_player, dark_horse, good_company}));
}

} // namespace
} // namespace ib::results
