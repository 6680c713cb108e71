#include "cli/program.hpp"
#include "support/manual.hpp"
#include "support/zips.hpp"

namespace ib::test {
namespace {

struct ModdedProgram : Program {
    ModdedProgram() { copy_files_from_page("modding.md", folder, "mine"); }

    const std::string nest = " mine/mods/hornets/levels/nest.toml";
};

TEST_F(ModdedProgram, CheckUsesTheModThatALevelLiesIn) {
    EXPECT_EQ(run("check --json --user-dir mine" + nest).json()["enemies"][0]["kind"], "hornet");
    EXPECT_EQ(run("check --json --user-dir other" + nest).json()["enemies"][0]["kind"], "hornet");
    folder.write("nest.toml", contents_of(folder.path() / "mine/mods/hornets/levels/nest.toml"));
    EXPECT_EQ(run("check --user-dir mine nest.toml").status, 1);

    folder.write("mine/mods/hornets/data/sounds/hornet.toml", "[sting]\nlevl = 0");
    const Ran ran = run("check --user-dir mine" + nest);
    EXPECT_EQ(ran.status, 1);
    EXPECT_NE(ran.err.find("sounds/hornet.toml:2:1: error"), std::string::npos) << ran.err;
}

TEST_F(ModdedProgram, BalanceUsesItToo) {
    const Ran ran = run("balance --quick --seeds 1 --user-dir mine" + nest);
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_NE(ran.out.find("The Nest"), std::string::npos) << ran.out;

    draw("P.d");
    EXPECT_EQ(run("balance --quick --user-dir mine level.toml" + nest).status, 2);
}

TEST_F(ModdedProgram, ALevelOutsideTheModKnowsNothingOfIt) {
    draw("P.y");
    EXPECT_EQ(run("sim level.toml --user-dir mine").status, 1);
}

TEST_F(ModdedProgram, ItsReplayVerifiesWithNoOtherFileAndSaysThatItIsModded) {
    const Ran fought = run("sim --bot --record nest.ibr --user-dir mine" + nest);
    std::filesystem::remove_all(folder.path() / "mine");
    const Ran verified = run("verify nest.ibr");
    EXPECT_EQ(verified.status, 0) << verified.err;
    EXPECT_EQ(verified.json()["hash"], fought.json()["hash"]);
    EXPECT_EQ(verified.json()["shipped_rules"], false);
}

TEST_F(ModdedProgram, PackMakesOneFileUnderItsLabelOrNoneAtAll) {
    folder.write("mine/mods/hornets/pack.toml", "author = 'Ann'\nversion = 1.0");
    const Ran ran = run("pack mine/mods/hornets out.zip --version 1.10");
    EXPECT_EQ(ran.out, "out.zip: Hornet Season, version 1.10, by Ann\n") << ran.err;
    EXPECT_EQ(run("check --json out.zip").json()["enemies"][0]["kind"], "hornet");
    EXPECT_EQ(run("pack mine/mods/hornets out.toml").status, 2);

    const std::string packed = contents_of(folder.path() / "out.zip");
    folder.write("mine/mods/hornets/pack.toml", "auther = 'Ann'");
    EXPECT_EQ(run("check mine/mods/hornets").status, 1);
    EXPECT_EQ(run("pack mine/mods/hornets out.zip").status, 1);
    EXPECT_EQ(contents_of(folder.path() / "out.zip"), packed);
}

TEST_F(ModdedProgram, InstallReplacesNothingInDoubtUnlessItIsToldTo) {
    const auto install = [&](const std::string& zip, const std::string& label,
                             const std::string& flags = "") {
        write_zip(folder, zip, {{"pack.toml", "name = 'Solo'\n" + label}, {"a.toml", "map = 'P..d'"}});
        return run("install --user-dir u " + zip + flags);
    };
    EXPECT_EQ(install("2.zip", "author = 'Ann'\nversion = 2").out,
              "u/mods/2.zip: installed: Solo, version 2, by Ann\n");
    EXPECT_EQ(run("install --json --user-dir u 2.zip").json()["outcome"], "present");
    const nlohmann::json update = install("3.zip", "author = 'Ann'\nversion = 3", " --json").json();
    EXPECT_EQ(update["place"], "u/mods/2.zip");
    EXPECT_EQ(update["other"]["version"], "2");

    for (const auto& [label, why] : {std::pair{"author = 'Ann'\nversion = 1", "give --replace to go back"},
                                     {"", "give --replace or --keep-both"},
                                     {"auther = 'Ann'", "did you mean 'author'"}}) {
        const Ran refused = install("x.zip", label);
        EXPECT_EQ(refused.status, 1);
        EXPECT_TRUE(mentions(refused.err, why));
        EXPECT_EQ(contents_of(folder.path() / "u/mods/2.zip"), contents_of(folder.path() / "3.zip"));
    }
    EXPECT_EQ(install("1.zip", "author = 'Ann'\nversion = 1", " --replace --json").json()["outcome"],
              "updated");
    EXPECT_EQ(install("x.zip", "", " --keep-both --json").json()["place"], "u/mods/x.zip");
    EXPECT_TRUE(mentions(run("install --user-dir u mine/mods/hornets").err, "this is not a zip"));
    EXPECT_EQ(run("install --user-dir u missing.zip").status, 1);
}

TEST_F(ModdedProgram, EveryCommandTakesALevelInAZip) {
    write_zip(
        folder, "p.zip",
        {{"p/data/enemies.toml", "[wasp]\nbase = 'drone'\nletter = 'z'"}, {"p/a.toml", "map = 'P..z'"}});
    for (const char* command :
         {"check p.zip/p/a.toml", "sim p.zip/p/a.toml --bot --record a.ibr", "verify a.ibr",
          "convert p.zip/p/a.toml a.tmx", "balance --quick --seeds 1 p.zip/p/a.toml"}) {
        const Ran ran = run(command);
        EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
    }
    EXPECT_TRUE(mentions(run("edit p.zip/p/b.toml").err, "holds no such file"));
    EXPECT_TRUE(mentions(run("sim p.zip/p/a.toml --record p.zip").err, "is also an input"));
    EXPECT_TRUE(mentions(run("convert p.zip/p/a.toml p.zip/p/a.tmx").err, "nothing is saved into one"));
}

} // namespace
} // namespace ib::test
