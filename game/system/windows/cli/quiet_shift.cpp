#include "system/windows/cli/quiet_shift.hpp"

#include <bit>

namespace ib::win32 {
namespace {

static_assert(SKF_STICKYKEYSON == FKF_FILTERKEYSON && SKF_HOTKEYACTIVE == FKF_HOTKEYACTIVE);

/// The change is not saved, so even after a crash it lasts only until the user signs out.
template <class Feature, UINT Get, UINT Set>
void quieten_shortcut(bool quiet) {
    static bool owed = false; // the setting is the whole desktop's, and a hook is given no state
    Feature feature{.cbSize = sizeof(Feature)};
    if (SystemParametersInfoW(Get, sizeof feature, &feature, 0) == 0) {
        return;
    }
    const bool only_armed = (feature.dwFlags & (SKF_STICKYKEYSON | SKF_HOTKEYACTIVE)) == SKF_HOTKEYACTIVE;
    if (quiet ? only_armed : owed) {
        feature.dwFlags = quiet ? feature.dwFlags & ~SKF_HOTKEYACTIVE : feature.dwFlags | SKF_HOTKEYACTIVE;
        SystemParametersInfoW(Set, sizeof feature, &feature, 0);
        owed = quiet;
    }
}

void quieten_shift(bool quiet) {
    quieten_shortcut<STICKYKEYS, SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS>(quiet);
    quieten_shortcut<FILTERKEYS, SPI_GETFILTERKEYS, SPI_SETFILTERKEYS>(quiet);
}

LRESULT CALLBACK follow_the_focus(int code, WPARAM sender, LPARAM details) {
    const auto* const sent = std::bit_cast<const CWPSTRUCT*>(details);
    if (code == HC_ACTION && sent->message == WM_ACTIVATEAPP) {
        quieten_shift(sent->wParam != 0);
    }
    return CallNextHookEx(nullptr, code, sender, details);
}

} // namespace

QuietShift::QuietShift()
    : hook_(SetWindowsHookExW(WH_CALLWNDPROC, follow_the_focus, nullptr, GetCurrentThreadId())) {}

QuietShift::~QuietShift() {
    UnhookWindowsHookEx(hook_);
    quieten_shift(false);
}

} // namespace ib::win32
