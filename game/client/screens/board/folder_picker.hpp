#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// A page on which to walk to a folder by any device, or to type its path.
class FolderPicker {
public:
    enum class Answer : std::uint8_t { none, chosen, given_up };

    /// It begins at the player's home if there is no such folder as `start`.
    FolderPicker(const Screen& screen, const std::filesystem::path& start);

    Answer show(ui::Gui& gui);
    const std::filesystem::path& folder() const { return folder_; }

private:
    void walk_to(const std::filesystem::path& folder);
    void take_typed(std::string_view typed);
    void show_subfolders(ui::Gui& gui, ui::Rect area);

    const Screen& screen_;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> subfolders_;
    int replays_ = 0; ///< directly in it
    int page_ = 0;
};

/// Its own name, or all of it for a root, fit to be shown.
std::string folder_name(const std::filesystem::path& folder);
void draw_folder_sign(platform::Painter& painter, Vec2 at, ui::Colour colour);

} // namespace ib::client
