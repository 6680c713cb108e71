#include "system/windows/core/win32.hpp"

#include <locale>

// All of the game's text is UTF-8, and so is what `path::string` gives. But GCC 12's library makes a path
// from text as if each byte were a letter, so that "José" comes back as "JosÃ©". Later ones read UTF-8. This
// is linked in place of the conversion that it calls (see settings.cmake), which mends every such place at
// once.

namespace ib {

using Converter = std::codecvt<wchar_t, char, std::mbstate_t>;

Converter::result read_utf8(const Converter*, std::mbstate_t&, const char* from, const char* from_end,
                            const char*& from_next, wchar_t* to, wchar_t* to_end,
                            wchar_t*& to_next) asm("__wrap_" IRONBEARING_WIDENING);

Converter::result read_utf8(const Converter*, std::mbstate_t&, const char* from, const char* from_end,
                            const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
    const int count = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                          static_cast<int>(to_end - to));
    const bool fits = to != to_end && count > 0;
    from_next = fits ? from_end : from;
    to_next = fits ? to + count : to;
    return from_next == from_end ? Converter::ok : Converter::partial;
}

} // namespace ib
