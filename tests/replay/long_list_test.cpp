#include "records/replay/long_list.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace ib::replay {

TEST(LongList, GivesBackAllThatItWasGivenThoughItHoldsLittle) {
    LongList<int> list;
    std::vector<int> given(3 * LongList<int>::most_held + 7);
    std::iota(given.begin(), given.end(), 0);
    for (const int number : given) {
        list.add(number);
        if (list.size() == given.size() / 2) {
            EXPECT_EQ(list.items().back(), number); // reading must not disturb what comes after
        }
    }
    EXPECT_EQ(list.items(), given);
    EXPECT_EQ(list.held(), 7);
}

} // namespace ib::replay
