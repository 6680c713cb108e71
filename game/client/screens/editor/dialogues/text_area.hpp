#pragma once

#include "client/screens/editor/dialogues/text_entry.hpp"
#include "client/ui/gui.hpp"

namespace ib::client {

/// Shows a passage in wrapped rows, and moves its caret by the pointer and by the keys that go by rows.
class TextArea {
public:
    explicit TextArea(TextEntry& entry) : entry_(entry) {}

    /// False unless the chord is one of its own. Those are obeyed as it is next shown.
    bool take(const std::string& chord);
    void show(ui::Gui& gui, ui::Rect box, bool shift_held);

private:
    struct Row {
        std::size_t begin = 0;
        std::size_t end = 0; ///< before any line end
    };

    void wrap(const ui::Pen& pen, std::string text, float width);
    std::string_view text_of(int row) const;
    int row_holding(std::size_t place) const;
    float offset_of(const ui::Pen& pen, int row, std::size_t place) const;
    std::size_t place_near(const ui::Pen& pen, int row, float offset) const;
    void obey(const ui::Pen& pen, std::string_view chord, int rows_in_sight);
    void follow_pointer(ui::Gui& gui, ui::Rect inside, bool shift_held);
    void draw_row(ui::Gui& gui, ui::Rect line, int row) const;

    TextEntry& entry_;
    std::vector<std::string> chords_;
    std::string wrapped_; ///< with any unfinished text at the caret
    Vec2 wrapped_for_;    ///< a width and a scale
    std::vector<Row> rows_;
    int first_row_ = 0;
    std::size_t last_caret_ = std::string::npos;
    bool dragging_ = false;
};

} // namespace ib::client
