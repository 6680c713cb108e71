#pragma once

#include "client/shell/screen.hpp"
#include "records/speedrun/attempt.hpp"

namespace ib::client {

/// A caption over a figure, on a dark plate.
void draw_run_figure(ui::Pen& pen, ui::Rect box, const std::string& caption, const std::string& figure,
                     ui::Colour colour = ui::colours::text);

/// A course's splits and best segments, a page at a time.
class SplitsTable {
public:
    /// With an `attempt`, which must be finished, the splits are its own and are compared with the best.
    void show(ui::Gui& gui, const GameData& data, ui::Rect area, const speedrun::Course& course,
              const speedrun::Splits& record, const speedrun::Attempt* attempt = nullptr);

private:
    int page_ = 0;
};

} // namespace ib::client
