#include "client/screens/survival/upgrade_screen.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Vec2 card_size{264, 320};
constexpr float card_corner = 16;
/// No card can be taken sooner, so that a last shot at the battle cannot choose one.
constexpr Seconds dealing_time = 0.55F;

Colour branch_colour(survival::Branch branch) {
    constexpr std::array palette{colours::gold, colours::accent, colours::good, platform::rgb(0xc9a2ff)};
    return palette[static_cast<std::size_t>(branch)];
}

void draw_card_face(platform::Painter& painter, Rect box, Colour colour, float glow) {
    painter.rounded_rect(box.moved({0, 10}), card_corner, faded(platform::black, 0.5F), 30);
    painter.rounded_rect(box, card_corner, faded(colour, 0.5F * glow), 34);
    painter.rounded_rect(box, card_corner, mix(colours::panel, colour, 0.04F + 0.05F * glow));
    painter.rounded_outline(box, card_corner, 2 + glow, mix(mix(colours::track, colour, 0.2F), colour, glow));
}

void draw_card_emblem(platform::Painter& painter, Vec2 centre, const std::string& upgrade, Colour colour,
                      float glow) {
    std::array<Vec2, 6> hexagon;
    for (float angle = 30; Vec2 & corner : hexagon) {
        corner = centre + direction(angle) * 66;
        angle += 60;
    }
    painter.disc(centre, 62, faded(colour, 0.14F + 0.2F * glow), 64);
    painter.polygon(hexagon, mix(colours::night, colour, 0.1F));
    painter.polyline(hexagon, 2.5F, faded(colour, 0.55F + 0.45F * glow), true);
    painter.icon("upgrades/" + upgrade, Rect::around(centre, {80, 80}), 0, lightened(colour, 0.3F * glow));
}

/// The ranks that the player has, the one on offer, and those still to come.
void draw_card_ranks(platform::Painter& painter, Vec2 centre, int had, int ranks, Colour colour) {
    for (int rank = 0; rank < ranks; ++rank) {
        const float offset = static_cast<float>(rank) - static_cast<float>(ranks - 1) / 2;
        const Rect pip = Rect::around(centre + Vec2{26 * offset, 0}, {22, 8});
        painter.rounded_rect(pip, 4, rank < had ? colour : colours::track);
        if (rank == had) {
            painter.rounded_outline(pip, 4, 1.5F, colour);
        }
    }
}

} // namespace

UpgradeScreen::UpgradeScreen(Context context, to::UpgradeChoice choice)
    : Screen(std::move(context)), choice_(std::move(choice)) {
    sound().play("unlock");
}

void UpgradeScreen::came_to_top() {
    sound().set_paused(true);
}

void UpgradeScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (user().controls().pressed(input, Action::pause) || input.pressed("Escape")) {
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
