#include "client/screens/puzzles/solved_screen.hpp"

#include "base/core/random.hpp"
#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/view/curves.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds confetti_time = 2.6F;

/// It is thrown up from the two bottom corners, and flutters down.
void draw_confetti(Pen& pen, Seconds age, int pieces) {
    constexpr std::array paints{colours::gold, colours::accent, colours::danger, colours::good,
                                colours::text};
    const Rect screen = pen.screen();
    Random random(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const float side = piece % 2 == 0 ? 1 : -1;
        const Vec2 throw_to{side * random.between(0.03F, 0.46F) * screen.width,
                            -random.between(0.35F, 1.15F) * screen.height};
        const Seconds flown = std::max(age - random.between(0, 0.25F), 0.0F);
        const Degrees spin = random.between(0, 360) + flown * random.between(250, 600);
        const Vec2 at = Vec2{side > 0 ? screen.x : screen.right(), screen.bottom() + 10} +
                        throw_to * eased(flown, 0.9F) + Vec2{9 * direction(spin / 2).x, 55 * flown * flown};
        const Vec2 along = direction(spin / 3) * 7;
        const Vec2 across = perpendicular(along) * (0.12F + 0.45F * std::abs(direction(spin).x));
        pen.painter().polygon(
            {at - along - across, at + along - across, at + along + across, at - along + across},
            faded(paints[piece % paints.size()], 1 - view::ramp(confetti_time - 0.8F, confetti_time, age)));
    }
}

} // namespace

SolvedScreen::SolvedScreen(Context context, to::Solved solved)
    : Screen(std::move(context)), solved_(std::move(solved)) {
    sound().play(at_par() ? "record" : "medal");
}

void SolvedScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    clip_key_.update(input);
    if (user().controls().pressed(input, Action::restart)) {
        solved_.battle.restart();
    }
}

void SolvedScreen::show(Gui& gui) {
    if (gui.age() < confetti_time) {
        draw_confetti(gui.pen(), gui.age(), at_par() ? 140 : 30);
        gui.keep_moving();
    }
    show_verdict(gui);
    show_buttons(gui);
}

void SolvedScreen::show_verdict(Gui& gui) const {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const char* plain = at_par() ? "puzzle.at_par" : "puzzle.solved";
    const char* verdict = solved_.shots < solved_.par
                              ? "puzzle.under_par"
                              : (at_par() && solved_.tries == 1 ? "puzzle.first_try" : plain);
    const Rect box{pen.page().x, 8 - 70 * (1 - gui.entrance()), pen.page().width, 60};
    pen.panel(box, 0.96F);
    pen.painter().rounded_outline(box, space::corner, 2, at_par() ? colours::gold : colours::track);

    Rect inside = padded(box, space::large, 9);
    Rect name = cut_left(inside, 260);
    pen.text(cut_top(name, 18), solved_.number.empty() ? words("puzzle.one") : solved_.number, type::caption);
    pen.text(name, words.level_text(solved_.name), type::label.elided());
    Rect score = cut_right(inside, 260);
    pen.text(cut_top(score, 18), words("puzzle.score", {{"shots", solved_.shots}, {"par", solved_.par}}),
             type::caption.flush_right());
    const char* news = solved_.new_star ? "puzzle.new_star" : "puzzle.tries";
    pen.text(score,
             words(at_par() ? news : "puzzle.for_star", {{"tries", solved_.tries}, {"par", solved_.par}}),
             type::label.in(solved_.new_star ? colours::gold : colours::text).flush_right());

    const TextStyle style = type::banner.sized(34).in(at_par() ? colours::gold : colours::text);
    Rect middle = Rect::around(inside.centre(), {pen.width(words(verdict), style) + 54, inside.height});
    const Vec2 star = cut_left(middle, 44, 10).centre();
    const float landed = gui.entrance(0.25F, 0.5F);
    if (at_par() && landed > 0) {
        pen.painter().ring(star, 20 + 50 * landed, 5, faded(colours::gold, 1 - landed));
    }
    draw_star(pen.painter(), star, 44, at_par() && landed > 0);
    pen.text(middle, words(verdict), style);
}

void SolvedScreen::show_buttons(Gui& gui) {
    constexpr float pitch = 236;
    const Words& words = data().words;
    std::vector<Offer> offers{{words("puzzle.again"), solved_.battle.restart},
                              {words("puzzle.leave"), solved_.battle.leave}};
    if (solved_.keep) {
        offers.insert(offers.begin() + 1, *solved_.keep);
    }
    if (solved_.way_on) {
        offers.insert(offers.begin(), *solved_.way_on);
    } else if (at_par() && !solved_.keep) {
        std::swap(offers.front(), offers.back()); // nothing is left to do here
    }
    const auto count = static_cast<int>(offers.size());
    const Rect screen = gui.pen().screen();
    const Rect row = Rect::around({screen.centre().x, screen.bottom() - 38 + 70 * (1 - gui.entrance())},
                                  {pitch * static_cast<float>(count), space::row});
    gui.pen().panel(row.inset(-space::small), 0.96F);
    for (int index = 0; index < count; ++index) {
        if (button(gui, column_of(row, index, count, space::small), offers[index].label,
                   {.primary = index == 0})) {
            offers[index].take();
        }
    }
    clip_key_.show(gui, {row.centre().x, row.y - 28});
    if (gui.input().back) {
        solved_.battle.leave();
    }
}

} // namespace ib::client
