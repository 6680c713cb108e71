#pragma once

#include "screens/menus/bindings_table.hpp"
#include "screens/menus/form.hpp"

namespace ib::screens {

class OptionsScreen final : public Screen {
public:
    explicit OptionsScreen(Game& game) : Screen(game), bindings_(game) {}

    void show(ui::Gui& gui) override;

private:
    void show_general(Form& form, ui::Rect left, ui::Rect right);
    void show_picture(Form& form, ui::Rect left, ui::Rect right);

    int tab_ = 0;
    BindingsTable bindings_;
};

} // namespace ib::screens
