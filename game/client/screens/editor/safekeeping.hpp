#pragma once

#include "client/screens/editor/faces.hpp"
#include "client/shell/first_error.hpp"
#include "tools/editor/campaign_document.hpp"
#include "tools/editor/level_file.hpp"

// What both editors do so that no work is lost, and the way from either to a campaign.

namespace ib::client::editing {

using Callback = std::function<void()>;
/// Calls what it is given once nothing is unsaved, which may be never.
using AfterAsking = std::function<void(const Callback&)>;

/// Keeps a copy of unsaved work against a crash. Says so if it could not.
std::optional<Note> safeguard(editor::LevelFile& file, std::string_view bytes, const Words& words);

/// `topic` names the question's phrases.
void offer_rescue(const Screen& screen, std::string topic, std::string subject,
                  const editor::UnsavedCopy& rescue, Callback recover);

/// Goes on closing the window, which an editor beneath this one may object to in its turn.
void go_on_quitting(const Screen& screen);

/// A blank one with that `name` if there is no such file. Nothing, and the player is told, if it is bad.
std::optional<editor::CampaignDocument> read_campaign_document(const Context& context,
                                                               const to::CampaignEditor& campaign);

/// Replaces `screen` with the campaign editor. For an empty `list`, it first asks for the new one's name.
void switch_to_campaign(const Screen& screen, const std::filesystem::path& list, const AfterAsking& guard);

} // namespace ib::client::editing
