#pragma once

#include "client/shell/screen.hpp"
#include "records/speedrun/attempt.hpp"

namespace ib::client {

/// A caption over a figure, on a dark plate.
void draw_run_figure(ui::Pen& pen, ui::Rect box, const std::string& caption, const std::string& figure,
                     ui::Colour colour = ui::colours::text);

/// A course's splits and best segments by either clock, or its recent tries, a page at a time.
class SplitsTable {
public:
    /// With an `attempt`, which must be finished, the splits are its own and are compared with the best, and
    /// there are no tries to show.
    void show(ui::Gui& gui, const GameData& data, ui::Rect area, const speedrun::Course& course,
              const speedrun::Splits& record, const speedrun::Attempt* attempt = nullptr);

private:
    enum class View : std::uint8_t { game_time, real_time, tries };

    View view() const { return static_cast<View>(view_); }
    void show_pages(ui::Gui& gui, const GameData& data, ui::Rect row, const speedrun::Course& course,
                    std::size_t tries);
    void draw_splits(ui::Pen& pen, const GameData& data, ui::Rect area, const speedrun::Course& course,
                     const speedrun::Splits& record, const speedrun::Attempt* attempt) const;
    void draw_tries(ui::Pen& pen, const GameData& data, ui::Rect area, const speedrun::Course& course,
                    const speedrun::Splits& record) const;

    int view_ = 0;
    int page_ = 0;
};

} // namespace ib::client
