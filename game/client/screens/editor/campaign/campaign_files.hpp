#pragma once

#include "client/screens/editor/campaign/campaign_state.hpp"

// A campaign's list and its file, as `file_actions.hpp` has for a level.

namespace ib::client::editing {

/// A zip is never changed, so a list in one is edited in an unpacked copy of it all. The player is told where
/// that is, or why there is none.
std::optional<std::filesystem::path> out_of_its_zip(const Context& context,
                                                    const std::filesystem::path& list);

/// If the list is in a zip of which the player has a changed copy, asks whether to edit that or a new one,
/// and gives true.
bool offer_changed_copy(const Context& context, const std::filesystem::path& list);

/// Does `callback` at once if nothing is unsaved, and otherwise once the player has saved that or given it
/// up.
void after_asking(CampaignState& state, const Callback& callback);
/// Does `then` only if the list does get saved.
void save(CampaignState& state, const Callback& then = {});

/// If an editor was stopped with unsaved work on this list.
void offer_unsaved_copy(CampaignState& state);
/// Reads the list again, if another program has changed it and nothing here is unsaved.
void follow_the_disk(CampaignState& state);

} // namespace ib::client::editing
