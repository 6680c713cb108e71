#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/survival/survival_screen.hpp"
#include "rules/survival/plan.hpp"
#include "soak/extent.hpp"
#include "soak/monkey.hpp"
#include "support/shipped_waves.hpp"

#include <iostream>
#include <map>
#include <typeinfo>

namespace ib::test {
namespace {

/// Its number is the seed.
struct ScreenSoak : testing::TestWithParam<int> {
    void let_the_monkey_loose() {
        Monkey monkey(sitting, GetParam());
        std::map<std::string, int> actions_on;
        for (int action = 0; action < (whole_soak() ? 1500 : 150); ++action) {
            ASSERT_NO_THROW(monkey.act()) << "action " << action;
            const client::Screen& top = *sitting.app().screens.top();
            ++actions_on[typeid(top).name()];
            if (action % 100 == 99) {
                sitting.picture();
            }
        }
        EXPECT_GT(actions_on.size(), 1U);
        for (const auto& [screen, count] : actions_on) {
            std::cout << count << " actions on " << screen << '\n';
        }
    }

    Sitting sitting;
    std::filesystem::path own_level = sitting.folder.write("user/levels/mine.toml", one_drone);
    std::filesystem::path broken_level = sitting.folder.write("user/levels/broken.toml", "map = '?'");
};

TEST_P(ScreenSoak, FromTheTitle) {
    let_the_monkey_loose();
}

TEST_P(ScreenSoak, FromTheEditor) {
    sitting.go(client::to::Editor{own_level});
    let_the_monkey_loose();
}

TEST_P(ScreenSoak, FromASurvivalRunThatIsEasilyWon) {
    const survival::Plan plan = test::waves_of_one(*sitting.data().rules, "gunner");
    sitting.go(client::to::Survival{std::make_shared<const survival::Plan>(plan),
                                    static_cast<std::uint64_t>(GetParam())});
    let_the_monkey_loose();
}

INSTANTIATE_TEST_SUITE_P(, ScreenSoak, soak_cases(6, 6));

} // namespace
} // namespace ib::test
