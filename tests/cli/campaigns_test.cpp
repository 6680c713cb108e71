#include "program.hpp"
#include "records/replay/replay_file.hpp"

namespace ib::test {
namespace {

/// A campaign of one world, in a mod that makes that world.
struct AnyCampaign : Program {
    AnyCampaign() {
        folder.write("tour/data/looks.toml", "worlds.moon.base = 'glacier'");
        folder.write("tour/levels/a.toml", "name = 'Out'\nworld = 'moon'\nmusic = 'boss'\nmap = 'P...d'");
        folder.write("tour/levels/b.toml", "name = 'Home'\nmap = 'P....d'");
        folder.write("tour/levels/list.toml",
                     "name = 'Tour'\n[[world]]\nname = 'Moon'\nlook = 'moon'\nlevels = ['a.toml', 'b.toml']");
    }
};

TEST_F(AnyCampaign, ItsWorldIsKnownToCheckAndGoesThroughTiled) {
    EXPECT_EQ(run("check tour").status, 0);
    EXPECT_EQ(run("convert tour/levels/a.toml tour/levels/a.tmx").status, 0);
    EXPECT_EQ(run("check tour/levels/a.tmx --json").json()["world"], "moon");
    draw("P..d", "world = 'moon'\nmusic = 'bos'");
    const std::string said = run("check level.toml").err;
    EXPECT_TRUE(mentions(said, "unknown world 'moon'") && mentions(said, "did you mean 'boss'?")) << said;
}

TEST_F(AnyCampaign, ItsSplitsAreExchangedApartFromTheFirsts) {
    const Ran exported = run("splits export out.lss --campaign tour/levels/list.toml --user-dir me");
    EXPECT_TRUE(mentions(exported.out, "Tour (Normal)")) << exported.err;
    EXPECT_EQ(run("splits import out.lss --campaign tour --user-dir me").status, 0);
    EXPECT_EQ(run("splits import out.lss --user-dir me").status, 1);
    EXPECT_TRUE(
        mentions(run("splits export out.lss --campaign campaign --user-dir me").out, "Whole campaign"));
    EXPECT_TRUE(
        mentions(run("splits export out.lss --campaign tour/levels/a.toml").err, "not a campaign's list"));
}

TEST_F(AnyCampaign, BalanceMeasuresItWorldByWorld) {
    const nlohmann::json levels =
        run("balance tour/levels/list.toml --quick --seeds 1 --json").json()["levels"];
    ASSERT_EQ(levels.size(), 2U);
    EXPECT_EQ(levels[1]["world"], "Moon");
}

TEST_F(AnyCampaign, ARunIsCompleteOnlyForTheCampaignThatIsNamed) {
    run("sim tour/levels/a.toml --bot --record a.ibr");
    run("sim tour/levels/b.toml --bot --record b.ibr");
    Diagnostics problems;
    replay::Replay whole = replay::read_replay(folder.path() / "a.ibr", problems).value();
    whole.scope = replay::Scope::campaign;
    replay::write_replay(folder.path() / "half.ibr", whole, problems);
    append(whole, replay::read_replay(folder.path() / "b.ibr", problems).value());
    replay::write_replay(folder.path() / "whole.ibr", whole, problems);

    EXPECT_EQ(run("verify whole.ibr --campaign tour").json()["complete"], true);
    EXPECT_EQ(run("verify half.ibr --campaign tour").json()["complete"], false);
    EXPECT_EQ(run("verify whole.ibr").json()["complete"], false);
}

} // namespace
} // namespace ib::test
