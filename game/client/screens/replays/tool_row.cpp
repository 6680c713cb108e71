#include "client/screens/replays/tool_row.hpp"

namespace ib::client {

using namespace ui;

void ToolRow::button(std::string label, std::function<void()> use, ButtonLook look,
                     std::string_view other_label) {
    const Pen& pen = gui_.pen();
    const float detail = look.detail.empty() ? 0 : pen.width(look.detail, type::note) + space::medium;
    const float words = std::max(pen.width(label, type::label), pen.width(other_label, type::label));
    tools_.push_back(
        {2 * space::medium + detail + 2, words,
         [&gui = gui_, label = std::move(label), use = std::move(use), look = std::move(look)](Rect box) {
             if (ui::button(gui, box, label, look)) {
                 use();
             }
         }});
}

void ToolRow::show(Rect row) const {
    float room = row.width + space::tight;
    float words = 0;
    for (const Tool& tool : tools_) {
        room -= tool.fixed + space::tight;
        words += tool.words;
    }
    const float share = std::min(room / words, 1.0F);
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        cut_left(row, index == before_gap_ ? room - share * words : 0);
        tools_[index].show(cut_left(row, tools_[index].fixed + share * tools_[index].words, space::tight));
    }
}

} // namespace ib::client
