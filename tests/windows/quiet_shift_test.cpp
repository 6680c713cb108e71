#include "system/windows/cli/quiet_shift.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace ib::win32 {
namespace {

constexpr DWORD shortcut_on = SKF_AVAILABLE | SKF_HOTKEYACTIVE | SKF_CONFIRMHOTKEY;
constexpr DWORD shortcut_off = SKF_AVAILABLE | SKF_CONFIRMHOTKEY;

struct Desktop {
    DWORD sticky_keys = shortcut_on;
    DWORD filter_keys = shortcut_on;
};

Desktop& desktop() {
    static Desktop only;
    return only;
}

struct ShiftShortcuts : testing::Test {
    ShiftShortcuts() { desktop() = {}; }
    ~ShiftShortcuts() override { DestroyWindow(window); }

    void put_in_front(bool in_front) const { SendMessageW(window, WM_ACTIVATEAPP, in_front ? 1 : 0, 0); }

    HWND window = CreateWindowW(L"STATIC", L"", 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
    std::optional<QuietShift> game{std::in_place};
};

TEST_F(ShiftShortcuts, AreOffOnlyWhileTheGameIsInFront) {
    EXPECT_EQ(desktop().sticky_keys, shortcut_on);
    put_in_front(true);
    put_in_front(true);
    EXPECT_EQ(desktop().sticky_keys, shortcut_off);
    EXPECT_EQ(desktop().filter_keys, shortcut_off);
    put_in_front(false);
    EXPECT_EQ(desktop().sticky_keys, shortcut_on);
    EXPECT_EQ(desktop().filter_keys, shortcut_on);
}

TEST_F(ShiftShortcuts, ComeBackWhenTheGameEnds) {
    put_in_front(true);
    game.reset();
    EXPECT_EQ(desktop().sticky_keys, shortcut_on);
    EXPECT_EQ(desktop().filter_keys, shortcut_on);
}

TEST_F(ShiftShortcuts, StayAsAPlayerWhoUsesThemOrShunsThemHasThem) {
    desktop() = {.sticky_keys = shortcut_on | SKF_STICKYKEYSON, .filter_keys = shortcut_off};
    for (const bool in_front : {true, false}) {
        put_in_front(in_front);
        EXPECT_EQ(desktop().sticky_keys, shortcut_on | SKF_STICKYKEYSON);
        EXPECT_EQ(desktop().filter_keys, shortcut_off);
    }
}

} // namespace
} // namespace ib::win32

/// Takes the place of `SystemParametersInfoW`: see CMakeLists.txt.
BOOL pretended_parameters(UINT action, UINT /*size*/, void* feature, UINT saving) {
    EXPECT_EQ(saving, 0U);
    const bool is_sticky = action == SPI_GETSTICKYKEYS || action == SPI_SETSTICKYKEYS;
    DWORD& kept = is_sticky ? ib::win32::desktop().sticky_keys : ib::win32::desktop().filter_keys;
    DWORD& given =
        is_sticky ? static_cast<STICKYKEYS*>(feature)->dwFlags : static_cast<FILTERKEYS*>(feature)->dwFlags;
    if (action == SPI_GETSTICKYKEYS || action == SPI_GETFILTERKEYS) {
        given = kept;
    } else {
        kept = given;
    }
    return TRUE;
}
