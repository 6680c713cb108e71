#pragma once

#include "client/battle/battle_mode.hpp"
#include "client/battle/law_tabs.hpp"
#include "tools/range/drive.hpp"

namespace ib::client {

/// Free driving and shooting on the range, under any of the four laws. It leaves no record.
class RangeDriveScreen final : public BattleMode {
public:
    RangeDriveScreen(const Context& context, results::Scorekeeper& scorekeeper,
                     std::shared_ptr<const Level> ground, Guidance law);

    void restart() override;
    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;

    const range::DriveLog& log() const { return log_; }

private:
    void ticked(const Command& /*command*/) override { log_.advance(battle().frame()); }
    void concluded() override {}
    void show_on_field(ui::Pen& pen) const override;

    void draw_top_strip(ui::Pen& pen, ui::Rect strip, const TankPlaces& under);
    void draw_tally(ui::Pen& pen, ui::Rect column, const TankPlaces& under) const;

    std::shared_ptr<const Level> ground_;
    LawTabs laws_;
    range::DriveLog log_;

    ui::Rect way_out_; ///< as last drawn, in pixels
};

} // namespace ib::client
