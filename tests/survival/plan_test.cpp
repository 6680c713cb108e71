#include "run.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

/// What is said of the game's own file once `from` has been mistyped as `to`.
std::string complaint_about(const std::string& from, const std::string& to) {
    std::string text = shipped_plan_text();
    text.replace(text.find(from), from.size(), to);

    Diagnostics diagnostics;
    EXPECT_FALSE(survival::parse_plan({"survival.toml", text}, *survival_rules(), diagnostics));
    return diagnostics.text();
}

TEST(SurvivalPlan, MistakesAreNamedWithTheirCure) {
    for (const auto& [from, to, cure] : std::initializer_list<std::array<const char*, 3>>{
             {"gun.bounces", "gun.bounce", "did you mean 'gun.bounces'"},
             {"[\"rammer\"]", "[\"ramer\"]", "did you mean 'rammer'"},
             {"\"hydra\"", "\"hidra\"", "did you mean 'hydra'"},
             {"\"## ## ## ##\"", "\"## # ## ##\"", "rows of one length"},
             {"\"## ## ## ##\"", "\"gg ##\"", "terrain and props"},
             {"health = 2 }", "health = nan }", "must be a number"},
             {"{ tanks = [\"gunner\", \"gunner\"] },", "", "must serve every wave"},
             {"[score]", "[scores]", "'score' is missing"}}) {
        const std::string complaint = complaint_about(from, to);
        EXPECT_NE(complaint.find(cure), std::string::npos) << complaint;
    }
}

TEST(SurvivalPlan, EveryUpgradeHasAnIcon) {
    for (const survival::Upgrade& upgrade : shipped_plan().upgrades) {
        EXPECT_TRUE(exists(source_folder() / "data/sprites/upgrades" / (upgrade.name + ".svg")))
            << upgrade.name;
    }
}

} // namespace
} // namespace ib::test
