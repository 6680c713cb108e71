#include "sets.hpp"

#include <fstream>
#include <set>
#include <sstream>

namespace ib::test {
namespace {

/// The options and commands that a `--help` lists.
std::set<std::string> listed_in(const std::string& help) {
    std::set<std::string> words;
    std::istringstream lines(help);
    bool positional = false;
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(' ')) {
            positional = line == "Positionals:";
        } else if (!positional && line.size() > 2 && line[2] != ' ') {
            words.insert(line.substr(2, line.find(' ', 2) - 2));
        }
    }
    return words;
}

TEST_P(InASet, EveryCommandAndOptionIsStillThere) {
    for (const auto& [arguments, help] : transcript(GetParam(), "help.txt")) {
        const std::set<std::string> released = listed_in(help);
        const std::set<std::string> today = listed_in(answer_to(arguments));
        EXPECT_FALSE(released.empty()) << arguments;
        for (const std::string& word : released) {
            EXPECT_TRUE(today.contains(word)) << word << " is gone from " << arguments;
        }
    }
}

TEST_P(InASet, LevelsAndScriptsGiveTheSameAnswers) {
    for (const auto& [arguments, answer] : transcript(GetParam(), "values.txt")) {
        EXPECT_TRUE(keeps_values(nlohmann::json::parse(answer), nlohmann::json::parse(answer_to(arguments))))
            << arguments;
    }
}

TEST_P(InASet, MeasurementsHaveTheSameFields) {
    for (const auto& [arguments, answer] : transcript(GetParam(), "fields.txt")) {
        const Ran ran = run(arguments); // some report their progress on standard error
        ASSERT_EQ(ran.status, 0) << arguments << '\n' << ran.err;
        EXPECT_TRUE(keeps_fields(nlohmann::json::parse(answer), ran.json())) << arguments;
    }
}

void expect_same_trace(const InASet& set, const std::string& battle) {
    set.answer_to("verify replays/" + battle + ".ibr --trace today.jsonl");
    const std::vector<nlohmann::json> today = set.json_lines("today.jsonl");
    const std::vector<nlohmann::json> released = set.json_lines("printed/" + battle + "-trace.jsonl");
    ASSERT_FALSE(released.empty());
    for (const nlohmann::json& line : released) {
        EXPECT_TRUE(keeps_values(line, today.at(line["tick"].get<std::size_t>() - 1))) << line["tick"];
    }
}

TEST_P(InASet, ATraceHasTheSameValues) {
    expect_same_trace(*this, "arsenal");
}

TEST_P(InALaterSet, TracesOfSeatsAndAlliesHaveTheSameValues) {
    expect_same_trace(*this, "rescue");
    expect_same_trace(*this, "story");
}

TEST_P(InASet, AReplayGivesTheSameScript) {
    const std::string today = answer_to("inputs replays/everything.ibr");
    const std::string released = contents_of(file("scripts/everything.txt"));
    const auto below_heading = [](const std::string& script) {
        return script.substr(script.find("\nformat"));
    };
    EXPECT_EQ(below_heading(today), below_heading(released));

    // The heading's command must change once the level alone would give another battle.
    std::ofstream(file("THIS_FILE")) << today;
    std::filesystem::copy_file(file("levels/everything.tmx"), file("everything.tmx"));
    const std::size_t command = today.find("sim ");
    const auto hash_from = [&](const std::string& arguments) { return run(arguments).json()["hash"]; };
    EXPECT_EQ(hash_from(today.substr(command, today.find('\n', command) - command)),
              hash_from("verify replays/everything.ibr"));
}

TEST_P(InASet, SplitsGoOutAsTheyDidAndComeBackWhole) {
    const std::string course = " --world 1 --difficulty hard";
    const std::string released = contents_of(file("printed/world.lss"));
    EXPECT_TRUE(mentions(answer_to("splits export kept.lss --user-dir user" + course),
                         "personal best 12:00.500, sum of best 9:03.000, tries 17"));
    EXPECT_EQ(contents_of(file("kept.lss")), released);

    answer_to("splits import printed/world.lss --user-dir newcomer");
    answer_to("splits export imported.lss --user-dir newcomer" + course);
    EXPECT_EQ(contents_of(file("imported.lss")), released);

    EXPECT_TRUE(mentions(answer_to("splits import user/exports/*.lss --user-dir user"),
                         "Whole campaign (Custom, assisted)"));
}

} // namespace
} // namespace ib::test
