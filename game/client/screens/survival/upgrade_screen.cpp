#include "client/screens/survival/upgrade_screen.hpp"

#include "client/screens/survival/upgrade_cards.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Vec2 card_size{264, 320};

} // namespace

UpgradeScreen::UpgradeScreen(Context context, to::UpgradeChoice choice)
    : Screen(std::move(context)), choice_(std::move(choice)) {
    sound().play("unlock");
}

void UpgradeScreen::came_to_top() {
    sound().set_paused(true);
}

void UpgradeScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (user().pressed(input, Action::pause) || input.pressed("Escape")) {
        choice_.battle.pause();
        return;
    }
    for (std::size_t index = 0; index < offer().size(); ++index) {
        if (input.pressed(std::to_string(index + 1))) {
            take(index);
        }
    }
}

void UpgradeScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;

    pen.painter().rect(pen.screen(), faded(colours::night, 0.8F * gui.entrance()));
    choice_.draw_hud(pen); // again, undimmed: the armour that is left bears on the choice
    gui.entrance(0, dealing_time);

    pen.painter().set_opacity(gui.entrance());
    Rect area = Rect::around(pen.screen().centre(), {page_size.x, card_size.y + 86});
    pen.text(cut_top(area, 22), words("survival.cleared", {{"wave", choice_.frame.objective.wave}}),
             type::caption.sized(15).in(colours::gold).centred());
    pen.text(cut_top(area, 44, 20), words("survival.choose"), type::heading.sized(34).centred());

    const auto count = static_cast<int>(offer().size());
    const Rect row =
        Rect::around(area.centre(),
                     {static_cast<float>(count) * (card_size.x + space::large) - space::large, card_size.y});
    for (int index = 0; index < count; ++index) {
        if (index == count / 2) {
            gui.focus_next_at_first();
        }
        show_card(gui, column_of(row, index, count, space::large), index);
    }
}

void UpgradeScreen::show_card(Gui& gui, Rect box, std::size_t index) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const UpgradeState& card = offer()[index];
    const survival::Upgrade& upgrade = *find_named(choice_.plan->upgrades, card.name);
    const Colour colour = branch_colour(upgrade.branch);
    const Touch touch = gui.touch(box);
    const float dealt = gui.entrance(0.08F * static_cast<float>(index + 1), 0.3F);
    box = box.moved({0, 44 * (1 - dealt) - 10 * touch.glow});
    pen.painter().set_opacity(dealt);
    draw_card_face(pen.painter(), box, colour, touch.glow);

    Rect inside = padded(box, 18, 14);
    const Rect top = cut_top(inside, 20);
    pen.text(top, words(fmt::format("branch.{}", name_of(upgrade.branch))), type::caption.in(colour));
    if (user().device != platform::Device::pad) {
        const std::array key{Span{std::to_string(index + 1), true}};
        pen.paragraph({top.x, top.y, top.width, 30}, key, type::note.flush_right());
    }
    draw_card_emblem(pen.painter(), cut_top(inside, 134, space::tight).centre(), card.name, colour,
                     touch.glow);
    pen.text(cut_top(inside, 34, space::tight), words.phrase_or("upgrade." + card.name, card.name),
             type::heading.sized(24).centred());
    draw_card_ranks(pen.painter(), cut_bottom(inside, 14).centre(), card.rank,
                    upgrade.ranks > 1 ? upgrade.ranks : 0, colour);
    pen.paragraph(inside, prompts().spans(words.phrase_or("upgrade." + card.name + "_help", "")),
                  type::body.sized(16).in(mix(colours::muted, colours::text, touch.glow)).centred());
    if (touch.activated) {
        take(index);
    }
}

void UpgradeScreen::take(std::size_t index) {
    if (gui_memory().age >= dealing_time && !std::exchange(taken_, true)) {
        choice_.take(index);
        sound().play("medal");
        close();
    }
}

} // namespace ib::client
