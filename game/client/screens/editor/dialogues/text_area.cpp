#include "client/screens/editor/dialogues/text_area.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr TextStyle passage_style = type::body.elided();
constexpr float passage_pitch = 24;

} // namespace

bool TextArea::take(const std::string& chord) {
    const std::string_view key = std::string_view(chord).substr(chord.rfind('+') + 1);
    const bool is_own = key == "Up" || key == "Down" || key == "PageUp" || key == "PageDown" ||
                        ((key == "Home" || key == "End") && !chord.starts_with("Ctrl+"));
    if (is_own) {
        chords_.push_back(chord);
    }
    return is_own;
}

void TextArea::wrap(const Pen& pen, std::string text, float width) {
    if (text == wrapped_ && wrapped_for_ == Vec2{width, pen.scale()}) {
        return;
    }
    wrapped_ = std::move(text);
    wrapped_for_ = {width, pen.scale()};
    rows_.assign(1, {});
    float used = 0;
    const auto add = [&](std::string_view piece) {
        if (used > 0 && used + pen.width(trimmed(piece), passage_style) > width) {
            rows_.push_back({rows_.back().end, rows_.back().end});
            used = 0;
        }
        rows_.back().end += piece.size();
        used += pen.width(piece, passage_style);
    };
    for (std::string_view run : unbreakable_runs(wrapped_)) {
        const bool ends_line = run.ends_with('\n');
        run.remove_suffix(ends_line ? 1 : 0);
        // A word that is longer than a row is broken anywhere.
        for (const bool whole = pen.width(run, passage_style) <= width; !run.empty();) {
            const std::string_view piece = whole ? run : first_character(run);
            add(piece);
            run.remove_prefix(piece.size());
        }
        if (ends_line) {
            rows_.push_back({rows_.back().end + 1, rows_.back().end + 1});
            used = 0;
        }
    }
}

std::string_view TextArea::text_of(int row) const {
    return std::string_view(wrapped_).substr(rows_[row].begin, rows_[row].end - rows_[row].begin);
}

int TextArea::row_holding(std::size_t place) const {
    return static_cast<int>(std::ranges::upper_bound(rows_, place, {}, &Row::begin) - rows_.begin()) - 1;
}

float TextArea::offset_of(const Pen& pen, int row, std::size_t place) const {
    return pen.caret(text_of(row), std::clamp(place, rows_[row].begin, rows_[row].end) - rows_[row].begin,
                     passage_style);
}

std::size_t TextArea::place_near(const Pen& pen, int row, float offset) const {
    if (row < 0 || row >= std::ssize(rows_)) {
        return row < 0 ? 0 : wrapped_.size();
    }
    const auto miss = [&](std::size_t place) { return std::abs(offset_of(pen, row, place) - offset); };
    std::size_t nearest = rows_[row].begin;
    for (std::size_t at = nearest; at < rows_[row].end;) {
        at += first_character(std::string_view(wrapped_).substr(at)).size();
        nearest = row_holding(at) == row && miss(at) < miss(nearest) ? at : nearest;
    }
    return nearest;
}

void TextArea::obey(const Pen& pen, std::string_view chord, int rows_in_sight) {
    const int row = row_holding(entry_.caret());
    std::size_t place = rows_[row].begin;
    if (chord.ends_with("End")) {
        place = place_near(pen, row, offset_of(pen, row, rows_[row].end));
    } else if (!chord.ends_with("Home")) {
        const int rows = chord.find("Page") != std::string_view::npos ? rows_in_sight : 1;
        place = place_near(pen, row + (chord.ends_with("Up") ? -rows : rows),
                           offset_of(pen, row, entry_.caret()));
    }
    entry_.move_to(place, chord.find("Shift+") != std::string_view::npos);
}

void TextArea::follow_pointer(Gui& gui, Rect inside, bool shift_held) {
    const bool pressed = gui.input().click && inside.inset(-space::small).contains(gui.pointer());
    if (pressed || (dragging_ && gui.input().pointer_moved)) {
        const Vec2 within = gui.pointer() - inside.top_left();
        const int row = first_row_ + static_cast<int>(std::floor(within.y / passage_pitch));
        entry_.move_to(place_near(gui.pen(), row, within.x), !pressed || shift_held);
    }
    dragging_ = (dragging_ || pressed) && gui.input().dragging;
}

void TextArea::show(Gui& gui, Rect box, bool shift_held) {
    const Rect inside = padded(box, 16, space::small);
    const int in_sight = std::max(1, static_cast<int>(inside.height / passage_pitch));
    const std::string& unfinished = gui.input().composition;
    wrap(gui.pen(), std::string(entry_.text()).insert(entry_.caret(), unfinished), inside.width - 6);
    // The rows are those of the text itself only while nothing is unfinished.
    for (const std::string& chord : std::exchange(chords_, {})) {
        if (unfinished.empty()) {
            obey(gui.pen(), chord, in_sight);
        }
    }
    if (unfinished.empty()) {
        follow_pointer(gui, inside, shift_held);
    }

    const auto count = static_cast<int>(rows_.size());
    const std::size_t caret = entry_.caret() + unfinished.size();
    if (std::exchange(last_caret_, caret) != caret) {
        first_row_ = std::clamp(first_row_, row_holding(caret) - in_sight + 1, row_holding(caret));
    }
    first_row_ = std::clamp(first_row_ + gui.input().wheel, 0, std::max(0, count - in_sight));
    gui.type_at({inside.x, inside.y, 2, passage_pitch}); // in case the caret has been scrolled out of sight
    Rect rest = inside;
    for (int row = first_row_; row < std::min(count, first_row_ + in_sight); ++row) {
        draw_row(gui, cut_top(rest, passage_pitch), row);
    }
    if (count > in_sight) {
        const float share = inside.height / static_cast<float>(count);
        gui.painter().rounded_rect({box.right() - 9, inside.y + share * static_cast<float>(first_row_), 4,
                                    share * static_cast<float>(in_sight)},
                                   2, colours::faint);
    }
}

void TextArea::draw_row(Gui& gui, Rect line, int row) const {
    Pen& pen = gui.pen();
    const auto stretch = [&](std::size_t from, std::size_t to) {
        const auto [left, right] = std::minmax({offset_of(pen, row, from), offset_of(pen, row, to)});
        return Rect{line.x + left, line.y, right - left, line.height};
    };
    const std::size_t caret = entry_.caret() + gui.input().composition.size();
    if (const Rect composing = stretch(entry_.caret(), caret); composing.width > 0) {
        gui.painter().rect({composing.x, line.bottom() - 2, composing.width, 1.5F}, colours::accent);
    } else if (caret == entry_.caret() && entry_.has_selection()) {
        gui.painter().rect(stretch(entry_.selection_begin(), entry_.selection_end()),
                           faded(colours::accent, 0.3F));
    }
    // The blanks at its end may hang past the edge.
    pen.text({line.x, line.y, line.width + 12, line.height}, on_one_line(std::string(text_of(row))),
             passage_style);
    if (row_holding(caret) == row) {
        const Rect bar{line.x + std::min(offset_of(pen, row, caret), line.width), line.y + 1, 2,
                       line.height - 2};
        gui.painter().rect(bar, colours::accent);
        gui.type_at(bar);
    }
}

} // namespace ib::client
