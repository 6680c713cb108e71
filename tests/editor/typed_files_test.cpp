#include "base/core/encoding.hpp"
#include "editor/bench.hpp"
#include "support/every_trigger.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"
#include "tools/editor/level_file.hpp"
#include "tools/editor/regions.hpp"

namespace ib::editor {
namespace {

std::string after(std::string_view bytes, const Document::Change& change) {
    Document document = opened(bytes);
    EXPECT_TRUE(document.edit(change)) << document.take_refusal();
    return document.bytes();
}

TEST(TypedFiles, TriggersAreKeptAsTheyWereTyped) {
    const std::string_view bytes = test::level_of_every_trigger;
    EXPECT_EQ(after(bytes, [](Draft&) {}), bytes);
    const std::string emptied = after(bytes, [](Draft& draft) { draft.things.clear(); });
    EXPECT_TRUE(emptied.ends_with(bytes.substr(bytes.find("[[trigger]]"))));
}

TEST(TypedFiles, TriggersMoveWithTheMap) {
    const std::string_view bytes = test::level_of_every_trigger;
    const std::string grown =
        after(bytes, [](Draft& draft) { resize(draft, {22, 5}, Growth::left_and_top); });
    for (const char* moved :
         {"marker = [13, 4]", "at = [12, 2], tag = \"lever\"", "enter = [[12, 3], [10, 1]]",
          "enter = [[19, 1], [19, 4]]", "from = [18, 3], to = [19, 4], warning = 0.5 },  # floods",
          "patrol = [[21, 1], [21, 4]]", "\nto = [21, 3]"}) {
        EXPECT_TRUE(test::mentions(grown, moved));
    }
    EXPECT_EQ(after(grown, [](Draft& draft) { resize(draft, {12, 4}, Growth::left_and_top); }), bytes);
}

TEST(TypedFiles, OpeningAndSavingAShippedLevelChangesNoByte) {
    const test::ScratchFolder folder;
    int levels = 0;
    const std::filesystem::path shipped = test::source_folder() / "levels";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shipped)) {
        if (entry.path().extension() != ".toml" || entry.path().parent_path() == shipped) {
            continue;
        }
        const std::string bytes = test::contents_of(entry.path());
        // An empty change still takes the whole way through a draft, and back into the text.
        Diagnostics diagnostics;
        LevelFile(folder.path(), entry.path(), bytes)
            .save(folder.path() / "saved.toml", after(bytes, [](Draft&) {}), diagnostics);
        EXPECT_EQ(test::contents_of(folder.path() / "saved.toml"), bytes) << entry.path();
        ++levels;
    }
    EXPECT_GE(levels, 36);
}

TEST(TypedFiles, EncodingLineEndsAndIndentsStay) {
    const std::string before =
        "\xef\xbb\xbf# 𝄞 mine\r\nMAP = \"\"\"\r\n\t P.. \r\n\t ..g\r\n\t\"\"\"\n[Player]\r\n  health = 4.0";
    const std::string wanted = "\xef\xbb\xbf# 𝄞 mine\r\nname = \"关 \\\"1\\\"\"\r\nMAP = \"\"\"\r\n\t P.. "
                               "\r\n\t ..g\r\n\t ...\r\n\t\"\"\"\n"
                               "[Player]\r\n  health = 4.0\r\n  speed = 2.5\r\n";
    for (const Encoding encoding : {Encoding::utf8, Encoding::utf16_little, Encoding::utf16_big}) {
        const std::string changed = after(recoded(before, Encoding::utf8, encoding), [](Draft& draft) {
            set(draft.file, "name", text_node("关 \"1\""));
            set(draft.file, "player.health", number_node(4));
            set(draft.file, "player.speed", number_node(2.5));
            resize(draft, {3, 3}, Growth::right_and_bottom);
        });
        EXPECT_EQ(changed, recoded(wanted, Encoding::utf8, encoding));
    }
}

TEST(TypedFiles, AKeyJoinsItsTableHoweverThatIsWritten) {
    const auto with_speed = [](std::string_view player) {
        const std::string map = "map = 'Pg'\n";
        return after(map + std::string(player),
                     [](Draft& draft) { set(draft.file, "player.speed", number_node(2)); })
            .substr(map.size());
    };
    EXPECT_EQ(with_speed(""), "\n[player]\nspeed = 2\n");
    EXPECT_EQ(with_speed("player = { health = 1 } # hard\n"), "player = { health = 1, speed = 2 } # hard\n");
    EXPECT_EQ(with_speed("player.health = 1\n"), "player.health = 1\nplayer.speed = 2\n");
    EXPECT_EQ(with_speed("[player.boost]\nfactor = 2\n"),
              "[player.boost]\nfactor = 2\n\n[player]\nspeed = 2\n");
}

TEST(TypedFiles, ACommentGoesOnlyWithItsOwnThing) {
    Bench bench("P....", R"(
# Left.
[[enemy]]
kind = "drone"
at = [1, 0]
[enemy.boost]
factor = 2

# Later.
[[wave]]
enemies = [
  { kind = "drone", at = [2, 0] }, # first
  # Then:
  { kind = "drone", at = [3, 0] }  # second
]
)");
    bench.click({1, 0}, true);
    bench.show_wave(1);
    bench.click({2, 0}, true);
    bench.take_ink(enemy("scout"));
    bench.click({4, 0});
    EXPECT_EQ(bench.below_the_map(), R"(
# Later.
[[wave]]
enemies = [
  # Then:
  { kind = "drone", at = [3, 0] },  # second
  { kind = "scout", at = [4, 0] }
]
)");
}

struct Files : testing::Test {
    test::ScratchFolder folder;
    std::filesystem::path user = folder.path() / "user";
    std::filesystem::path path = folder.write("a.toml", "first");
    LevelFile file{user, path, "first"};
    Diagnostics diagnostics;
};

TEST_F(Files, ANameNeverLeadsOutOfTheLevelsFolder) {
    for (const auto& [name, stem] : {std::pair{"My 关卡", "My 关卡"},
                                     {"a.TOML", "a"},
                                     {"../../up", "up"},
                                     {"/etc/x", "etc-x"},
                                     {"C:\\x\ny", "C--x-y"},
                                     {"..", "level"},
                                     {"", "level"},
                                     {"nul", "levelnul"}}) {
        EXPECT_EQ(level_path_for(user, name), user / "levels" / (std::string(stem) + ".toml"));
    }
    EXPECT_TRUE(file.save(level_path_for(user, std::string(999, 'a')), "long", diagnostics));
}

TEST_F(Files, AnotherProgramsChangeIsNoticedButOurOwnIsNot) {
    EXPECT_TRUE(file.save(path, "second", diagnostics));
    EXPECT_FALSE(file.changed_on_disk());
    folder.write("a.toml", "theirs");
    EXPECT_TRUE(file.changed_on_disk());
}

TEST_F(Files, ALevelThatTheUsersFolderOnlyLinksToCanBeEdited) {
    const Library library{user};
    const std::filesystem::path link = user / "levels/link.toml";
    create_directories(link.parent_path());
    create_symlink(folder.write("elsewhere.toml", "map = 'P.d'"), link);
    const auto document = open_document(library, link, library.rules({}, diagnostics).value(), diagnostics);
    EXPECT_EQ(document.value().bytes(), "map = 'P.d'");
}

TEST_F(Files, UnsavedWorkCanBeRescuedUntilItIsSaved) {
    file.safeguard("second\r\n", diagnostics);
    EXPECT_FALSE(find_unsaved_copy(user, folder.path() / "b.toml"));
    EXPECT_EQ(find_unsaved_copy(user, path).value().bytes, "second\r\n");
    EXPECT_EQ(find_unsaved_copy(user, {}).value().file, file.path());
    file.save(path, "second\r\n", diagnostics);
    EXPECT_FALSE(find_unsaved_copy(user, {}));
}

TEST_F(Files, RescuedWorkKnowsIfTheFileHasChangedSince) {
    file.safeguard("second", diagnostics);
    folder.write("a.toml", "theirs");
    LevelFile later(user, path, "theirs");
    later.adopt(find_unsaved_copy(user, path).value());
    EXPECT_TRUE(later.changed_on_disk());
}

} // namespace
} // namespace ib::editor
