#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// Cuts its room from the left of `row`.
void draw_inline(ui::Pen& pen, ui::Rect& row, std::span<const ui::Span> spans, const ui::TextStyle& style);

/// The four laws as a row of tabs over a battle. Their keys give way to whatever the player has bound them
/// to.
class LawTabs {
public:
    explicit LawTabs(Guidance first) : law_(first) {}

    Guidance law() const { return law_; }
    /// As `Command::choice` takes it.
    std::uint8_t choice() const { return choice_of(law_); }

    /// Each is true if the player has chosen one. Such a click must fire nothing.
    bool answer_click(const platform::Input& input);
    bool answer_keys(const platform::Input& input, const Controls& controls);

    /// Cuts its room from the left of `row`.
    void draw(ui::Pen& pen, ui::Rect& row, const Prompts& prompts);

private:
    Guidance law_;
    /// As last drawn, in pixels.
    std::array<ui::Rect, names_of(Guidance{}).size()> tabs_;
};

} // namespace ib::client
