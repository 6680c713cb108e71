#pragma once

#include "system/windows/core/win32.hpp"

namespace ib::win32 {

/// Shift is the boost, but five presses of it ask about Sticky Keys, and a long one about Filter Keys. While
/// this lasts, those shortcuts are off whenever the game is in front. A player who uses either feature keeps
/// it whole.
class QuietShift {
public:
    QuietShift();
    ~QuietShift();
    QuietShift(const QuietShift&) = delete;
    QuietShift& operator=(const QuietShift&) = delete;

private:
    HHOOK hook_;
};

} // namespace ib::win32
