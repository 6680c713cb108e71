#pragma once

#include "client/clips/clip_key.hpp"
#include "client/panels/honours.hpp"
#include "client/panels/rival.hpp"
#include "client/screens/campaign/payout_panel.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// How a level ended, and where to go next.
class ResultScreen final : public Screen {
public:
    ResultScreen(Context context, to::Result result, const career::Track& track, RaceNews race);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    bool won() const { return result_.last_frame.outcome == Outcome::won; }
    float height() const;
    /// In place of all that is one player's. `beside_banner` is what the banner leaves of its row.
    void show_party(ui::Gui& gui, ui::Rect beside_banner, ui::Rect area) const;
    void show_party_time(ui::Gui& gui, ui::Rect area) const;
    std::string remark() const;
    ui::Colour remark_colour() const;
    void show_victory(ui::Gui& gui, ui::Rect area);
    void show_feats(ui::Gui& gui, ui::Rect area) const;
    void show_time(ui::Gui& gui, ui::Rect area) const;
    void show_medal_times(ui::Pen& pen, ui::Rect area) const;
    void show_tricks(ui::Pen& pen, ui::Rect area) const;
    void show_help(ui::Gui& gui, ui::Rect area);
    void show_choices(ui::Gui& gui, ui::Rect row);

    to::Result result_;
    std::optional<RivalTime> rival_;
    BoardOfferRow board_;
    ClipKey clip_key_{*this, result_.battle.recording};
    PayoutPanel payout_;
    Honours honours_{*this, result_.last_frame};
    bool medal_sounded_ = false;
};

} // namespace ib::client
