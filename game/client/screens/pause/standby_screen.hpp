#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// A pause that hides nothing, for a maker who is typing in another window. Driving or firing ends it.
class StandbyScreen final : public Screen {
public:
    StandbyScreen(Context context, to::Standby standby);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    to::Standby standby_;
};

} // namespace ib::client
