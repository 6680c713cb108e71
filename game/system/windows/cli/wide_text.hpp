#pragma once

#include "base/core/encoding.hpp"

#include <string>
#include <string_view>

namespace ib::win32 {

inline std::string narrowed(std::wstring_view text) {
    return recoded({reinterpret_cast<const char*>(text.data()), text.size() * sizeof(wchar_t)},
                   Encoding::utf16_little, Encoding::utf8);
}

inline std::wstring widened(std::string_view text) {
    const std::string bytes = recoded(as_utf8(text), Encoding::utf8, Encoding::utf16_little);
    return {reinterpret_cast<const wchar_t*>(bytes.data()), bytes.size() / sizeof(wchar_t)};
}

} // namespace ib::win32
