#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// Asks for one line of text: typed in any script, pasted, or picked from keys on the screen.
class TextPromptScreen final : public Screen {
public:
    TextPromptScreen(Context context, to::TextPrompt prompt);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    void insert(std::string_view text);
    void obey_key(std::string_view chord);
    void accept();
    std::size_t before_caret() const;
    void show_field(ui::Gui& gui, ui::Rect box) const;
    void show_keys(ui::Gui& gui, ui::Rect area);

    to::TextPrompt prompt_;
    std::string text_ = prompt_.text;
    std::size_t caret_ = text_.size();
    /// So that typing replaces it.
    bool all_selected_ = true;
    bool keys_shown_;
    bool capitals_ = false;
};

} // namespace ib::client
