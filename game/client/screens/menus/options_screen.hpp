#pragma once

#include "client/panels/form.hpp"
#include "client/screens/menus/about_page.hpp"
#include "client/screens/menus/bindings_table.hpp"

namespace ib::client {

class OptionsScreen final : public Screen {
public:
    using Screen::Screen;

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;

private:
    void show_settings(ui::Gui& gui);
    void show_general(ui::Gui& gui, Form& form, ui::Rect left, ui::Rect right);
    void show_picture(ui::Pen& pen, Form& form, ui::Rect left, ui::Rect right);
    void show_files(ui::Gui& gui, Form& form, ui::Rect left, ui::Rect right);

    int tab_ = 0;
    /// Set while the list of languages is shown in place of the settings.
    std::optional<int> focus_beneath_languages_;
    std::array<Vec2, 2> sticks_;
    BindingsTable bindings_{*this};
    Credits credits_ = read_credits(context());
};

} // namespace ib::client
