#pragma once

#include "client/screens/common/form.hpp"

namespace ib::screens {

/// Shows what each difficulty means. Moving any of its sliders makes it the custom one.
class DifficultyScreen final : public Screen {
public:
    enum class From : std::uint8_t { menu, battle };

    explicit DifficultyScreen(Game& game, From from = From::menu) : Screen(game), from_(from) {}

    void show(ui::Gui& gui) override;

private:
    void show_presets(ui::Gui& gui, ui::Rect box);
    void show_mixture(Form& form, ui::Rect minds, ui::Rect stats);
    void choose(const std::string& name);

    From from_;
};

} // namespace ib::screens
