#include "client/panels/mistakes.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ib::client {

using namespace ui;

namespace {

constexpr float mistake_heading = 24;
constexpr float quotation_height = 32;
constexpr float tallest_cause = 110;
constexpr TextStyle cause_style = type::body.sized(16).elided();

} // namespace

MistakeNote::MistakeNote(const Diagnostics& mistakes, const Library& library)
    : others_(mistakes.error_count() - 1) {
    const Diagnostic& first = mistakes.gravest();
    place_ = fmt::format("{}:{}", short_path(first.file, library), first.place.line);
    cause_ = first.message;

    // An excerpt is the line, and a pointer under it, each after a margin that ends in "| ".
    const std::vector<std::string_view> lines = split(first.excerpt, '\n');
    if (lines.size() < 2) {
        return;
    }
    const auto past_margin = [](std::string_view line) { return line.substr(line.find('|') + 2); };
    quoted_ = past_margin(lines[0]);
    for (std::size_t before = past_margin(lines[1]).size() - 1; before > 0 && marked_ < quoted_.size();
         --before) {
        marked_ += first_character(std::string_view(quoted_).substr(marked_)).size();
    }
}

float MistakeNote::height(const Pen& pen, float width) const {
    const float cause = std::min(pen.measure(std::array{Span{cause_}}, width, cause_style).y, tallest_cause);
    return mistake_heading + space::tight + (quoted_.empty() ? 0 : quotation_height + space::small) + cause;
}

void MistakeNote::draw(Pen& pen, Rect area, const Words& words) const {
    Rect heading = cut_top(area, mistake_heading, space::tight);
    if (others_ > 0) {
        const std::string more = words("reload.more", {{"count", others_}});
        pen.text(cut_right(heading, pen.width(more, type::note), space::small), more, type::note);
    }
    // Its end says the most.
    const TextStyle style = type::label.sized(16).in(colours::danger).elided();
    std::string_view place = place_;
    while (pen.width(place, style) > heading.width && place.find('/') != std::string_view::npos) {
        place.remove_prefix(place.find('/') + 1);
    }
    pen.text(heading, place, style);
    if (!quoted_.empty()) {
        draw_quotation(pen, cut_top(area, quotation_height, space::small));
    }
    pen.paragraph(area, cause_, cause_style);
}

void MistakeNote::draw_quotation(Pen& pen, Rect box) const {
    const TextStyle style = type::body.sized(16).in(colours::gold).elided();
    pen.painter().rounded_rect(box, 6, colours::night);
    box = padded(box, 10);
    std::string_view before = std::string_view(quoted_).substr(0, marked_);
    while (!before.empty() && pen.width(before, style) > box.width * 0.7F) {
        before.remove_prefix(first_character(before).size());
    }
    const std::string_view rest = std::string_view(quoted_).substr(marked_);
    const float width = rest.empty() ? 0 : pen.width(first_character(rest), style);
    pen.painter().rect({box.x + pen.width(before, style) - 1, box.bottom() - 6, std::max(width, 6.0F) + 2, 3},
                       colours::danger);
    pen.text(box, std::string(before).append(rest), style);
}

std::string short_path(const std::filesystem::path& file, const Library& library) {
    for (const std::filesystem::path& folder : {library.user_folder, library.data.parent_path()}) {
        std::error_code ignored;
        const auto plain = [&](const auto& path) { return absolute(path, ignored).lexically_normal(); };
        if (const auto within = plain(file).lexically_relative(plain(folder));
            !within.empty() && *within.begin() != "..") {
            return within.generic_string();
        }
    }
    return file.filename().string();
}

void tell_mistakes(const Context& context, const Diagnostics& mistakes) {
    std::cerr << mistakes.text();
    context.tell(MistakeNote(mistakes, context.library).in_brief());
}

} // namespace ib::client
