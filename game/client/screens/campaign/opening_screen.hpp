#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// Over a campaign's first battle, until that is won: its name, and how its story begins.
class OpeningScreen final : public Screen {
public:
    using Screen::Screen;

    void show(ui::Gui& gui) override;
};

} // namespace ib::client
