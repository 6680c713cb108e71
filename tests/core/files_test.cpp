#include "base/core/files.hpp"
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

TEST_F(Files, WritingThroughALinkKeepsTheLink) {
    const auto real = folder.write("real", "old");
    std::filesystem::create_symlink(real, folder.path() / "link");
    EXPECT_TRUE(write_file(folder.path() / "link", "new", diagnostics));
    EXPECT_EQ(test::contents_of(real), "new");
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

} // namespace
} // namespace ib
