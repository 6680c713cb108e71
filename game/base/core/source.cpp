#include "base/core/source.hpp"

#include "base/core/encoding.hpp"
#include "base/core/escapes.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ib {
namespace {

std::string_view without_first(std::string_view text, int characters) {
    for (; characters > 0 && !text.empty(); --characters) {
        text.remove_prefix(first_character(text).size());
    }
    return text;
}

} // namespace

Source::Source(std::string name, std::string_view bytes, Diagnostics& diagnostics)
    : name_(std::move(name)), line_starts_{0}, diagnostics_(diagnostics) {
    DecodedText decoded = decode_text(bytes);
    text_ = std::move(decoded.text);
    for (std::size_t offset = 0; offset < text_.size(); ++offset) {
        if (text_[offset] == '\n') {
            line_starts_.push_back(offset + 1);
        }
    }
    if (!decoded.problem.empty()) {
        error(place_of(text_.size()), std::move(decoded.problem));
    }
}

std::string_view Source::line(int number) const {
    if (number < 1 || number > line_count()) {
        return {};
    }
    const std::size_t start = line_starts_[number - 1];
    const std::size_t end = number < line_count() ? line_starts_[number] - 1 : text_.size();
    return std::string_view(text_).substr(start, end - start);
}

std::string_view Source::text_at(Place place) const {
    return without_first(line(place.line), place.column - 1);
}

Place Source::place_of(std::size_t offset) const {
    const auto next_line = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    const std::size_t start = *(next_line - 1);
    return {static_cast<int>(next_line - line_starts_.begin()),
            count_characters(std::string_view(text_).substr(start, offset - start)) + 1};
}

void Source::report(Severity severity, Place place, std::string message) {
    errors_ += severity == Severity::error ? 1 : 0;
    if (muted_.contains(place)) {
        return;
    }
    diagnostics_.add({severity, name_, place, std::move(message), diagnostics_.full() ? "" : excerpt(place)});
}

std::string Source::excerpt(Place place) const {
    constexpr int width = 100;
    const int skipped = place.column > width ? place.column - width / 2 : 0;
    std::string_view rest = without_first(line(place.line), skipped);
    std::string shown;
    for (int count = 0; count < width && !rest.empty(); ++count, rest = without_first(rest, 1)) {
        const std::string_view character = rest.front() == '\t' ? " " : first_character(rest);
        shown += printable(character) == character ? character : "\ufffd";
    }
    if (trimmed(shown).empty()) {
        return {};
    }
    return fmt::format("{:>5} | {}\n      | {:>{}}\n", place.line, shown, '^',
                       std::max(1, place.column - skipped));
}

} // namespace ib
