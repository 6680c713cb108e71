#include "client/screens/editor/dialogues/text_prompt_screen.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr auto key_rows = name_list("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-");
constexpr float keys_height = 200;

} // namespace

TextPromptScreen::TextPromptScreen(Context context, to::TextPrompt prompt)
    : Screen(std::move(context)), prompt_(std::move(prompt)),
      keys_shown_(user().device == platform::Device::pad) {}

void TextPromptScreen::accept() {
    close();
    prompt_.take(entry_.text());
}

/// A passage is handed over, so that the screen beneath can ask about saving it.
bool TextPromptScreen::objects_to_quitting() {
    if (entry_.is_passage()) {
        accept();
    }
    return false;
}

void TextPromptScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    shift_held_ = input.shift_held();
    // A frame ends at a press, so what was typed came before it.
    if (!input.typed().empty()) {
        entry_.insert(input.typed());
    }
    const bool breaks_lines = entry_.is_passage() && !input.ctrl_held();
    for (const std::string& chord : typing_chords(input)) {
        if (breaks_lines && chord.ends_with("Return")) {
            entry_.insert("\n");
        } else if (chord == "pad_left_bumper" || chord == "pad_right_bumper") {
            entry_.obey(chord == "pad_left_bumper" ? "Left" : "Right");
        } else if (!entry_.is_passage() || !area_.take(chord)) {
            entry_.obey(chord);
        }
    }
    if (input.pressed("pad_start") || (!breaks_lines && input.pressed("Return"))) {
        accept();
    }
}

void TextPromptScreen::show(Gui& gui) {
    const Words& words = data().words;
    const bool back = gui.input().back;
    const bool is_passage = entry_.is_passage();
    if (user().device != platform::Device::pad) {
        gui.take_keys();
    }
    const float keys_room = keys_shown_ ? keys_height + space::small : 0;
    Rect inside = dialogue(gui, is_passage ? Vec2{780, 540} : Vec2{620, 250 + keys_room});
    Rect head = cut_top(inside, 32, space::small);
    if (is_passage) {
        draw_room_left(gui.pen(), cut_right(head, 300, space::small));
    }
    gui.pen().text(head, prompt_.title, type::heading.sized(24).elided());
    show_field(gui, cut_top(inside, is_passage ? 336 - keys_room : space::row, space::small));

    // A passage may have been long in the writing, so only Cancel throws it away.
    Rect row = cut_bottom(inside, space::row, space::small);
    if (button(gui, cut_right(row, 150, space::small), words("editor_question.ok"), {.primary = true}) ||
        (back && is_passage)) {
        accept();
    }
    if (button(gui, cut_right(row, 150, space::small), words("editor_question.cancel"), {.sound = "back"}) ||
        (back && !is_passage)) {
        close();
    }
    const bool toggled = button(gui, cut_left(row, 150, space::medium), words("editor.keyboard"));
    if (is_passage && user().device != platform::Device::pad) {
        gui.pen().paragraph(padded(row, 0, 3), words("editor.passage_keys"),
                            type::note.sized(13).in(colours::faint));
    }
    if (keys_shown_) {
        show_keys(gui, cut_bottom(inside, keys_height, space::small));
    }
    keys_shown_ = keys_shown_ != toggled;
    gui.pen().paragraph(inside, prompt_.help, type::note);
}

void TextPromptScreen::draw_room_left(Pen& pen, Rect box) const {
    const int used = count_characters(entry_.text());
    const int limit = prompt_.longest_passage;
    const bool full = entry_.overflowed() || used > limit;
    pen.text(box,
             data().words(full ? "editor.passage_full" : "editor.passage_room",
                          {{"used", used}, {"limit", limit}}),
             type::note.sized(14).in(full ? colours::gold : colours::muted).flush_right());
}

void TextPromptScreen::show_field(Gui& gui, Rect box) {
    gui.painter().rounded_rect(box, 8, colours::night);
    gui.painter().rounded_outline(box, 8, 1.5F, colours::accent);
    if (entry_.is_passage()) {
        area_.show(gui, box, shift_held_);
    } else {
        typed_line(gui, padded(box, 14, 10), on_one_line(entry_.text()), entry_.caret(),
                   entry_.has_selection(), type::body.sized(19));
    }
}

void TextPromptScreen::show_keys(Gui& gui, Rect area) {
    constexpr int rows = key_rows.size() + 1;
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 0; char letter : key_rows[row]) {
            letter = capitals_ && letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
            const Rect box = column_of(row_of(area, row, rows, space::tight), column++, 10, space::tight);
            if (button(gui, box, {&letter, 1}, {.sound = "move"})) {
                entry_.insert({&letter, 1});
            }
        }
    }
    const int wide_keys = entry_.is_passage() ? 4 : 3;
    const Rect last = row_of(area, rows - 1, rows, space::tight);
    if (button(gui, column_of(last, 0, wide_keys, space::tight), capitals_ ? "abc" : "ABC",
               {.sound = "move"})) {
        capitals_ = !capitals_;
    }
    if (button(gui, column_of(last, 1, wide_keys, space::tight), data().words("key.space"),
               {.sound = "move"})) {
        entry_.insert(" ");
    }
    if (button(gui, column_of(last, 2, wide_keys, space::tight), data().words("editor.backspace"),
               {.sound = "move"})) {
        entry_.obey("Backspace");
    }
    if (entry_.is_passage() && button(gui, column_of(last, 3, wide_keys, space::tight),
                                      data().words("key.return"), {.sound = "move"})) {
        entry_.insert("\n");
    }
}

} // namespace ib::client
