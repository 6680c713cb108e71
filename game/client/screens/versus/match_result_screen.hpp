#pragma once

#include "client/clips/clip_key.hpp"
#include "client/screens/versus/score_marks.hpp"

namespace ib::client {

/// Who has taken a match of versus, and what each seat did in it.
class MatchResultScreen final : public Screen {
public:
    MatchResultScreen(Context context, to::VersusResult result);

    void update(const platform::Input& input, Seconds /*elapsed*/) override { clip_key_.update(input); }
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    void show_champion(ui::Gui& gui, ui::Rect area, const ScoreMarks& marks) const;
    void show_table(ui::Gui& gui, ui::Rect area, const ScoreMarks& marks) const;
    void show_names(ui::Pen& pen, ui::Rect area, std::span<const Seat> side) const;
    void show_figures(ui::Pen& pen, ui::Rect row, Seat seat, const ScoreMarks& marks) const;
    void show_choices(ui::Gui& gui, ui::Rect row) const;

    to::VersusResult result_;
    ClipKey clip_key_{*this, result_.battle.recording};
};

} // namespace ib::client
