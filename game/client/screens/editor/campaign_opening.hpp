#pragma once

#include "client/screens/editor/open_work.hpp"
#include "tools/editor/campaign_document.hpp"

// The way to the campaign editor, from either editor or from a menu.

namespace ib::client::editing {

/// A blank one with that `name` if there is no such file. Nothing, and the player is told, if it is bad.
std::optional<editor::CampaignDocument> read_campaign_document(const Context& context,
                                                               const to::CampaignEditor& campaign);

/// A zip is never changed, so a list in one is edited in an unpacked copy of it all. The player is told where
/// that is, or why there is none.
std::optional<std::filesystem::path> list_to_edit(const Context& context, const std::filesystem::path& list);

/// If the list is in a zip of which the player has a changed copy, asks whether to edit that or a new one,
/// and gives true.
bool offer_changed_copy(const Context& context, const std::filesystem::path& list);

/// Asks for its name, and finds it a free file.
void name_a_new_campaign(const Context& context, const std::function<void(const to::CampaignEditor&)>& then);

/// Replaces the editor of that `work` with the campaign's. An empty `list` is a new one.
void switch_to_campaign(OpenWork& work, const std::filesystem::path& list);

} // namespace ib::client::editing
