#pragma once

#include "client/clips/clip_key.hpp"
#include "client/panels/honours.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// How a survival run ended, beside the table of bests.
class SurvivalResultScreen final : public Screen {
public:
    SurvivalResultScreen(Context context, const career::Career& career, to::SurvivalResult result);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    void show_score(ui::Gui& gui, ui::Rect area) const;
    void show_figures(ui::Pen& pen, ui::Rect area) const;
    void show_choices(ui::Gui& gui, ui::Rect row);

    const Standing& standing() const { return *result_.last_frame.standing; }

    const career::Career& career_;
    to::SurvivalResult result_;
    ClipKey clip_key_{*this, result_.battle.recording};
    Honours honours_{*this, result_.last_frame};
    bool fanfare_played_ = false;
};

} // namespace ib::client
