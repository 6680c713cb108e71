#include "program.hpp"
#include "support/full_disk.hpp"

namespace ib::test {
namespace {

using Sim = Program;

TEST_F(Sim, AScriptWinsABattleAndTheTraceShowsHow) {
    draw(".........\n"
         "P.......d\n"
         ".........");
    folder.write("moves.txt", "1 lock\n1 missile");
    const Ran ran = run("sim level.toml --input moves.txt --trace out/trace.jsonl");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.json()["outcome"], "won");

    const auto trace = json_lines("out/trace.jsonl");
    ASSERT_EQ(trace.size(), ran.json()["ticks"]);
    const auto& drone = trace[0]["enemies"][0];
    EXPECT_EQ(trace[0]["tick"], 1);
    EXPECT_EQ(trace[0]["player"]["x"], 0.5);
    EXPECT_EQ(trace[0]["player"]["y"], 1.5);
    EXPECT_EQ(trace[0]["player"]["lock"], drone["id"]);
    EXPECT_EQ(drone["kind"], "drone");
    EXPECT_EQ(drone["state"], "patrol");
    EXPECT_EQ(trace[1]["missiles"][0]["target"], drone["id"]);
    EXPECT_EQ(trace[1]["missiles"][0]["team"], "player");
    EXPECT_TRUE(trace.back()["enemies"].empty());
    EXPECT_TRUE(trace.back()["player"]["lock"].is_null());
    EXPECT_EQ(trace.back()["events"].back()["kind"], "battle_won");
}

TEST_F(Sim, RunsForTenMinutesUnlessToldOtherwise) {
    draw("P#d");
    EXPECT_EQ(run("sim level.toml").json()["ticks"], 36'000);
    const auto result = run("sim level.toml --ticks 7").json();
    EXPECT_EQ(result["ticks"], 7);
    EXPECT_EQ(result["outcome"], "running");
}

TEST_F(Sim, ALostBattleIsStillASuccess) {
    draw("Po.#d", "player.health = 1");
    folder.write("moves.txt", "60 aim=1.5,0.5 fire");
    const Ran ran = run("sim level.toml --input moves.txt");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.json()["outcome"], "lost");
}

TEST_F(Sim, TheHashFollowsSeedAndInputAlone) {
    draw("P...#....\n....#...g");
    folder.write("moves.txt", "30 right");
    const auto hash_with = [&](const std::string& options) {
        return run("sim level.toml --ticks 300 " + options).json()["hash"].get<std::string>();
    };
    const std::string hash = hash_with("--seed 5");
    EXPECT_EQ(hash.size(), 16);
    EXPECT_EQ(hash_with("--seed 5 --trace trace.jsonl"), hash);
    EXPECT_NE(hash_with("--seed 6"), hash);
    EXPECT_NE(hash_with("--seed 5 --input moves.txt"), hash);
}

TEST_F(Sim, ABadScriptOrTraceExitsWithOneAndNoResult) {
    draw("P.d");
    folder.write("moves.txt", "1 up\n2 jump");
    for (const auto& [options, cause] : {std::pair{"--input moves.txt", "moves.txt:2:3: error:"},
                                         std::pair{"--trace moves.txt/trace", "cannot write the trace"}}) {
        const Ran ran = run(std::string("sim level.toml ") + options);
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_TRUE(mentions(ran.err, cause));
    }
}

TEST_F(Sim, ATraceNeverOverwritesItsOwnLevel) {
    draw("P.d");
    EXPECT_EQ(run("sim level.toml --trace ./level.toml").status, 2);
    EXPECT_EQ(run("check level.toml").status, 0);
}

TEST_F(Sim, AWriteThatFailsGivesItsCauseAndLeavesTheOldFile) {
    draw("P#d");
    for (const std::string option : {"--screenshot", "--trace", "--record"}) {
        const std::string command = "sim level.toml --size 160x90 --ticks 100 " + option;
        const Ran no_space = run(command + " /dev/full");
        EXPECT_EQ(no_space.status, 1) << option;
        EXPECT_TRUE(mentions(no_space.err, "No space left"));

        const auto old = folder.write("output/old", "old");
        const Ran cut_short = [&] {
            const FullDisk full(500);
            return run(command + " output/old");
        }();
        EXPECT_EQ(cut_short.status, 1) << option;
        EXPECT_EQ(contents_of(old), "old");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(old.parent_path()), {}), 1);
    }
}

} // namespace
} // namespace ib::test
