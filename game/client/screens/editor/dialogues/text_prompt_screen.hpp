#pragma once

#include "client/screens/editor/dialogues/text_area.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// Asks for a line of text, or a passage: typed in any script, pasted, or picked from keys on the screen.
class TextPromptScreen final : public Screen {
public:
    TextPromptScreen(Context context, to::TextPrompt prompt);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool objects_to_quitting() override;

private:
    void accept();
    void show_field(ui::Gui& gui, ui::Rect box);
    void draw_room_left(ui::Pen& pen, ui::Rect box) const;
    void show_keys(ui::Gui& gui, ui::Rect area);

    to::TextPrompt prompt_;
    TextEntry entry_{prompt_.text, prompt_.longest_passage};
    TextArea area_{entry_};
    bool shift_held_ = false;
    bool keys_shown_;
    bool capitals_ = false;
};

} // namespace ib::client
