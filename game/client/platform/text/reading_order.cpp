#include "client/platform/text/reading_order.hpp"

#include <fribidi.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace ib::platform {
namespace {

struct Decoded {
    std::vector<FriBidiChar> code_points;
    std::vector<std::size_t> starts;
    std::vector<FriBidiCharType> types;
};

Decoded decoded(std::string_view text) {
    Decoded all;
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t code_point = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                           std::ssize(text.substr(at)), &code_point);
        all.code_points.push_back(size > 0 ? code_point : U'\ufffd');
        all.types.push_back(fribidi_get_bidi_type(all.code_points.back()));
        all.starts.push_back(at);
        at += size > 0 ? size : 1;
    }
    return all;
}

bool can_reorder(const Decoded& text) {
    return std::ranges::any_of(text.types, [](FriBidiCharType type) {
        return (type & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC | FRIBIDI_MASK_ISOLATE)) != 0;
    });
}

std::vector<Depth> depths_of(const Decoded& text) {
    const auto count = static_cast<int>(text.types.size());
    std::vector<Depth> depths(count);
    if (!can_reorder(text)) {
        return depths;
    }
    std::vector<FriBidiBracketType> brackets(count);
    fribidi_get_bracket_types(text.code_points.data(), count, text.types.data(), brackets.data());
    for (int start = 0, end = 1; end <= count; ++end) {
        if (end == count || text.types[end - 1] == FRIBIDI_TYPE_BS) {
            FriBidiParType direction = FRIBIDI_PAR_ON;
            [[maybe_unused]] const FriBidiLevel deepest = fribidi_get_par_embedding_levels_ex(
                &text.types[start], &brackets[start], end - start, &direction, &depths[start]);
            start = end;
        }
    }
    return depths;
}

} // namespace

std::vector<Grapheme> graphemes_of(std::string_view text) {
    const Decoded all = decoded(text);
    const std::vector<Depth> depths = depths_of(all);
    std::vector<Grapheme> graphemes;
    utf8proc_int32_t state = 0;
    for (std::size_t index = 0; index < depths.size(); ++index) {
        const auto at = [&](std::size_t place) {
            return static_cast<utf8proc_int32_t>(all.code_points[place]);
        };
        if (index == 0 || utf8proc_grapheme_break_stateful(at(index - 1), at(index), &state)) {
            graphemes.push_back({.start = all.starts[index], .depth = depths[index]});
        }
        graphemes.back().code_points += static_cast<char32_t>(all.code_points[index]);
    }
    return graphemes;
}

std::vector<int> left_to_right(std::span<const Depth> depths) {
    const auto count = static_cast<int>(depths.size());
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    // Their depths are settled, so each part may pass for a letter.
    const std::vector<FriBidiCharType> types(count, FRIBIDI_TYPE_LTR);
    std::vector<Depth> levels(depths.begin(), depths.end());
    [[maybe_unused]] const FriBidiLevel deepest = fribidi_reorder_line(
        0, types.data(), count, 0, FRIBIDI_PAR_LTR, levels.data(), nullptr, order.data());
    return order;
}

std::string isolated(std::string text) {
    return can_reorder(decoded(text)) ? "\u2068" + text + "\u2069" : std::move(text);
}

std::string in_capitals(std::string_view text) {
    const Decoded all = decoded(text);
    std::string capitals;
    for (std::size_t index = 0; index < all.starts.size(); ++index) {
        const auto letter = static_cast<utf8proc_int32_t>(all.code_points[index]);
        if (letter == U'ß') {
            capitals += "SS"; // few fonts have its capital
        } else if (const utf8proc_int32_t capital = utf8proc_toupper(letter); capital != letter) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            capitals.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(capital, bytes.data()));
        } else {
            const std::size_t end = index + 1 < all.starts.size() ? all.starts[index + 1] : text.size();
            capitals += text.substr(all.starts[index], end - all.starts[index]);
        }
    }
    return capitals;
}

} // namespace ib::platform
