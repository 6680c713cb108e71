#include "sets.hpp"

#include "records/replay/replay_file.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace ib::test {
namespace {

namespace fs = std::filesystem;

/// Looks up each value of `released` that holds no others.
template <class Agree>
testing::AssertionResult keeps(const nlohmann::json& released, const nlohmann::json& today, Agree agree) {
    const nlohmann::json leaves = released.flatten();
    for (const auto& leaf : leaves.items()) {
        const nlohmann::json::json_pointer place(leaf.key());
        if (!today.contains(place)) {
            return testing::AssertionFailure() << leaf.key() << " is gone from " << today;
        }
        if (!agree(released[place], today[place])) {
            return testing::AssertionFailure()
                   << leaf.key() << " was " << released[place] << ", and is now " << today[place];
        }
    }
    return testing::AssertionSuccess();
}

std::vector<std::string> sets_with(std::string_view file) {
    std::vector<std::string> sets;
    for (const auto& entry : fs::directory_iterator(source_folder() / "tests/released")) {
        if (exists(entry.path() / "printed" / file)) {
            sets.push_back(entry.path().filename().string());
        }
    }
    std::ranges::sort(sets);
    return sets;
}

} // namespace

std::vector<std::string> released_sets() {
    return sets_with("help.txt");
}

fs::path folder_of_set(const std::string& set) {
    return source_folder() / "tests/released" / set;
}

std::vector<Exchange> transcript(const std::string& set, const std::string& name) {
    std::vector<Exchange> exchanges;
    std::istringstream lines(contents_of(folder_of_set(set) / "printed" / name));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("$ ")) {
            exchanges.push_back({line.substr(2), ""});
        } else {
            exchanges.at(exchanges.size() - 1).answer += line + '\n';
        }
    }
    if (exchanges.empty()) {
        throw std::runtime_error(set + "/printed/" + name + " is missing or empty");
    }
    return exchanges;
}

std::vector<ReleasedReplay> released_replays() {
    std::vector<ReleasedReplay> replays;
    for (const std::string& set : sets_with("verified.txt")) {
        for (const Exchange& exchange : transcript(set, "verified.txt")) {
            const std::string name = exchange.arguments.substr(exchange.arguments.find(' ') + 1);
            const fs::path home =
                name.starts_with("frozen/") ? source_folder() / "tests/replay" : folder_of_set(set);
            replays.push_back({(fs::path(set) / name).generic_string(), home / name, exchange.answer});
        }
    }
    return replays;
}

replay::Replay open_replay(const fs::path& file) {
    Diagnostics problems;
    auto replay = replay::read_replay(file, problems);
    if (!replay || !problems.text().empty()) {
        throw std::runtime_error(problems.text());
    }
    return std::move(*replay);
}

testing::AssertionResult keeps_values(const nlohmann::json& released, const nlohmann::json& today) {
    return keeps(released, today, std::equal_to<>());
}

testing::AssertionResult keeps_fields(const nlohmann::json& released, const nlohmann::json& today) {
    return keeps(released, today, [](const nlohmann::json& was, const nlohmann::json& is) {
        return was.is_null() || std::string_view(was.type_name()) == is.type_name();
    });
}

InASet::InASet() {
    fs::copy(folder_of_set(GetParam()), folder.path(), fs::copy_options::recursive);
}

std::string InASet::answer_to(const std::string& arguments) const {
    const Ran ran = run(arguments);
    EXPECT_EQ(ran.status, 0) << arguments;
    EXPECT_EQ(ran.err, "") << arguments;
    return ran.out;
}

constexpr auto name_of_set = [](const auto& set) { return set.param; };
INSTANTIATE_TEST_SUITE_P(Released, InASet, testing::ValuesIn(released_sets()), name_of_set);
INSTANTIATE_TEST_SUITE_P(Released, InTheFirstSet, testing::Values(std::string("v1")), name_of_set);
INSTANTIATE_TEST_SUITE_P(Released, InALaterSet, testing::ValuesIn(sets_with("story.link")), name_of_set);

} // namespace ib::test
