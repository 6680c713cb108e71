#pragma once

#include "base/core/local_socket.hpp"
#include "base/core/ticks.hpp"

#include <string>

namespace ib::speedrun {

/// Drives LiveSplit's server, on this machine. It never waits. A timer that is opened late, or closed and
/// opened again, starts the run and skips the levels already won.
class TimerLink {
public:
    explicit TimerLink(int port) : port_(port) {}

    void start_run();
    /// Only the latest is sent, ten times a second.
    void set_time(Ticks time) { time_ = time; }
    void split(Ticks time);
    /// After the last split. The timer is left showing the result.
    void finish_run();
    /// Resets the timer, if a run is under way.
    void abandon_run();

    /// Call once a frame: nothing is sent at any other time.
    void update(Seconds elapsed);
    bool connected() const { return socket_ && socket_->connected(); }

private:
    /// `too_late` is for a timer that connects afterwards.
    void say(const std::string& lines, const std::string& too_late);
    void hang_up();

    int port_;
    std::optional<LocalSocket> socket_;
    Seconds until_retry_ = 0;
    Seconds until_report_ = 0;

    /// The commands that bring a new timer up to date. Empty when no run is under way.
    std::string run_so_far_;
    std::string unsent_;
    std::optional<Ticks> time_;
};

} // namespace ib::speedrun
