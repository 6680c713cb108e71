#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "base/core/random.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"
#include "tools/editor/campaign_document.hpp"
#include "tools/editor/collections.hpp"
#include "tools/editor/copies.hpp"

#include <gtest/gtest.h>

namespace ib::editor {
namespace {

constexpr std::string_view annotated_list = R"(# My saga.
name = 'Saga'   # working title
colour = "red"

# Hot.
[[world]]
name = "Dry"
levels = [
    # The tutorial.
    "a.toml",  # easy
    "b.toml",
]

# Cold.
[[world]]
name = "Wet"
mood = { rain = true }
levels = [
    "c.toml", # hard
]
)";

CampaignDocument open_list(std::string_view bytes) {
    Diagnostics problems;
    return CampaignDocument::open(std::string(bytes), "list.toml", problems).value();
}

TEST(CampaignList, CommentsGoWithTheirLevelsAndWorldsAndUnknownKeysStay) {
    CampaignDocument list = open_list(annotated_list);
    list.move_level({0, 0}, {1, 1});
    list.move_world(1, 0);
    list.set_text({}, "name", "Epic");
    list.set_text(1, "closing", "Two\nlines");
    EXPECT_EQ(list.bytes(), R"(# My saga.
name = "Epic"   # working title
colour = "red"

# Cold.
[[world]]
name = "Wet"
mood = { rain = true }
levels = [
    "c.toml", # hard
    # The tutorial.
    "a.toml",  # easy
]

# Hot.
[[world]]
name = "Dry"
closing = "Two\nlines"
levels = [
    "b.toml",
]
)");
}

TEST(CampaignList, WhatIsNotAListIsRefusedWithItsLine) {
    for (const char* text : {"\nname = ", "\nworld = 'desert'", "\nformat = 999"}) {
        Diagnostics problems;
        EXPECT_FALSE(CampaignDocument::open(text, "list.toml", problems));
        EXPECT_TRUE(test::mentions(problems.text(), "list.toml:2:"));
    }
}

/// Each world's name, and then its levels.
using Outline = std::vector<std::vector<std::string>>;

Outline outline_of(const CampaignDocument& list) {
    Outline outline;
    for (std::size_t world = 0; world < list.world_count(); ++world) {
        std::vector<std::string>& line = outline.emplace_back(list.levels_of(world));
        line.insert(line.begin(), list.text(world, "name"));
    }
    return outline;
}

/// Makes the same change to both.
void change_at_random(CampaignDocument& list, Outline& outline, Random& random, const std::string& name) {
    const auto any = [&](std::size_t count) { return random.below(static_cast<int>(count)); };
    const int choice = outline.empty() ? 0 : any(8);
    if (choice == 0) {
        list.add_world(name, "marsh");
        outline.push_back({name});
        return;
    }
    const int world = any(outline.size());
    const int other = any(outline.size());
    std::vector<std::string> line = outline[world];
    if (choice <= 2) {
        outline.erase(outline.begin() + world);
        choice == 1 ? list.remove_world(world) : list.move_world(world, other);
        outline.insert(outline.begin() + (choice == 1 ? 0 : other), choice - 1, line);
    } else if (choice == 3) {
        list.set_text(world, "name", outline[world][0] = name);
    } else if (choice == 4 || line.size() == 1) {
        list.add_level(world, outline[world].emplace_back(name));
    } else {
        const int level = any(line.size() - 1);
        outline[world].erase(outline[world].begin() + level + 1);
        const int place = any(outline[other].size());
        const LevelSlot from{static_cast<std::size_t>(world), static_cast<std::size_t>(level)};
        choice == 5
            ? list.remove_level(from)
            : list.move_level(from, {static_cast<std::size_t>(other), static_cast<std::size_t>(place)});
        outline[other].insert(outline[other].begin() + place + 1, choice == 5 ? 0 : 1, line[level + 1]);
    }
}

TEST(CampaignList, AnyChangesToAListInAnyStyleReadBackAndAreUndoneToTheByte) {
    std::string windows = "\ufeff";
    for (const char letter : annotated_list) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    const std::vector<std::string> styles{
        std::string(annotated_list),
        windows,
        recoded(windows, Encoding::utf8, Encoding::utf16_little),
        "",
        "# nothing yet",
        blank_campaign("New", "First"),
        "[world]\nname = 'Lone'\nlevels = 'a.toml'",
        "world = { name = 'Lone' }",
        "  [[World]]\n  Name = 'A'\n  Levels = ['a', 'b'] # two",
        "world = [{ name = 'A', levels = ['a', 'b'] }, { name = 'B', levels = [] }]\nname = 'Last'"};
    for (std::size_t run = 0; run < 2 * styles.size(); ++run) {
        const std::string& style = styles[run % styles.size()];
        CampaignDocument list = open_list(style);
        Outline outline = outline_of(list);
        Random random(run);
        for (int step = 0; step < 25; ++step) {
            const std::string before = list.bytes();
            change_at_random(list, outline, random, "第 \"" + std::to_string(step) + "\" # ]");
            ASSERT_EQ(outline_of(list), outline) << before;
        }
        list.set_text({}, "opening", "Once");
        EXPECT_EQ(list.text({}, "opening"), "Once");
        EXPECT_EQ(encoding_of(list.bytes()), encoding_of(style));
        while (list.can_undo()) {
            list.undo();
        }
        EXPECT_EQ(list.bytes(), style);
    }
}

TEST(Copies, EveryShippedLevelIsOfferedAndTheFirstOfEachListIsCopiedWhole) {
    const test::ScratchFolder folder;
    const Library library{folder.path()};
    std::size_t offered = 0;
    for (const Collection& collection : collections_in(library)) {
        offered += collection.files.size();
        if (collection.kind == Collection::Kind::shipped) {
            const std::filesystem::path& original = collection.files.front();
            Diagnostics problems;
            const std::filesystem::path copy = copy_to_edit(library, original, problems).value();
            EXPECT_EQ(test::contents_of(copy), test::contents_of(original));
            EXPECT_EQ(test::contents_of(solution_file(copy)), test::contents_of(solution_file(original)));
        }
    }
    std::size_t shipped = 0;
    for (const char* name : {"campaign", "nightshift", "puzzles", "versus"}) {
        shipped += std::ranges::count(files_under(levels_folder() / name), ".toml", file_ending);
    }
    EXPECT_EQ(offered, shipped);
}

} // namespace
} // namespace ib::editor
