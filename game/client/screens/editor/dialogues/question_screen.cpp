#include "client/screens/editor/dialogues/question_screen.hpp"

#include "client/panels/page.hpp"

namespace ib::client {

using namespace ui;

void QuestionScreen::show(Gui& gui) {
    const Words& words = data().words;
    const int count = static_cast<int>(question_.answers.size());
    Rect inside = dialogue(gui, {count > 3 ? 720.0F : 600.0F, 244});
    gui.pen().text(cut_top(inside, 18), question_.subject, type::note.elided());
    gui.pen().text(cut_top(inside, 42, space::small), words("editor_question." + question_.topic),
                   type::heading.sized(26));
    const Rect row = cut_bottom(inside, space::row, space::small);
    gui.pen().paragraph(inside, words("editor_question." + question_.topic + "_more"),
                        type::body.in(colours::muted));
    // A hasty Enter must lose nothing.
    const std::string_view first = question_.answers.front().key;
    const int usual = first == "remove" || first == "give_up" ? count - 1 : 0;
    for (int index = 0; index < count; ++index) {
        const to::Question::Answer& answer = question_.answers[index];
        if (index == usual) {
            gui.focus_next_at_first();
        }
        if (button(gui, column_of(row, index, count, space::small),
                   words("editor_question." + std::string(answer.key)), {.primary = index == usual}) ||
            (gui.input().back && index + 1 == count)) {
            close();
            if (answer.then) {
                answer.then();
            }
        }
    }
}

} // namespace ib::client
