#pragma once

#include "client/screens/editor/map_pane.hpp"
#include "client/screens/editor/panel.hpp"

namespace ib::client {

/// The map in the middle, with a bar of commands above it, the palette to its left, the level's settings to
/// its right and its problems below.
class EditorScreen final : public Screen {
public:
    EditorScreen(Context context, editor::Document document, const std::filesystem::path& path);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return map_.panning(); }
    bool look_at_files() override;
    bool objects_to_quitting() override { return state_.objects_to_quitting(); }
    bool uses_backspace() const override { return true; }

    editing::EditorState& state() { return state_; }

private:
    /// In the order that Tab visits them.
    enum class Zone : std::uint8_t { map, problems, settings, bar, palette };

    void mind_zone_keys(const platform::Input& input);
    void enter(ui::Gui& gui, Zone zone);

    editing::EditorState state_;
    editing::MapPane map_{state_};
    editing::Scroll palette_scroll_;
    editing::Scroll settings_scroll_;
    /// The number of each zone's first widget, as last shown.
    std::map<Zone, int> first_widgets_;
    std::optional<Zone> wanted_zone_;
    /// The keys in this frame are commands, which menus must not also take for their own.
    bool keys_taken_ = false;
};

} // namespace ib::client
