#include "client/ui/line_breaks.hpp"

#include "base/core/text.hpp"
#include "client/platform/text/fonts.hpp"

namespace ib::ui {
namespace {

bool is_unspaced(char32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) || (character >= 0xff00 && character <= 0xff60);
}

bool may_break(char32_t before, char32_t after) {
    constexpr std::u32string_view closing = U" ，。、；：！？）》」』”’…,.;:!?)%";
    constexpr std::u32string_view opening = U"（《「『“‘(";
    if (before == '\n') {
        return true;
    }
    if (closing.find(after) != std::u32string_view::npos ||
        opening.find(before) != std::u32string_view::npos) {
        return false;
    }
    return before == ' ' || is_unspaced(before) || is_unspaced(after);
}

} // namespace

std::vector<std::string_view> unbreakable_runs(std::string_view text) {
    std::vector<std::string_view> runs;
    std::size_t start = 0;
    for (std::size_t end = 0; end < text.size();) {
        const char32_t before = platform::first_code_point(text.substr(end));
        end += first_character(text.substr(end)).size();
        if (end == text.size() || may_break(before, platform::first_code_point(text.substr(end)))) {
            runs.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return runs;
}

} // namespace ib::ui
