#include "rules/survival/read_plan.hpp"
#include "run.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace ib::test {
namespace {

/// What is said of the game's own file once `from` has been mistyped as `to`.
std::string complaint_about(const std::string& from, const std::string& to) {
    std::ostringstream original;
    original << std::ifstream(source_folder() / "data" / "survival.toml").rdbuf();
    std::string text = original.str();
    text.replace(text.find(from), from.size(), to);
    const ScratchFolder folder;
    folder.write("survival.toml", text);
    Diagnostics diagnostics;
    EXPECT_FALSE(survival::read_plan(folder.path(), *survival_rules(), diagnostics));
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
