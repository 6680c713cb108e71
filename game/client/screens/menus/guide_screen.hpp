#pragma once

#include "client/shell/screen.hpp"
#include "content/kinds/tank_kind.hpp"

namespace ib::client {

/// The enemies and weapons that the player has met, how to deal with each, and the tricks.
class GuideScreen final : public Screen {
public:
    struct Entry {
        std::string name;
        const TankKind* tank = nullptr; ///< null for all but an enemy
        std::string icon;               ///< for all but an enemy
        bool met = false;
    };

    GuideScreen(Context context, const career::Progress& progress);

    void show(ui::Gui& gui) override;

private:
    void show_details(ui::Pen& pen, ui::Rect box, const Entry& entry) const;

    std::array<std::vector<Entry>, 3> chapters_;
    int chapter_ = 0;
    std::size_t chosen_ = 0;
};

} // namespace ib::client
