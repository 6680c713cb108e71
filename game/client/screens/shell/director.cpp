#include "client/screens/shell/director.hpp"

#include "client/screens/battle/battle_picture.hpp"
#include "client/screens/custom/opening.hpp"

namespace ib::screens {
namespace {

constexpr Seconds message_time = 7;

} // namespace

Director::Director(Game& game)
    : game_(game), atlas_(atlas_for(game.launch.data, *game.rules)), atlas_stamp_(game.sprites_stamp),
      fonts_(ui::type_family) {}

void Director::frame(platform::Target& target, Seconds elapsed) {
    game_.screens.settle();
    read_events();
    if (finished()) {
        return;
    }
    ui::MenuInput menu = menu_reader_.read(input_, elapsed);
    if (input_.pressed("F11")) {
        game_.settings.fullscreen = !game_.settings.fullscreen;
        game_.settings_changed();
    }

    const std::vector<Screen*> screens = game_.screens.visible();
    for (Screen* screen : screens) {
        screen == screens.back() ? screen->update(input_, elapsed) : screen->update_beneath(elapsed);
    }
    if (game_.screens.settle()) {
        // The press that opened a screen is not also that screen's.
        menu = {.pointer = menu.pointer};
    }
    if (finished()) {
        return;
    }

    refresh_sprites();
    platform::Painter painter(target, atlas_);
    // Held still during a drag, or its own slider would move from under the pointer.
    interface_size_ = menu.dragging ? interface_size_ : game_.settings.interface_size;
    ui::Pen pen(painter, fonts_, interface_size_);
    show_screens(pen, menu, elapsed);
    show_message(pen, elapsed);
    painter.flush();
    transcript_ = pen.transcript();

    moving_ = game_.screens.settle() || moving_ || menu_reader_.repeating();
    if (!menu.dragging && !menu_reader_.repeating()) {
        game_.save_settings();
    }
}

void Director::look_at_files() {
    for (Screen* screen : game_.screens.visible()) {
        if (screen->look_at_files()) {
            moving_ = true;
            return; // it may have closed those above it
        }
    }
}

void Director::refresh_sprites() {
    if (std::exchange(atlas_stamp_, game_.sprites_stamp) != game_.sprites_stamp) {
        atlas_ = atlas_for(game_.launch.data, *game_.rules);
    }
    atlas_.tidy();
}

/// A menu gets one press a frame, or the end of one drag, so that on a slow machine each still lands where
/// it was meant to.
void Director::read_events() {
    input_.begin_frame();
    for (bool acted = false; !events_.empty() && !finished() && (!acted || game_.screens.top()->playing());) {
        if (events_.front().kind == platform::InputEvent::Kind::closed) {
            game_.screens.close_all();
        }
        if (events_.front().kind == platform::InputEvent::Kind::dismissed) {
            game_.screens.ask_to_close_all();
        }
        if (events_.front().kind == platform::InputEvent::Kind::dropped) {
            open_dropped(game_, events_.front().text);
        }
        const platform::Control control = events_.front().control;
        const bool dragging = control.device == platform::Device::mouse && input_.held(control);
        input_.take(events_.front());
        acted = !input_.presses().empty() || (dragging && !input_.held(control));
        events_.pop_front();
    }
    game_.device = input_.device();
}

void Director::show_screens(ui::Pen& pen, const ui::MenuInput& menu, Seconds elapsed) {
    moving_ = false;
    const std::vector<Screen*> screens = game_.screens.visible();
    for (Screen* screen : screens) {
        ui::Gui gui(pen, screen->gui_memory(), screen == screens.back() ? menu : ui::MenuInput{}, elapsed);
        screen->show(gui);
        gui.finish();
        if (!gui.cue().empty()) {
            game_.sound.play(gui.cue());
        }
        moving_ = moving_ || gui.moving() || screen->moving();
        pen.resume();
        pen.painter().set_opacity(1);
    }
}

void Director::show_message(ui::Pen& pen, Seconds elapsed) {
    game_.tell_notices(game_.career.take_notices());
    message_age_ += elapsed;
    if (!message_ || message_age_ >= message_time) {
        message_ = game_.take_message();
        message_age_ = 0;
    }
    if (!message_) {
        return;
    }
    moving_ = true;
    const std::array spans{ui::Span{*message_}};
    const ui::TextStyle style = ui::type::body.centred().elided();
    const Vec2 size = pen.measure(spans, 720, style);
    const ui::Rect text = ui::Rect::around({pen.screen().centre().x, 86 + size.y / 2}, size);
    const ui::Rect box = ui::padded(text, -ui::space::large, -12);
    pen.painter().set_opacity(ui::eased(std::min(message_age_, message_time - message_age_), 0.2F));
    pen.panel(box);
    pen.painter().rounded_outline(box, ui::space::corner, 2, ui::colours::gold);
    pen.paragraph(text, spans, style);
}

} // namespace ib::screens
