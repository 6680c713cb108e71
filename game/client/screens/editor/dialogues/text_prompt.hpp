#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens::editing {

/// With a space for each line end, tab or other control character.
std::string on_one_line(std::string text);

/// Asks for one line of text: typed in any script, pasted, or picked from keys on the screen.
class TextPrompt final : public Screen {
public:
    using Taker = std::function<void(const std::string&)>;

    /// `take` is not called if the player goes back.
    TextPrompt(Game& game, std::string title, std::string help, std::string text, Taker take);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool typing() const override { return true; }

private:
    void insert(std::string_view text);
    void obey_key(std::string_view key, bool ctrl);
    void accept();
    std::size_t before_caret() const;
    void show_field(ui::Pen& pen, ui::Rect box) const;
    void show_keys(ui::Gui& gui, ui::Rect area);

    std::string title_;
    std::string help_;
    std::string text_;
    Taker take_;
    std::size_t caret_ = text_.size();
    /// So that typing replaces it.
    bool all_selected_ = true;
    bool keys_shown_;
    bool capitals_ = false;
};

} // namespace ib::screens::editing
