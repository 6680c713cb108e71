#pragma once

#include "client/clips/clip_key.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// The fuss that is made of a solve. It keeps to the HUD's two strips, so that the shot is left in full view.
class SolvedScreen final : public Screen {
public:
    SolvedScreen(Context context, to::Solved solved);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    bool at_par() const { return solved_.shots <= solved_.par; }
    void show_verdict(ui::Gui& gui) const;
    void show_buttons(ui::Gui& gui);

    to::Solved solved_;
    ClipKey clip_key_{*this, solved_.battle.recording};
};

} // namespace ib::client
