#include "reading.hpp"

namespace ib::test {
namespace {

TEST(Shipped, TheRulesReadWithoutComplaint) {
    Diagnostics diagnostics;
    EXPECT_TRUE(read_rules(source_folder() / "data", diagnostics));
    EXPECT_EQ(diagnostics.text(), "");
}

TEST(Shipped, EveryLevelPassesItsCheck) {
    int levels = 0;
    const auto folder = source_folder() / "levels";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".toml" && entry.path().parent_path() != folder) {
            Diagnostics diagnostics;
            parse_level(contents_of(entry.path()), entry.path().string(), rules_as_shipped(), diagnostics,
                        LevelCheck::winnable);
            EXPECT_EQ(diagnostics.text(), "");
            ++levels;
        }
    }
    EXPECT_GT(levels, 0);
}

TEST(Shipped, EveryLevelInTheManualPassesItsCheck) {
    const std::string page = contents_of(source_folder() / "docs/levels.md") +
                             contents_of(source_folder() / "docs/darkness.md") +
                             contents_of(source_folder() / "docs/puzzles.md");
    const std::string fence = "```toml\n";
    int examples = 0;
    for (auto start = page.find(fence); start != std::string::npos; start = page.find(fence, start)) {
        start += fence.size();
        const std::string example = page.substr(start, page.find("```", start) - start);
        if (mentions(example, "map =")) {
            EXPECT_EQ(problems_in(example, LevelCheck::winnable), "");
            ++examples;
        }
    }
    EXPECT_GE(examples, 2);
}

} // namespace
} // namespace ib::test
