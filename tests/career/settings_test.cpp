#include "records/career/settings.hpp"
#include "records/career/store.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

namespace ib::career {
namespace {

TEST(TypedSettings, ReadLikeSavedOnes) {
    const test::ScratchFolder folder;
    const Store<Settings> store(folder.write(
        "settings.toml", "\xef\xbb\xbf  Difficulty = 'Hard '\r\nquality = \"LOW\"\r\nframe_cap = 30.0\r\n"));
    EXPECT_EQ(store.value().difficulty, "hard");
    EXPECT_EQ(store.value().quality, "low");
    EXPECT_EQ(store.value().frame_cap, 30);
}

} // namespace
} // namespace ib::career
