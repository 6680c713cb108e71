#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// A page on which to walk to a folder or a zip by any device, or to type its path.
class ChooserScreen final : public Screen {
public:
    ChooserScreen(Context context, const to::Chooser& chooser);

    void show(ui::Gui& gui) override;

private:
    struct Entry {
        std::filesystem::path path;
        bool is_zip = false;
    };

    bool wants_a_folder() const { return wanted_ == to::Chooser::Wanted::shared_folder; }
    void walk_to(const std::filesystem::path& folder);
    void choose(const std::filesystem::path& path) const;
    void take_typed(std::string_view typed);
    void make_folder(std::string_view name);

    void show_path(ui::Gui& gui, ui::Rect box);
    void show_entries(ui::Gui& gui, ui::Rect area);

    to::Chooser::Wanted wanted_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    int replays_ = 0; ///< directly in it
    int page_ = 0;
    bool just_entered_ = false; ///< the focus has yet to go to its first entry
};

} // namespace ib::client
