#include "support/folders.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <set>

// What may include what. docs/architecture.md gives the reasons.

namespace ib {
namespace {

namespace fs = std::filesystem;

/// Each may use only those before it.
constexpr std::array floors{"base", "content", "rules", "records", "tools", "client", "cli", "system"};

struct Include {
    fs::path file;   ///< from `game/`
    fs::path header; ///< as it is written
    bool ours = false;
};

std::vector<Include> all_includes() {
    constexpr std::string_view directive = "#include ";
    const fs::path game = test::source_folder() / "game";
    std::vector<Include> includes;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(game)) {
        std::ifstream text(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(text, line);) {
            if (line.starts_with(directive)) {
                const std::string name = line.substr(directive.size() + 1);
                includes.push_back({entry.path().lexically_relative(game),
                                    name.substr(0, name.find_first_of("\">")),
                                    line[directive.size()] == '"'});
            }
        }
    }
    return includes;
}

std::ptrdiff_t floor_of(const fs::path& file) {
    return std::ranges::find(floors, *file.begin()) - floors.begin();
}

/// From each folder to the siblings that anything in it includes.
using Uses = std::map<fs::path, std::set<fs::path>>;

Uses uses_among_siblings(const std::vector<Include>& includes) {
    Uses uses;
    for (const Include& include : includes) {
        const fs::path from = include.file.parent_path();
        const fs::path to = include.header.parent_path();
        const auto [ours, theirs] = std::ranges::mismatch(from, to);
        if (include.ours && ours != from.end() && theirs != to.end()) {
            fs::path parent;
            std::for_each(from.begin(), ours, [&](const fs::path& part) { parent /= part; });
            uses[parent / *ours].insert(parent / *theirs);
        }
    }
    return uses;
}

std::set<fs::path> folders_in_cycles(const Uses& uses) {
    std::set<fs::path> found;
    for (const auto& [start, first] : uses) {
        std::set<fs::path> reached;
        for (std::vector open(first.begin(), first.end()); !open.empty();) {
            const fs::path folder = open.back();
            open.pop_back();
            if (const auto next = uses.find(folder); reached.insert(folder).second && next != uses.end()) {
                open.insert(open.end(), next->second.begin(), next->second.end());
            }
        }
        if (reached.contains(start)) {
            found.insert(start);
        }
    }
    return found;
}

bool lies_in(const fs::path& file, std::string_view folder) {
    return file.generic_string().starts_with(folder);
}

TEST(Includes, AFloorUsesOnlyThoseBeforeIt) {
    const std::vector<Include> includes = all_includes();
    ASSERT_GT(includes.size(), 1000U);
    for (const auto& [file, header, ours] : includes) {
        EXPECT_LT(floor_of(file), std::ssize(floors)) << file << " is on no floor";
        EXPECT_TRUE(!ours || floor_of(header) <= floor_of(file)) << file << " includes " << header;
    }
}

TEST(Includes, NoSiblingFoldersFormACycle) {
    EXPECT_EQ(folders_in_cycles(uses_among_siblings(all_includes())), std::set<fs::path>{});
}

TEST(Includes, ACycleIsFoundAtAnyDepthAndOfAnyLength) {
    const std::vector<Include> includes{{"x/y/a/deep/one.cpp", "x/y/b/two.hpp", true},
                                        {"x/y/b/two.cpp", "x/y/c/three.hpp", true},
                                        {"x/y/c/three.cpp", "x/y/a/four.hpp", true},
                                        {"x/y/d/five.cpp", "x/y/a/four.hpp", true}};
    EXPECT_EQ(folders_in_cycles(uses_among_siblings(includes)),
              (std::set<fs::path>{"x/y/a", "x/y/b", "x/y/c"}));
}

TEST(Includes, NoScreenIncludesAnother) {
    for (const auto& [file, header, ours] : all_includes()) {
        if (lies_in(file, "client/") && !lies_in(file, "client/app/") &&
            header.string().ends_with("_screen.hpp")) {
            // Each file that defines a part of a screen begins with that screen's name.
            EXPECT_TRUE(file.stem().string().starts_with(header.stem().string()))
                << file << " should ask to go there instead";
        }
    }
}

TEST(Includes, OnlyTheClientKnowsOfSdl) {
    for (const auto& [file, header, ours] : all_includes()) {
        const bool is_platform = lies_in(file, "client/platform/") ||
                                 (lies_in(file, "system/") && file.parent_path().filename() == "platform");
        EXPECT_TRUE(!header.string().starts_with("SDL") || is_platform) << file;
    }
}

TEST(Includes, NothingReliesOnFmtsCoreHeaderWhichLostFormatInVersion12) {
    for (const auto& [file, header, ours] : all_includes()) {
        EXPECT_NE(header, "fmt/core.h") << file << " should include fmt/format.h";
    }
}

TEST(Includes, TheRulesKnowNoClockAndNoFile) {
    for (const auto& [file, header, ours] : all_includes()) {
        for (const char* banned :
             {"ctime", "fstream", "filesystem", "iostream", "random", "base/core/files.hpp"}) {
            EXPECT_FALSE(lies_in(file, "rules/") && header == banned) << file << " includes " << header;
        }
    }
}

} // namespace
} // namespace ib
