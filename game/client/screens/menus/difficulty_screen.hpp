#pragma once

#include "client/panels/form.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// Shows what each difficulty means. Moving any of its sliders makes it the custom one.
class DifficultyScreen final : public Screen {
public:
    DifficultyScreen(Context context, to::DifficultyChoice choice)
        : Screen(std::move(context)), in_battle_(choice.in_battle) {}

    void show(ui::Gui& gui) override;

private:
    void show_presets(ui::Gui& gui, ui::Rect box);
    void show_mixture(Form& form, ui::Rect minds, ui::Rect stats);
    Difficulty chosen() const { return user().difficulty(*data().rules); }

    bool in_battle_;
};

} // namespace ib::client
