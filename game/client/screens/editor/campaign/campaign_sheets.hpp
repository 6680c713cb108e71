#pragma once

#include "client/screens/editor/campaign/campaign_state.hpp"

// The parts of the campaign editor that stand round its worlds.

namespace ib::client::editing {

void show_campaign_bar(Gui& gui, CampaignState& state, Rect area);
/// Its name, its opening and its ending.
void show_campaign_story(Gui& gui, CampaignState& state, Rect area);
/// The picked world, and any level that is picked in it.
void show_picked(Gui& gui, CampaignState& state, Rect area);
void show_campaign_problems(Gui& gui, CampaignState& state, Rect area, std::size_t& first);

} // namespace ib::client::editing
