#pragma once

#include "client/screens/editor/campaign/campaign_grid.hpp"

namespace ib::client {

/// A campaign's worlds and levels in the middle, with its story to their left, whatever is picked to their
/// right, and what `check` finds below.
class CampaignEditorScreen final : public Screen {
public:
    CampaignEditorScreen(Context context, editor::CampaignDocument document,
                         const std::filesystem::path& list)
        : Screen(std::move(context)), state_(*this, std::move(document), list) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool look_at_files() override;
    bool objects_to_quitting() override { return state_.objects_to_quitting(); }

    editing::CampaignState& state() { return state_; }

private:
    void draw_advice(ui::Pen& pen, ui::Rect line) const;
    void turn_to_zone(int way, std::vector<int> first_widgets);

    editing::CampaignState state_;
    editing::CampaignGrid grid_{state_};
    Watch watch_;
    std::size_t first_problem_ = 0;
    /// The keys in this frame are commands, which menus must not also take for their own.
    bool keys_taken_ = false;
    /// Keys or a pad have moved the focus since the pointer last did.
    bool focused_by_keys_ = true;
};

} // namespace ib::client
