#include "records/speedrun/timer_link.hpp"

#include <fmt/format.h>

namespace ib::speedrun {
namespace {

constexpr Seconds retry_interval = 1;
constexpr Seconds report_interval = 0.1F;
/// A timer that has stopped listening for this many bytes is as good as closed.
constexpr std::size_t longest_backlog = 65'536;

std::string game_time_line(Ticks time) {
    return fmt::format("setgametime {:.7f}\r\n", static_cast<double>(time) / ticks_per_second);
}

} // namespace

void TimerLink::start_run() {
    run_so_far_.clear();
    time_.reset();
    // With its game time paused, the timer shows only what it is told.
    const std::string opening = "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n";
    say(opening, opening);
}

void TimerLink::split(Ticks time) {
    time_.reset();
    // A late split would take no real time, and so stand for ever as the timer's best segment.
    say(game_time_line(time) + "split\r\n", game_time_line(time) + "skipsplit\r\n");
}

void TimerLink::finish_run() {
    run_so_far_.clear();
    time_.reset();
}

void TimerLink::abandon_run() {
    if (!run_so_far_.empty()) {
        say("reset\r\n", "");
        finish_run();
    }
}

void TimerLink::say(const std::string& lines, const std::string& too_late) {
    run_so_far_ += too_late;
    if (socket_) {
        unsent_ += lines;
    }
}

void TimerLink::update(Seconds elapsed) {
    until_retry_ -= elapsed;
    until_report_ -= elapsed;
    if (!socket_) {
        if (until_retry_ > 0) {
            return;
        }
        socket_.emplace(port_);
        unsent_ = run_so_far_;
    }
    if (!socket_->alive() || unsent_.size() > longest_backlog) {
        hang_up();
        return;
    }
    if (time_ && unsent_.empty() && until_report_ <= 0) {
        unsent_ = game_time_line(*time_);
        time_.reset();
        until_report_ = report_interval;
    }
    if (unsent_.empty()) {
        return;
    }
    if (const std::optional<std::size_t> sent = socket_->send(unsent_)) {
        unsent_.erase(0, *sent);
    } else {
        hang_up();
    }
}

void TimerLink::hang_up() {
    socket_.reset();
    unsent_.clear();
    until_retry_ = retry_interval;
}

} // namespace ib::speedrun
