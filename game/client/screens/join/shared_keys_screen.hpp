#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// The keys of two people at one keyboard, any of which can be chosen and changed.
class SharedKeysScreen final : public Screen {
public:
    using Screen::Screen;

    void show(ui::Gui& gui) override;

private:
    void show_side(ui::Gui& gui, ui::Rect area, std::size_t side) const;
};

} // namespace ib::client
