#include "client/screens/editor/dialogues/text_entry.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/platform/input/clipboard.hpp"

namespace ib::client {
namespace {

constexpr int longest_typed_line = 240; // characters

/// With '\n' for any system's line end, and a space for any other control character.
std::string as_passage(std::string_view text) {
    std::string passage;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
        passage += on_one_line(std::string(text.substr(at, end - at))) + (end < text.size() ? "\n" : "");
        at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return passage;
}

} // namespace

TextEntry::TextEntry(std::string text, int longest_passage) : longest_passage_(longest_passage) {
    now_.text = std::move(text);
    now_.caret = now_.text.size();
    now_.anchor = is_passage() ? now_.caret : 0;
}

void TextEntry::insert(std::string_view text) {
    if (text.empty() && !has_selection()) {
        return;
    }
    const bool is_letter = count_characters(text) == 1 && !trimmed(text).empty();
    if (!(std::exchange(mid_word_, is_letter) && is_letter)) {
        past_.push_back(now_);
    }
    future_.clear();
    now_.text.erase(selection_begin(), selection_end() - selection_begin());
    now_.caret = selection_begin();
    const std::string clean = is_passage() ? as_passage(as_utf8(text)) : on_one_line(as_utf8(text));
    int room = (is_passage() ? longest_passage_ : longest_typed_line) - count_characters(now_.text);
    for (text = clean; !text.empty() && room > 0; --room) {
        const std::string_view character = first_character(text);
        now_.text.insert(now_.caret, character);
        now_.caret += character.size();
        text.remove_prefix(character.size());
    }
    now_.anchor = now_.caret;
    overflowed_ = !text.empty();
}

void TextEntry::move_to(std::size_t place, bool selecting) {
    now_.caret = place;
    // A line has no way to show a part of it as selected.
    now_.anchor = selecting && is_passage() ? now_.anchor : place;
    mid_word_ = false;
}

std::size_t TextEntry::step(int way, bool by_word) const {
    const std::string_view text = now_.text;
    const auto is_blank = [&](std::size_t at) { return text[at] == ' ' || text[at] == '\n'; };
    std::size_t last_stop = 0;
    for (std::size_t at = 0; at < text.size(); at += first_character(text.substr(at)).size()) {
        if (by_word && at > 0 && (is_blank(at) || !is_blank(at - 1))) {
            continue;
        }
        if (way > 0 && at > now_.caret) {
            return at;
        }
        last_stop = at < now_.caret ? at : last_stop;
    }
    return way > 0 ? text.size() : last_stop;
}

void TextEntry::obey(std::string_view chord) {
    const std::string_view key = chord.substr(chord.rfind('+') + 1);
    const bool by_word = chord.starts_with("Ctrl+");
    const bool selecting = chord.find("Shift+") != std::string_view::npos;
    if (key == "Left" || key == "Right") {
        const std::size_t end_of_selection = key == "Left" ? selection_begin() : selection_end();
        move_to(has_selection() && !selecting ? end_of_selection : step(key == "Left" ? -1 : 1, by_word),
                selecting);
    } else if (key == "Home" || key == "End") {
        move_to(key == "Home" ? 0 : now_.text.size(), selecting);
    } else if (key == "Backspace" || key == "Delete" || key == "pad_x") {
        now_.anchor = has_selection() ? now_.anchor : step(key == "Delete" ? 1 : -1, by_word);
        insert("");
    } else {
        obey_command(chord);
    }
}

void TextEntry::obey_command(std::string_view chord) {
    if (chord == "Ctrl+V" || chord == "Ctrl+Shift+V") {
        insert(platform::clipboard_text());
    } else if (has_selection() && (chord == "Ctrl+C" || chord == "Ctrl+X")) {
        platform::set_clipboard_text(
            now_.text.substr(selection_begin(), selection_end() - selection_begin()));
        if (chord == "Ctrl+X") {
            insert("");
        }
    } else if (chord == "Ctrl+A") {
        move_to(now_.text.size(), false);
        now_.anchor = 0;
    } else if (chord == "Ctrl+Z") {
        turn_back(past_, future_);
    } else if (chord == "Ctrl+Y" || chord == "Ctrl+Shift+Z") {
        turn_back(future_, past_);
    }
}

void TextEntry::turn_back(std::vector<State>& from, std::vector<State>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
        mid_word_ = overflowed_ = false;
    }
}

} // namespace ib::client
