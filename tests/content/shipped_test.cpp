#include "content/read_level.hpp"
#include "content/read_rules.hpp"
#include "core/game_folder.hpp"

#include <gtest/gtest.h>

namespace ib {
namespace {

TEST(Shipped, TheRulesReadWithoutComplaint) {
    Diagnostics diagnostics;
    const auto rules = read_rules(data_folder(), diagnostics);
    ASSERT_EQ(diagnostics.text(), "");
    EXPECT_TRUE(parse_level("map = 'P.g'", "a.toml", *rules, diagnostics)) << diagnostics.text();
}

} // namespace
} // namespace ib
