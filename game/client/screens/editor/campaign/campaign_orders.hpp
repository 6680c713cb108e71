#pragma once

#include "client/screens/editor/campaign/campaign_state.hpp"

// What the campaign editor does at a button, a shortcut or both. Each order's name is that of its phrases.

namespace ib::client::editing {

/// With its icon, and its name too if the box is wide.
void order_button(Gui& gui, CampaignState& state, Rect box, std::string_view name, bool primary = false);

/// Does nothing if it is not available.
void give_order(CampaignState& state, std::string_view name);

/// The orders whose shortcuts have been pressed, for what is picked now.
std::vector<std::string_view> orders_in(const platform::Input& input, const CampaignState& state);

} // namespace ib::client::editing
