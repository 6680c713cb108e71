#include "records/speedrun/timer_link.hpp"
#include "sockets.hpp"

#include <gtest/gtest.h>

#include <array>
#include <utility>

namespace ib::speedrun {
namespace {

constexpr std::string_view opening = "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n";

/// Stands in for LiveSplit, on a loopback port that the system picks. It refuses callers until it is opened.
class MockTimer {
public:
    MockTimer() {
        address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address_;
        EXPECT_EQ(::bind(listener_, reinterpret_cast<sockaddr*>(&address_), size), 0);
        ::getsockname(listener_, reinterpret_cast<sockaddr*>(&address_), &size);
    }
    ~MockTimer() {
        hang_up();
        test::close_socket(listener_);
    }
    MockTimer(const MockTimer&) = delete;
    MockTimer& operator=(const MockTimer&) = delete;

    int port() const { return ntohs(address_.sin_port); }
    void open() const { ::listen(listener_, 1); }
    // NOLINTNEXTLINE(readability-redundant-casting): a socket is wider than an int on Windows
    void answer() { caller_ = static_cast<int>(::accept(listener_, nullptr, nullptr)); }
    void hang_up() {
        if (caller_ >= 0) {
            test::close_socket(std::exchange(caller_, -1));
        }
    }

    /// Runs the link's frames until what has come ends with `ending`.
    std::string hear(TimerLink& link, std::string_view ending) {
        std::string heard;
        for (int frame = 0; frame < 3000 && !heard.ends_with(ending); ++frame) {
            link.update(0.5F);
            if (!test::is_soon_readable(caller_ < 0 ? listener_ : caller_)) {
                continue;
            }
            std::array<char, 256> bytes{};
            if (caller_ < 0) {
                answer();
            } else if (const auto count = ::recv(caller_, bytes.data(), sizeof bytes, 0); count > 0) {
                heard.append(bytes.data(), count);
            }
        }
        return heard;
    }

private:
    sockaddr_in address_{.sin_family = AF_INET};
    int listener_ = test::open_socket();
    int caller_ = -1;
};

struct Linked : testing::Test {
    void begin() {
        timer.open();
        link.start_run();
        ASSERT_EQ(timer.hear(link, opening), opening);
    }

    MockTimer timer;
    TimerLink link{timer.port()};
};

} // namespace

TEST_F(Linked, ARunStartsReportsItsTimeAndSplits) {
    begin();
    link.set_time(29);
    link.set_time(30);
    EXPECT_EQ(timer.hear(link, "\n"), "setgametime 0.5000000\r\n");
    link.split(61);
    link.abandon_run();
    EXPECT_EQ(timer.hear(link, "reset\r\n"), "setgametime 1.0166667\r\nsplit\r\nreset\r\n");
}

TEST_F(Linked, AFinishedRunIsLeftOnTheTimer) {
    begin();
    link.split(60);
    link.finish_run();
    link.abandon_run();
    link.start_run();
    EXPECT_EQ(timer.hear(link, opening), "setgametime 1.0000000\r\nsplit\r\n" + std::string(opening));
}

TEST_F(Linked, ATimerThatOpensLateSkipsTheLevelsAlreadyWon) {
    link.start_run();
    link.update(1);
    link.split(60);
    link.update(1);
    EXPECT_FALSE(link.connected());
    timer.open();
    EXPECT_EQ(timer.hear(link, "split\r\n"), std::string(opening) + "setgametime 1.0000000\r\nskipsplit\r\n");
    EXPECT_TRUE(link.connected());
    link.split(120);
    EXPECT_EQ(timer.hear(link, "split\r\n"), "setgametime 2.0000000\r\nsplit\r\n");
}

TEST_F(Linked, ItReconnectsAfterTheTimerCloses) {
    begin();
    timer.hang_up();
    link.split(120);
    EXPECT_EQ(timer.hear(link, "split\r\n"), std::string(opening) + "setgametime 2.0000000\r\nskipsplit\r\n");
}

TEST_F(Linked, WritingToAClosedTimerRaisesNoSignal) {
    timer.open();
    const LocalSocket socket(timer.port());
    timer.answer();
    timer.hang_up();
    while (socket.send("anyone?")) {
    }
    EXPECT_FALSE(socket.send("anyone?"));
}

TEST_F(Linked, ATimerThatNeverReadsHoldsNothingUp) {
    timer.open();
    const LocalSocket socket(timer.port());
    const std::string flood(65'536, '\n');
    std::optional<std::size_t> sent = 1;
    while (sent > 0U) {
        sent = socket.send(flood);
    }
    EXPECT_EQ(sent, 0U);
}

} // namespace ib::speedrun
