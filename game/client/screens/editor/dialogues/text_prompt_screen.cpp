#include "client/screens/editor/dialogues/text_prompt_screen.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr int longest_line = 240; // characters
constexpr auto key_rows = name_list("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-");
constexpr float keys_height = 200;

} // namespace

TextPromptScreen::TextPromptScreen(Context context, to::TextPrompt prompt)
    : Screen(std::move(context)), prompt_(std::move(prompt)),
      keys_shown_(user().device == platform::Device::pad) {}

void TextPromptScreen::insert(std::string_view text) {
    if (std::exchange(all_selected_, false)) {
        text_.clear();
        caret_ = 0;
    }
    const std::string clean = on_one_line(as_utf8(text));
    for (text = clean; !text.empty() && count_characters(text_) < longest_line;) {
        const std::string_view character = first_character(text);
        text_.insert(caret_, character);
        caret_ += character.size();
        text.remove_prefix(character.size());
    }
}

std::size_t TextPromptScreen::before_caret() const {
    std::size_t start = 0;
    for (std::size_t at = 0; at < caret_; at += first_character(std::string_view(text_).substr(at)).size()) {
        start = at;
    }
    return start;
}

void TextPromptScreen::obey_key(std::string_view chord) {
    const std::string_view key = chord.substr(chord.rfind('+') + 1);
    const std::size_t after =
        caret_ + (caret_ < text_.size() ? first_character(std::string_view(text_).substr(caret_)).size() : 0);
    const std::map<std::string_view, std::size_t> moves{
        {"Left", all_selected_ ? 0 : before_caret()}, {"Right", after}, {"Home", 0}, {"End", text_.size()}};
    if (const auto move = moves.find(key); move != moves.end()) {
        caret_ = move->second;
        all_selected_ = false;
    } else if (key == "Backspace" || key == "Delete" || key == "pad_x") {
        const std::size_t from = key == "Delete" ? caret_ : before_caret();
        text_.erase(from, (key == "Delete" ? after : caret_) - from);
        caret_ = from;
        insert("");
    } else if (chord == "Ctrl+V" || chord == "Ctrl+Shift+V") {
        insert(platform::clipboard_text());
    } else if (all_selected_ && (chord == "Ctrl+C" || chord == "Ctrl+X")) {
        platform::set_clipboard_text(text_);
        if (chord == "Ctrl+X") {
            insert("");
        }
    } else if (chord == "Ctrl+A") {
        all_selected_ = true;
        caret_ = text_.size();
    }
}

void TextPromptScreen::accept() {
    close();
    prompt_.take(text_);
}

void TextPromptScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    // A frame ends at a press, so what was typed came before it.
    if (!input.typed().empty()) {
        insert(input.typed());
    }
    for (const std::string& chord : typing_chords(input)) {
        obey_key(chord);
    }
    if (input.any_pressed({"Return", "pad_start"})) {
        accept();
    }
}

void TextPromptScreen::show(Gui& gui) {
    const Words& words = data().words;
    const bool back = gui.input().back;
    if (user().device != platform::Device::pad) {
        gui.take_keys();
    }
    Rect inside = dialogue(gui, {620, 250 + (keys_shown_ ? keys_height + space::small : 0)});
    gui.pen().text(cut_top(inside, 32, space::small), prompt_.title, type::heading.sized(24).elided());
    show_field(gui, cut_top(inside, space::row, space::small));
    Rect row = cut_bottom(inside, space::row, space::small);
    if (button(gui, cut_right(row, 150, space::small), words("editor_question.ok"), {.primary = true})) {
        accept();
    }
    if (button(gui, cut_right(row, 150, space::small), words("editor_question.cancel"), {.sound = "back"}) ||
        back) {
        close();
    }
    const bool toggled = button(gui, cut_left(row, 150), words("editor.keyboard"));
    if (keys_shown_) {
        show_keys(gui, cut_bottom(inside, keys_height, space::small));
    }
    keys_shown_ = keys_shown_ != toggled;
    gui.pen().paragraph(inside, prompt_.help, type::note);
}

void TextPromptScreen::show_field(Gui& gui, Rect box) const {
    gui.painter().rounded_rect(box, 8, colours::night);
    gui.painter().rounded_outline(box, 8, 1.5F, colours::accent);
    typed_line(gui, padded(box, 14, 10), on_one_line(text_), caret_, all_selected_, type::body.sized(19));
}

void TextPromptScreen::show_keys(Gui& gui, Rect area) {
    constexpr int rows = key_rows.size() + 1;
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 0; char letter : key_rows[row]) {
            letter = capitals_ && letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
            const Rect box = column_of(row_of(area, row, rows, space::tight), column++, 10, space::tight);
            if (button(gui, box, {&letter, 1}, {.sound = "move"})) {
                insert({&letter, 1});
            }
        }
    }
    const Rect last = row_of(area, rows - 1, rows, space::tight);
    if (button(gui, column_of(last, 0, 3, space::tight), capitals_ ? "abc" : "ABC", {.sound = "move"})) {
        capitals_ = !capitals_;
    }
    if (button(gui, column_of(last, 1, 3, space::tight), data().words("key.space"), {.sound = "move"})) {
        insert(" ");
    }
    if (button(gui, column_of(last, 2, 3, space::tight), data().words("editor.backspace"),
               {.sound = "move"})) {
        obey_key("Backspace");
    }
}

} // namespace ib::client
