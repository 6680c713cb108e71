#include "career/tally.hpp"
#include "support/full_disk.hpp"
#include "support/texts.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ib::career {
namespace {

using test::contents_of;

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
