#include "support/texts.hpp"
#include "tally.hpp"

#include <thread>

namespace ib::career {
namespace {

using test::contents_of;

void rename_count_to_total(DataValue& top) {
    for (DataValue& item : top.items) {
        item.key = item.key == "count" ? "total" : item.key;
    }
}

/// What a later release might make of a `Tally`.
struct LaterTally {
    static constexpr std::array steps{rename_count_to_total};
    static constexpr TomlFormat format{steps};

    int total = 0;
    std::string note;
};

void describe(Fields& fields, LaterTally& tally) {
    fields.integer("total", tally.total, {0, 1'000'000});
    fields.text("note", tally.note);
}

TEST_F(Saving, AnOlderFileIsUpgradedAndThenSavedInTheNewestFormat) {
    save_count(7);
    Store<LaterTally> later(path);
    EXPECT_EQ(later.value().total, 7);
    later.update([](LaterTally& tally) { ++tally.total; });
    EXPECT_TRUE(later.take_notices().empty());
    EXPECT_TRUE(test::mentions(contents_of(path), "format = 2\ntotal = 8\n"));
    EXPECT_EQ(open().take_notices().at(0).kind, Notice::Kind::too_new);
}

TEST_F(Saving, WithNoFileGivesTheDefaultsAndWritesNothing) {
    Store<Tally> store(path, {.count = 7});
    EXPECT_EQ(store.value().count, 7);
    EXPECT_TRUE(store.take_notices().empty());
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Saving, KeepsAnyText) {
    const std::string note = "坦克 \"'''\\ \n# End of file.\n[x] {}";
    open().update([&](Tally& tally) { tally.note = note; });
    EXPECT_EQ(open().value().note, note);
}

TEST_F(Saving, AFileCutOffAnywhereIsSetAsideAndTheSpareUsed) {
    save_count(1234);
    const std::string whole = contents_of(path);
    for (std::size_t size = 0; size + 1 < whole.size(); size += 3) {
        folder.write(path, whole.substr(0, size));
        Store<Tally> store = open();
        EXPECT_EQ(store.value().count, 1234);
        const auto notices = store.take_notices();
        ASSERT_EQ(notices.size(), 1) << size;
        EXPECT_EQ(notices[0].kind, Notice::Kind::restored);
        EXPECT_EQ(contents_of(notices[0].file), whole.substr(0, size));
        EXPECT_EQ(contents_of(path), whole);
    }
}

TEST_F(Saving, ADamagedFileWithNoSpareIsSetAsideAndTheRestOfItUsed) {
    folder.write(path, "count = 5\nnote = 6");
    Store<Tally> store = open();
    EXPECT_EQ(store.value().count, 5);
    const Notice notice = store.take_notices().at(0);
    EXPECT_EQ(notice.kind, Notice::Kind::mended);
    EXPECT_EQ(notice.line, 2);
    EXPECT_TRUE(test::mentions(notice.detail, "tally.toml:2:8: error:"));
    EXPECT_EQ(contents_of(notice.file), "count = 5\nnote = 6");
}

TEST_F(Saving, AFileTypedByHandIsRead) {
    folder.write(path, "Count = 5.0\r\n");
    EXPECT_EQ(open().value().count, 5);
}

TEST_F(Saving, ANewerFileIsNeverOverwritten) {
    Store<Tally> store = open();
    folder.write(path, "format = 2\nnovelty = true");
    count_one(store);
    count_one(store);
    EXPECT_EQ(store.value().count, 2);
    EXPECT_EQ(contents_of(path), "format = 2\nnovelty = true");
    const auto notices = store.take_notices();
    ASSERT_EQ(notices.size(), 1);
    EXPECT_EQ(notices[0].kind, Notice::Kind::too_new);
}

TEST_F(Saving, AFileOfNonsenseStartsAfresh) {
    folder.write(path, "<html>\n{ nothing of use }\n");
    EXPECT_EQ(open().take_notices().at(0).kind, Notice::Kind::reset);
}

TEST_F(Saving, TwoWritersAtOnceLoseNothing) {
    const auto count_twenty = [&] {
        Store<Tally> store = open();
        for (int count = 0; count < 20; ++count) {
            count_one(store);
        }
    };
    std::thread other(count_twenty);
    count_twenty();
    other.join();
    EXPECT_EQ(open().value().count, 40);
}

} // namespace
} // namespace ib::career
