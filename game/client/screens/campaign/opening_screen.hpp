#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// Over a campaign's first battle, until that is won: its name, and how its story begins.
class OpeningScreen final : public Screen {
public:
    /// Going back closes `battle` too. The editor's preview has none.
    explicit OpeningScreen(Context context, const Screen* battle = nullptr)
        : Screen(std::move(context)), battle_(battle) {}

    void show(ui::Gui& gui) override;

private:
    const Screen* battle_;
};

} // namespace ib::client
