#pragma once

#include "client/battle/battle_mode.hpp"
#include "tools/range/practice.hpp"

namespace ib::client {

/// Free driving and shooting on the range, under any of the four laws. It leaves no record.
class PracticeScreen final : public BattleMode {
public:
    PracticeScreen(const Context& context, results::Scorekeeper& scorekeeper,
                   std::shared_ptr<const Level> ground, Guidance law);

    void restart() override;
    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;

    const range::PracticeLog& log() const { return log_; }

private:
    void ticked(const Command& /*command*/) override { log_.advance(battle().frame()); }
    void concluded() override {}
    void show_on_field(ui::Pen& pen) const override;

    void choose(Guidance law);
    /// True if the click was on the top strip's buttons, and so fires nothing.
    bool answer_click(Vec2 pixel);
    void answer_keys(const platform::Input& input);

    void draw_top_strip(ui::Pen& pen, ui::Rect strip, const TankPlaces& under);
    void draw_law_tabs(ui::Pen& pen, ui::Rect& row);
    void draw_tally(ui::Pen& pen, ui::Rect column, const TankPlaces& under) const;

    std::shared_ptr<const Level> ground_;
    Guidance law_;
    range::PracticeLog log_;

    // As last drawn, in pixels.
    std::array<ui::Rect, names_of(Guidance{}).size()> tabs_;
    ui::Rect way_out_;
};

} // namespace ib::client
