#include "content/library/level_link.hpp"
#include "program.hpp"

namespace ib::test {
namespace {

TEST_F(Program, ALinkHoldsALevelOfAnyFormat) {
    draw("P..%g");
    const auto hash = run("sim level.toml --ticks 200").json()["hash"];
    run("convert level.toml map.tmx");
    for (const std::string level : {"level.toml", "map.tmx"}) {
        const Ran linked = run("link " + level);
        ASSERT_TRUE(linked.out.starts_with("#level=")) << linked.err;
        folder.write("copy.toml", std::get<std::string>(level_in_link(linked.out)));
        EXPECT_EQ(run("sim copy.toml --ticks 200").json()["hash"], hash);
    }
}

TEST_F(Program, ALevelThatALinkCannotHoldIsRefused) {
    folder.write("mod/data/player.toml", "player.health = 9");
    folder.write("mod/levels/one.toml", "map = 'P..d'");
    folder.write("long.toml", "map = 'P..d'\n#" + std::string(largest_linked_level, '.'));
    folder.write("bad.toml", "map = 3");
    for (const auto& [level, why] : {std::pair{"mod/levels/one.toml", "share the mod"},
                                     {"long.toml", "too large for a link"},
                                     {"bad.toml", "bad.toml:1:"}}) {
        const Ran ran = run(std::string("link ") + level);
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_TRUE(mentions(ran.err, why));
    }
}

TEST_F(Program, ADamagedLinkIsRefusedBeforeAnyWindowOpens) {
    const Ran ran = run("play '#level=eNrLTSxQ'");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(mentions(ran.err, "damaged or cut short"));
}

} // namespace
} // namespace ib::test
