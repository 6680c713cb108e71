#include "client/screens/editor/dialogues/question.hpp"

#include "client/screens/common/frames.hpp"

namespace ib::screens::editing {

using namespace ui;

void Question::show(Gui& gui) {
    const Words& words = game().words;
    const int count = static_cast<int>(answers_.size());
    Rect inside = dialogue(gui, {count > 3 ? 720.0F : 600.0F, 244});
    gui.pen().text(cut_top(inside, 18), subject_, type::note.elided());
    gui.pen().text(cut_top(inside, 42, space::small), words("editor_question." + topic_),
                   type::heading.sized(26));
    const Rect row = cut_bottom(inside, space::row, space::small);
    gui.pen().paragraph(inside, words("editor_question." + topic_ + "_more"), type::body.in(colours::muted));
    for (int index = 0; index < count; ++index) {
        const Answer& answer = answers_[index];
        if (button(gui, column_of(row, index, count, space::small),
                   words("editor_question." + std::string(answer.key)), {.primary = index == 0}) ||
            (gui.input().back && index + 1 == count)) {
            close();
            if (answer.deed) {
                answer.deed();
            }
        }
    }
}

} // namespace ib::screens::editing
