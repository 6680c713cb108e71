#include "base/core/files.hpp"
#include "base/core/system.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib {
namespace {

struct Files : testing::Test {
    test::ScratchFolder folder;
    Diagnostics diagnostics;
};

TEST_F(Files, WritingMakesFoldersAndLeavesNothingElse) {
    const auto path = folder.path() / "новая папка/a.txt";
    EXPECT_TRUE(write_file(path, "first", diagnostics));
    EXPECT_TRUE(write_file(path, "second", diagnostics));
    EXPECT_EQ(read_file(path, diagnostics), "second");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
}

TEST_F(Files, APathIsUtf8OnEverySystem) {
    const std::string name = "José 戦車 Ωμέγα 🚀.toml";
    const std::filesystem::path path = folder.path() / name;
    EXPECT_TRUE(path.filename().u8string() == u8"José 戦車 Ωμέγα 🚀.toml");
    EXPECT_EQ(path.filename().string(), name);
    EXPECT_TRUE(write_file(path.string(), "kept", diagnostics));
    EXPECT_EQ(read_file(*std::filesystem::directory_iterator(folder.path()), diagnostics), "kept");
}

TEST_F(Files, EachWriteChangesTheFilesState) {
    const auto path = folder.path() / "a.txt";
    for (int count = 0; count < 3; ++count) {
        const std::uint64_t before = file_state(path);
        write_file(path, "the same", diagnostics);
        EXPECT_NE(file_state(path), before);
    }
}

TEST_F(Files, WhatCannotBeReadOrWrittenSaysWhy) {
    EXPECT_FALSE(read_file(folder.path() / "missing", diagnostics));
    EXPECT_FALSE(read_file(folder.path(), diagnostics));
    EXPECT_FALSE(read_file(folder.write("big", std::string(megabyte + 1, 'x')), diagnostics, megabyte));
    EXPECT_FALSE(write_file(folder.path() / "big/inside", "", diagnostics));
    for (const char* cause : {"No such file", "is a folder", "the limit is 1 MB", "cannot write"}) {
        EXPECT_TRUE(test::mentions(diagnostics.text(), cause));
    }
}

TEST_F(Files, OnlyAbandonedDraftsAreCleared) {
    int running = 1;
    while (has_ended(running)) {
        ++running;
    }
    // No process has so high a number.
    const auto killed = folder.write("a.toml.2000000000.tmp", "");
    const auto of_another_file = folder.write("b.toml.2000000000.tmp", "");
    const auto in_use = folder.write("a.toml." + std::to_string(running) + ".tmp", "");
    const auto not_ours = folder.write("notes.2000000000.tmp", "");
    write_file(folder.path() / "a.toml", "", diagnostics);
    EXPECT_FALSE(exists(killed));
    EXPECT_TRUE(exists(of_another_file) && exists(in_use));

    last_write_time(in_use, last_write_time(in_use) - std::chrono::hours(2));
    clear_abandoned_drafts(folder.path());
    EXPECT_FALSE(exists(of_another_file) || exists(in_use));
    EXPECT_TRUE(exists(not_ours));
}

} // namespace
} // namespace ib
