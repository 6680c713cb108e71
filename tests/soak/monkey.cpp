#include "soak/monkey.hpp"

#include "support/soundness.hpp"

namespace ib::test {
namespace {

using Happening = platform::InputEvent::Kind;

} // namespace

void Monkey::act() {
    auto* battle = sitting_.on<client::BattleMode>();
    const int roll = random_.below(100);
    if (battle != nullptr && roll < 20) {
        shoot_straight(*battle);
    } else if (roll < 35) {
        click_on_words();
    } else if (roll < 47) {
        drag();
    } else if (roll < 75) {
        tap_menu_control();
    } else if (roll < 87) {
        push_any_control();
    } else if (roll < 92) {
        type();
    } else if (roll < 94) {
        upset_the_window();
    } else {
        frame(0.25F);
        sitting_.look_at_files();
        frame(0.25F);
    }
    if (sitting_.runner().finished()) {
        sitting_.relaunch();
        frame();
    }
}

void Monkey::click_on_words() {
    if (const auto& lines = sitting_.runner().transcript(); !lines.empty()) {
        const float scale = ui::scale_for(sitting_.size, sitting_.user().settings.interface_size);
        sitting_.point(one_of(lines).box.centre() * scale);
        tap("mouse_left");
    }
}

void Monkey::drag() {
    const std::string_view button =
        one_of(name_list("mouse_left", "mouse_left", "mouse_right", "mouse_middle"));
    sitting_.point(any_pixel());
    sitting_.push(button);
    frame();
    sitting_.point(any_pixel());
    frame();
    sitting_.release(button);
    frame();
}

void Monkey::tap_menu_control() {
    tap(one_of(name_list("Up", "Down", "Down", "Left", "Right", "Return", "Return", "Tab", "Escape", "pad_up",
                         "pad_down", "pad_left", "pad_right", "pad_a", "pad_b", "pad_x", "pad_y", "pad_start",
                         "pad_left_bumper", "pad_right_bumper", "wheel_up", "wheel_down")));
}

/// With another held, and sometimes left down.
void Monkey::push_any_control() {
    constexpr int last_common_key = 100;
    const std::string key = platform::control_name(platform::key_control(4 + random_.below(last_common_key)));
    const std::string_view other = one_of(name_list("Left Ctrl", "Left Ctrl", "Left Shift", "Left Alt",
                                                    "mouse_left", "pad_left_stick_up", "pad_left_stick_left",
                                                    "pad_right_stick_down", "pad_left_trigger", "pad_back"));
    sitting_.push(other, random_.between(0.4F, 1));
    tap(key);
    if (random_.chance(0.9F)) {
        sitting_.release(other);
    }
}

void Monkey::type() {
    const std::string long_text(300, 'W');
    const auto texts = name_list("a", "7", "0", "-", "99999999999999999999", " ", "坦克", "'''\"\\", "{n}",
                                 "<&>", std::string_view(long_text));
    sitting_.send({.kind = Happening::typed, .text = std::string(one_of(texts))});
    frame();
}

void Monkey::upset_the_window() {
    constexpr std::array<Vec2, 5> sizes{{{640, 360}, {640, 360}, {320, 180}, {900, 240}, {300, 500}}};
    sitting_.size = one_of(sizes);
    const std::filesystem::path file =
        sitting_.folder.path() /
        one_of(name_list("levels/a.toml", "levels/campaign.toml", "levels", "missing"));
    sitting_.send({.kind = one_of(std::array{Happening::focus_lost, Happening::pad_lost, Happening::dropped}),
                   .text = file.string()});
    frame();
}

void Monkey::shoot_straight(client::BattleMode& screen) {
    client::LiveBattle& battle = screen.battle();
    sitting_.point(battle.picture().view().camera().to_screen(battle.frame().tanks.back().position));
    sitting_.push("mouse_left");
    for (int burst = 0; burst < 4; ++burst) {
        frame(0.25F);
    }
    sitting_.release("mouse_left");
}

void Monkey::tap(std::string_view control) {
    sitting_.push(control);
    frame();
    sitting_.release(control);
    frame();
}

void Monkey::frame(Seconds elapsed) {
    // A test must never call on the timer of whoever runs it.
    sitting_.user().settings.livesplit = false;
    sitting_.frame(elapsed);
    if (const auto* screen = sitting_.on<client::BattleMode>()) {
        insist_finite(screen->battle().frame());
    }
}

Vec2 Monkey::any_pixel() {
    return {sitting_.size.x * random_.between(-0.05F, 1.05F),
            sitting_.size.y * random_.between(-0.05F, 1.05F)};
}

} // namespace ib::test
