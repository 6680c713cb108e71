#pragma once

#include "support/folders.hpp"

#include <functional>
#include <string>

namespace ib::test {

/// Long enough for a machine under any load. Only a failing test waits it out.
bool eventually(const std::function<bool()>& condition);

/// A shell command that runs beside the test, and never outlives it.
class Process {
public:
    explicit Process(const std::string& command);
    ~Process() { terminate(); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Returns its exit status, which is above 127 if a signal ended it.
    int wait();
    /// Sends SIGTERM, and waits.
    int terminate();

private:
    int id_;
    int status_ = -1;
};

/// An X server of the test's own, which DISPLAY names for as long as this lives.
class Desktop {
public:
    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// Runs a command on this desktop, and returns its first line. Throws if it fails.
    std::string run(const std::string& command) const;
    /// Real key and mouse events.
    void xdotool(const std::string& arguments) const { run("xdotool " + arguments); }
    /// Waits for the game's window and gives it the keyboard, as a window manager would. Returns its id.
    std::string focus_game() const;

private:
    ScratchFolder folder_;
    Process server_;
};

} // namespace ib::test
