#include "client/app/screen_runner.hpp"

#include "client/app/arrivals.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/panels/mistakes.hpp"

namespace ib::client {
namespace {

/// How long several people's presses are taken to be meant for the battle: after its end, and after a pause.
constexpr Seconds result_grace = 0.9F;
constexpr Seconds pause_grace = 0.25F;

/// Files that were dropped together follow one another.
std::vector<std::filesystem::path> take_drops(std::deque<platform::InputEvent>& events) {
    std::vector<std::filesystem::path> paths;
    for (; !events.empty() && events.front().kind == platform::InputEvent::Kind::dropped;
         events.pop_front()) {
        paths.emplace_back(events.front().text);
    }
    return paths;
}

} // namespace

ScreenRunner::ScreenRunner(App& app)
    : app_(app), atlas_(atlas_for(app.launch.library.data, *app.data->rules)),
      sprites_stamp_(app.data->sprites_stamp), sounds_stamp_(app.data->sounds_stamp),
      fonts_(ui::type_family) {}

void ScreenRunner::frame(platform::Target& target, Seconds elapsed) {
    app_.user.uptime += std::chrono::duration<double>(elapsed);
    app_.screens.settle();
    read_events(elapsed);
    if (finished()) {
        return;
    }
    const platform::Input heard = input_to_hear(elapsed);
    ui::MenuInput menu = menu_input(heard, elapsed);
    if (input_.pressed("F11")) {
        app_.user.toggle_full_screen();
    }

    const std::vector<Screen*> screens = app_.screens.visible();
    const auto overhears = [&](Screen* screen) {
        return screen != screens.back() && screen->overhear(input_);
    };
    if (typing_at_ || std::ranges::none_of(screens, overhears)) {
        for (Screen* screen : screens) {
            screen == screens.back() ? screen->update(heard, elapsed) : screen->update_beneath(elapsed);
        }
    }
    if (app_.screens.settle()) {
        // The press that opened a screen is not also that screen's.
        menu = {.pointer = menu.pointer};
    }
    if (finished()) {
        return;
    }

    follow_data();
    platform::Painter painter(target, atlas_);
    // Held still during a drag, or its own slider would move from under the pointer.
    interface_size_ = menu.dragging ? interface_size_ : app_.user.settings.interface_size;
    ui::Pen pen(painter, fonts_, interface_size_);
    show_screens(pen, menu, elapsed);
    moving_ = app_.screens.settle() || moving_;
    show_unplugged(pen);
    show_messages(pen, elapsed);
    painter.flush();
    transcript_ = pen.transcript();

    moving_ = moving_ || menu_reader_.repeating();
    if (!menu.dragging && !menu_reader_.repeating()) {
        app_.context().tell(app_.user.save_settings());
    }
    moving_ = moving_ || !app_.messages.empty() || cooling_ || newcomers_.listening();
}

/// Without the hands that are still fighting. Among several people, even a pause comes unasked to some.
platform::Input ScreenRunner::input_to_hear(Seconds elapsed) {
    const Screen& top = *app_.screens.top();
    const Controls& controls = app_.user.controls();
    hot_controls_.update(input_, controls, top.playing(), elapsed);
    hot_hands_.update(input_, top.playing(), top.breaks_in() ? result_grace : pause_grace, elapsed);
    if (app_.user.together() && !top.playing()) {
        cooling_ = hot_hands_.any();
        return hot_hands_.cooled(input_);
    }
    cooling_ = top.breaks_in() && hot_controls_.any();
    return top.breaks_in() ? hot_controls_.cooled(input_, controls) : input_;
}

ui::MenuInput ScreenRunner::menu_input(platform::Input heard, Seconds elapsed) {
    const bool keys_are_free =
        !typing_at_ && std::ranges::none_of(app_.screens.visible(), &Screen::uses_backspace);
    for (Seat seat = 0; keys_are_free && seat < most_seats; ++seat) {
        if (const Grip* grip = app_.user.grip(seat)) {
            grip->lend_to_menus(heard);
        }
    }
    ui::MenuInput menu = menu_reader_.read(heard, elapsed);
    // A browser keeps Esc for itself in full screen.
    menu.back = menu.back || (keys_are_free && heard.pressed("Backspace"));
    return menu;
}

void ScreenRunner::look_at_files() {
    for (Screen* screen : app_.screens.visible()) {
        if (screen->look_at_files()) {
            moving_ = true;
            return; // it may have closed those above it
        }
    }
}

/// Sprites, sounds and letters are those of the top screen's data.
void ScreenRunner::follow_data() {
    const GameData& data = app_.screens.top()->data();
    if (std::exchange(sprites_stamp_, data.sprites_stamp) != data.sprites_stamp) {
        atlas_ = atlas_for(app_.launch.library.data, *data.rules);
        if (!data.sprite_flaws.all().empty()) {
            tell_mistakes(app_.context(), data.sprite_flaws);
        }
    }
    if (std::exchange(sounds_stamp_, data.sounds_stamp) != data.sounds_stamp) {
        app_.sound.reload(app_.launch.library.data, *data.mod);
    }
    fonts_.set_language(data.words.language().code);
    atlas_.tidy();
}

/// A menu gets one press a frame, or the end of one drag, so that on a slow machine each still lands where
/// it was meant to.
void ScreenRunner::read_events(Seconds elapsed) {
    input_.begin_frame(elapsed);
    for (bool acted = false; !events_.empty() && !finished() && (!acted || app_.screens.top()->playing());) {
        if (events_.front().kind == platform::InputEvent::Kind::dropped) {
            open_all_dropped(app_, take_drops(events_));
            continue;
        }
        heed(events_.front());
        const platform::Control control = events_.front().control;
        const bool dragging = control.device == platform::Device::mouse && input_.held(control);
        if (asks_for_full_screen(events_.front())) {
            app_.user.toggle_full_screen();
        } else if (events_.front().kind == platform::InputEvent::Kind::pad_lost && app_.user.together() &&
                   !app_.user.party().has({Hands::Kind::pad, events_.front().pad})) {
            input_.forget_pad(events_.front().pad); // a spare one that falls asleep stops no battle
        } else {
            input_.take(events_.front());
        }
        acted = !input_.presses().empty() || (dragging && !input_.held(control));
        events_.pop_front();
    }
    app_.user.notice(input_);
    if (!app_.user.party().unplugged(input_.pads())) {
        newcomers_ = {};
    } else if (const auto press = newcomers_.update(input_, app_.user.party().pads(), elapsed)) {
        give_seat_to(press->pad);
    }
}

/// The seat of a pad that is missing, if that one has none. A pad may come back under another name: by cable
/// and not by radio, or on Windows through another of SDL's drivers.
void ScreenRunner::give_seat_to(platform::PadId pad) {
    Party party = app_.user.party();
    const std::optional<Seat> seat = party.unplugged(input_.pads());
    if (seat && !party.has({Hands::Kind::pad, pad})) {
        party.players[*seat].hands = Hands{Hands::Kind::pad, pad};
        app_.user.set_party(std::move(party));
    }
}

/// Those that are for the game as a whole, and not for a screen.
void ScreenRunner::heed(const platform::InputEvent& event) {
    using enum platform::InputEvent::Kind;
    switch (event.kind) {
    case closed: app_.screens.close_all(); break;
    case dismissed: app_.screens.ask_to_close_all(); break;
    case linked: open_link(app_, event.text); break;
    case pad_found: give_seat_to(event.pad); break;
    case new_font: fonts_ = platform::Fonts(ui::type_family); break;
    case windowed:
        if (app_.user.settings.fullscreen) {
            app_.user.toggle_full_screen();
        }
        break;
    default: break;
    }
}

/// Alt+Enter, which no screen may take for an Enter. It gives way to a player who fights with both keys.
bool ScreenRunner::asks_for_full_screen(const platform::InputEvent& event) const {
    if (event.kind != platform::InputEvent::Kind::pushed || event.amount == 0 || !input_.alt_held() ||
        event.meaning.value_or(event.control) != platform::control_named("Return")) {
        return false;
    }
    const Controls& controls = app_.user.controls();
    const auto fights_with = [&](std::string_view key) {
        return input_.held(key) && controls.binds(*platform::control_named(key));
    };
    return !(app_.screens.top()->playing() && controls.binds(event.control) &&
             (fights_with("Left Alt") || fights_with("Right Alt")));
}

void ScreenRunner::show_screens(ui::Pen& pen, const ui::MenuInput& menu, Seconds elapsed) {
    moving_ = false;
    const std::vector<Screen*> screens = app_.screens.visible();
    for (Screen* screen : screens) {
        ui::Gui gui(pen, screen->gui_memory(), screen == screens.back() ? menu : ui::MenuInput{}, elapsed);
        screen->show(gui);
        gui.finish();
        if (!gui.cue().empty()) {
            app_.sound.play(gui.cue());
        }
        moving_ = moving_ || gui.moving() || screen->moving();
        pen.resume();
        pen.painter().set_opacity(1);
        typing_at_ = gui.typing_at();
    }
    if (typing_at_) {
        typing_at_ = pen.painter().transform().to_pixels(*typing_at_);
    } else {
        input_.take({.kind = platform::InputEvent::Kind::composed});
    }
}

void ScreenRunner::show_unplugged(ui::Pen& pen) {
    const std::optional<Seat> seat = app_.user.party().unplugged(input_.pads());
    if (!seat || finished() || app_.screens.top()->seats_players()) {
        return;
    }
    const Screen& top = *app_.screens.top();
    const std::string text =
        top.data().words("join.unplugged_notice", {{"player", static_cast<int>(*seat) + 1}});
    const ui::TextStyle style = ui::type::label.sized(16).in(ui::colours::night).centred();
    const ui::Rect box = ui::Rect::around({pen.screen().centre().x, top.playing() ? 150.0F : 20.0F},
                                          {pen.width(text, style) + 40, 30});
    pen.painter().rounded_rect(box, box.height / 2, ui::colours::gold);
    pen.text(box, text, style);
}

void ScreenRunner::show_messages(ui::Pen& pen, Seconds elapsed) {
    app_.context().tell(app_.career.take_notices());
    app_.context().tell(app_.coop_career.take_notices());
    app_.context().tell(app_.rewards.take_notices());
    message_panel_.show(pen, app_.messages, app_.screens, elapsed);
    moving_ = moving_ || !message_panel_.empty();
}

} // namespace ib::client
