#pragma once

#include "client/panels/laws.hpp"
#include "tools/range/firing_range.hpp"

// The firing range's diagrams.

namespace ib::client {

/// That law's track, or the first if it was not flown.
const range::Track& track_of(const range::Run& run, Guidance law);
/// Where its missile was after that tick, or where it ended.
Vec2 point_at(const range::Track& track, Ticks tick);

/// Over the field: each flight, bold as far as `tick` and labelled, and the sight lines of `law`.
void draw_range_trails(ui::Pen& pen, const ui::Words& words, const view::Camera& camera,
                       const range::Run& run, Guidance law, Ticks tick);

/// What the law does, and what to watch for.
void draw_range_lesson(ui::Pen& pen, const ui::Words& words, ui::Rect box, Guidance law);
/// Time to hit, miss distance and total turning.
void draw_range_table(ui::Pen& pen, const ui::Words& words, ui::Rect box, const range::Run& run);
/// Turn rate against time, between the limits either way.
void draw_turn_plot(ui::Pen& pen, const ui::Words& words, ui::Rect box, const range::Run& run, Degrees limit,
                    Ticks tick);

} // namespace ib::client
