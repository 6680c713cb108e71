#include "content/formats/salvage.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/formats/proofread.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace ib {
namespace {

/// Decoding stops at the first byte that is not text. This goes on, so that such a byte spoils one line.
std::string text_past_bad_bytes(std::string_view bytes, const std::string& file_name,
                                Diagnostics& diagnostics) {
    const Source source(file_name, bytes, diagnostics);
    if (source.ok() || encoding_of(bytes) != Encoding::utf8) {
        return source.text();
    }
    constexpr char never_toml = '\x7f';
    const auto is_control = [](unsigned char byte) {
        return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    };
    std::string text = as_utf8(bytes);
    std::ranges::replace_if(text, is_control, never_toml);
    return decode_text(text).text;
}

std::vector<Diagnostic> syntax_mistakes_in(const std::string& text, const std::string& file_name) {
    Diagnostics found;
    Source source(file_name, text, found);
    parse_toml(source);
    std::vector<Diagnostic> mistakes = found.all();

    // A bracket that is never closed makes all the good lines after it look wrong.
    Diagnostics ignored;
    Source again(file_name, text, ignored);
    const std::optional<Proofread> file = proofread_toml(again);
    if (file && !file->statements.empty() && file->statements.back().open_bracket != 0) {
        const int line = file->statements.back().line;
        std::erase_if(mistakes, [&](const Diagnostic& mistake) { return mistake.place.line >= line; });
        mistakes.push_back({Severity::error, file_name, {line, 1}, "a bracket on this line is never closed"});
    }
    return mistakes;
}

bool looks_like_heading(std::string_view line) {
    line = trimmed(line.substr(0, line.find('#')));
    return (line.starts_with('[') || line.ends_with(']')) &&
           line.find_first_of("=,") == std::string_view::npos;
}

/// The line as it was meant, if it is a heading that has only lost a bracket or two.
std::optional<std::string> with_its_brackets(std::string_view line) {
    line = trimmed(line.substr(0, line.find('#')));
    const std::size_t opening = std::min(line.find_first_not_of('['), line.size());
    line.remove_prefix(opening);
    const std::string name = lower_case(trimmed(line.substr(0, line.find_last_not_of(']') + 1)));
    const std::size_t closing = line.size() - (line.find_last_not_of(']') + 1);
    if (opening == closing || name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") != std::string::npos) {
        return std::nullopt;
    }
    if (std::max(opening, closing) > 1) {
        return fmt::format("[[{}]]", name);
    }
    // With one bracket, and that at its end, it may as well be the end of a list.
    return opening == 1 ? std::optional(fmt::format("[{}]", name)) : std::nullopt;
}

std::string with_headings_mended(const std::string& text, const std::string& file_name,
                                 Diagnostics& diagnostics) {
    std::string mended;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        const std::optional<std::string> heading = with_its_brackets(line);
        mended.append(++number == 1 ? "" : "\n").append(heading ? std::string_view(*heading) : line);
        if (heading) {
            diagnostics.add({Severity::error,
                             file_name,
                             {number, 1},
                             "this heading's brackets do not match; it is read as " + in_quotes(*heading)});
        }
    }
    return mended;
}

/// How many lines go with the first, which is spoilt. Without its heading a table's keys, and the tables
/// within it, would fall to the one above.
std::size_t lines_spoilt(std::span<const std::string_view> lines) {
    if (!looks_like_heading(lines.front())) {
        return 1;
    }
    const auto is_inner = [](std::string_view heading) {
        return heading.find('.') != std::string_view::npos;
    };
    const auto next = std::ranges::find_if(lines.subspan(1), [&](std::string_view line) {
        return looks_like_heading(line) && (is_inner(lines.front()) || !is_inner(line));
    });
    return static_cast<std::size_t>(next - lines.begin());
}

void blank_mistakes(SalvagedToml& file, const std::vector<Diagnostic>& mistakes, Diagnostics& diagnostics) {
    const auto says_something = [](std::string_view line) { return !trimmed(line).empty(); };
    std::vector<std::string_view> lines = split(file.text, '\n');
    for (const Diagnostic& mistake : mistakes) {
        // A mistake in the whole file is placed at its start, which may be blank by now.
        auto line = lines.begin() + std::min<std::ptrdiff_t>(mistake.place.line - 1, std::ssize(lines));
        line = &mistake == &mistakes.front() ? std::find_if(line, lines.end(), says_something) : line;
        if (line == lines.end() || !says_something(*line)) {
            continue;
        }
        diagnostics.add(mistake);
        file.lost_lines.insert(static_cast<int>(line - lines.begin()) + 1);
        const std::span spoilt(line, lines_spoilt({line, lines.end()}));
        spoilt.front() = "";
        std::ranges::replace_if(spoilt, [](std::string_view one) { return !one.starts_with('#'); }, "");
    }
    std::string text;
    for (const std::string_view& line : lines) {
        text.append(&line == &lines.front() ? "" : "\n").append(line);
    }
    file.text = std::move(text);
}

} // namespace

SalvagedToml salvage_toml(std::string_view bytes, const std::string& file_name, Diagnostics& diagnostics) {
    SalvagedToml file{text_past_bad_bytes(bytes, file_name, diagnostics)};
    // Each round costs a few readings of the whole file.
    const std::size_t most_rounds = 3 + std::min<std::size_t>(200, 4 * megabyte / (bytes.size() + 1));
    for (std::size_t round = 0; round < most_rounds; ++round) {
        const std::vector<Diagnostic> mistakes = syntax_mistakes_in(file.text, file_name);
        if (mistakes.empty()) {
            return file;
        }
        if (std::string mended = with_headings_mended(file.text, file_name, diagnostics);
            mended != file.text) {
            file.text = std::move(mended);
        } else {
            blank_mistakes(file, mistakes, diagnostics);
        }
    }
    diagnostics.error(file_name, "the file has too many mistakes to be read");
    return {};
}

} // namespace ib
