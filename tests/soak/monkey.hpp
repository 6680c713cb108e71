#pragma once

#include "base/core/random.hpp"
#include "support/sitting.hpp"

namespace ib::test {

/// Presses, clicks and types at random. It favours what a screen says and what menus answer to, and now and
/// then shoots straight, since chance alone would never reach the screens behind a win.
class Monkey {
public:
    Monkey(Sitting& sitting, std::uint64_t seed) : sitting_(sitting), random_(seed) {}

    /// Does one thing. If that closes the game, starts it again.
    void act();

private:
    void click_on_words();
    void drag();
    void tap_menu_control();
    void push_any_control();
    void type();
    void upset_the_window();
    void shoot_straight(client::BattleMode& screen);

    void tap(std::string_view control);
    void frame(Seconds elapsed = tick_seconds);
    Vec2 any_pixel();

    template <class List>
    const auto& one_of(const List& list) {
        return list[random_.next() % list.size()];
    }

    Sitting& sitting_;
    Random random_;
};

} // namespace ib::test
