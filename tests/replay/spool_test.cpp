#include "records/replay/spool.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace ib::replay {

TEST(Spool, GivesBackAllThatItWasGivenThoughItHoldsLittle) {
    Spool<int> spool;
    std::vector<int> given(3 * Spool<int>::most_held + 7);
    std::iota(given.begin(), given.end(), 0);
    for (const int number : given) {
        spool.add(number);
        if (spool.size() == given.size() / 2) {
            EXPECT_EQ(spool.items().back(), number); // reading must not disturb what comes after
        }
    }
    EXPECT_EQ(spool.items(), given);
    EXPECT_EQ(spool.held(), 7);
}

} // namespace ib::replay
