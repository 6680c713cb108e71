#include "records/career/store.hpp"
#include "support/folders.hpp"
#include "support/full_disk.hpp"
#include "support/texts.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ib::career {
namespace {

using test::contents_of;

struct Tally {
    static constexpr TomlFormat format{};

    int count = 0;
    std::string note;
};

void describe(Fields& fields, Tally& tally) {
    fields.integer("count", tally.count, {0, 1'000'000});
    fields.text("note", tally.note);
}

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

void count_one(Store<Tally>& store) {
    store.update([](Tally& tally) { ++tally.count; });
}

pid_t in_another_process(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    return child;
}

bool succeeds(pid_t child) {
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

struct Saving : testing::Test {
    Store<Tally> open() const { return Store<Tally>(path); }
    void save_count(int count) const {
        open().update([&](Tally& tally) { tally.count = count; });
    }

    test::ScratchFolder folder;
    std::filesystem::path path = folder.path() / "user/tally.toml";
};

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

TEST_F(Saving, AFullDiskLeavesTheOldFileWhole) {
    save_count(3);
    EXPECT_TRUE(succeeds(in_another_process([&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit ten_bytes{10, 10};
        setrlimit(RLIMIT_FSIZE, &ten_bytes);
        Store<Tally> store = open();
        count_one(store);
        const auto notices = store.take_notices();
        _exit(store.value().count == 4 && notices.size() == 1 && notices[0].kind == Notice::Kind::not_saved
                  ? 0
                  : 1);
    })));
    EXPECT_EQ(open().value().count, 3);
}

TEST_F(Saving, AFailedSaveIsTriedAgainOnTopOfAnotherGamesChanges) {
    save_count(3);
    Store<Tally> store = open();
    {
        const test::FullDisk full;
        count_one(store);
        count_one(store);
    }
    save_count(10);
    store.retry();
    store.retry();
    EXPECT_EQ(open().value().count, 12);
}

TEST_F(Saving, ADamagedFileIsLeftAloneUntilItCanBeSetAside) {
    folder.write(path, "count = 5\nnote = 6");
    std::optional<test::FullDisk> full(std::in_place);
    Store<Tally> store = open();
    count_one(store);
    full.reset();
    EXPECT_EQ(contents_of(path), "count = 5\nnote = 6");
    store.retry();
    EXPECT_EQ(contents_of(path.string() + ".damaged"), "count = 5\nnote = 6");
    EXPECT_EQ(open().value().count, 6);
}

TEST_F(Saving, AFileOfNonsenseStartsAfresh) {
    folder.write(path, "<html>\n{ nothing of use }\n");
    EXPECT_EQ(open().take_notices().at(0).kind, Notice::Kind::reset);
}

TEST_F(Saving, AKillInMidSaveLeavesAWholeFile) {
    save_count(1);
    int last = 1;
    for (useconds_t round = 0; round < 200; ++round) {
        const pid_t child = in_another_process([&] {
            Store<Tally> store = open();
            std::raise(SIGSTOP);
            for (;;) {
                count_one(store);
            }
        });
        // The child has nothing left to do but save, so the kill cannot come too early.
        waitpid(child, nullptr, WUNTRACED);
        kill(child, SIGCONT);
        usleep(round * 20); // any moment must be safe, so the test does not depend on which this hits
        kill(child, SIGKILL);
        EXPECT_FALSE(succeeds(child));
        Store<Tally> store = open();
        ASSERT_TRUE(store.take_notices().empty());
        ASSERT_GE(store.value().count, last);
        last = store.value().count;
    }
    save_count(0);
    for (const auto& entry : std::filesystem::directory_iterator(path.parent_path())) {
        EXPECT_NE(entry.path().extension(), ".tmp");
    }
}

TEST_F(Saving, TwoCopiesOfTheGameLoseNothing) {
    const auto count_twenty = [&] {
        Store<Tally> store = open();
        for (int count = 0; count < 20; ++count) {
            count_one(store);
        }
    };
    const pid_t other = in_another_process(count_twenty);
    count_twenty();
    EXPECT_TRUE(succeeds(other));
    EXPECT_EQ(open().value().count, 40);
}

} // namespace
} // namespace ib::career
