#include "base/core/files.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib {
namespace {

struct PosixFiles : testing::Test {
    test::ScratchFolder folder;
    Diagnostics diagnostics;
};

TEST_F(PosixFiles, WritingThroughALinkKeepsTheLink) {
    const auto real = folder.write("real", "old");
    std::filesystem::create_symlink(real, folder.path() / "link");
    EXPECT_TRUE(write_file(folder.path() / "link", "new", diagnostics));
    EXPECT_EQ(test::contents_of(real), "new");
}

TEST_F(PosixFiles, AReplacedFileKeepsItsPermissions) {
    using std::filesystem::perms;
    const auto path = folder.write("level.toml", "old");
    for (const perms own : {perms::owner_read | perms::owner_write, perms::all}) {
        std::filesystem::permissions(path, own);
        EXPECT_TRUE(write_file(path, "new", diagnostics));
        EXPECT_EQ(std::filesystem::status(path).permissions(), own);
    }
}

} // namespace
} // namespace ib
