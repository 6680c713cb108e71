#pragma once

#include "client/clips/clip_key.hpp"
#include "client/panels/rival.hpp"
#include "client/screens/speedrun/splits_table.hpp"

namespace ib::client {

/// A finished run, with all that a leaderboard would ask about it on one screen.
class SpeedrunResultScreen final : public Screen {
public:
    SpeedrunResultScreen(Context context, to::SpeedrunResult result, RaceNews race);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    void show_time(ui::Pen& pen, ui::Rect& area) const;
    void show_conditions(ui::Pen& pen, ui::Rect area) const;

    to::SpeedrunResult result_;
    std::optional<RivalTime> rival_;
    BoardOfferRow board_;
    ClipKey clip_key_{*this, [this] { return result_.replay; }};
    SplitsTable table_;
};

} // namespace ib::client
