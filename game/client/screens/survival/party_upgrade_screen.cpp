#include "client/screens/survival/party_upgrade_screen.hpp"

#include "client/battle/pause_menu.hpp"
#include "client/panels/honours.hpp"
#include "client/panels/seat_badges.hpp"
#include "client/screens/survival/upgrade_cards.hpp"

namespace ib::client {

using namespace ui;

namespace {

/// For everyone to see what the others took.
constexpr Seconds showing_time = 0.9F;
constexpr float tallest_hand = 140;
constexpr float hand_gap = 10;
constexpr float party_heading = 66;

void draw_armour(Pen& pen, Rect row, const TankState& tank) {
    pen.text(cut_right(row, 48), std::to_string(tank.health) + "/" + std::to_string(tank.max_health),
             type::figure.sized(13).in(colours::muted).flush_right().elided());
    pen.meter(middle_strip(row, 6), share_of(tank.health, tank.max_health),
              2 * tank.health <= tank.max_health ? colours::danger : colours::good);
}

} // namespace

PartyUpgradeScreen::PartyUpgradeScreen(Context context, to::UpgradeChoices choices)
    : Screen(std::move(context)), choices_(std::move(choices)) {
    for (Seat seat = 0; const Player& player : user().party().players) {
        const std::vector<UpgradeState>& cards = choices_.frame().standing->offer_to(seat++);
        choosers_.push_back({player, cards, cards.size() / 2, cards.empty()});
    }
    sound().play("unlock");
}

void PartyUpgradeScreen::update(const platform::Input& input, Seconds elapsed) {
    const Frame& frame = choices_.frame();
    if (!frame.standing->choosing() || frame.outcome != Outcome::running) {
        all_done_for_ += elapsed;
        if (all_done_for_ >= showing_time) {
            close();
        }
        return;
    }
    if (asks_for_pause(user(), input)) {
        choices_.battle.pause();
        return;
    }
    if (time_left_) {
        *time_left_ -= elapsed;
    }
    for (Seat seat = 0; seat < choosers_.size(); ++seat) {
        if (const Grip* grip = user().grip(seat); grip != nullptr && !choosers_[seat].done) {
            listen_to(seat, *grip, input, elapsed);
        }
    }
}

void PartyUpgradeScreen::listen_to(Seat seat, const Grip& grip, const platform::Input& input,
                                   Seconds elapsed) {
    Chooser& chooser = choosers_[seat];
    platform::Input own = grip.own(input);
    grip.lend_to_menus(own);
    const MenuInput menu = chooser.menu.read(own, elapsed);
    const std::size_t before = chooser.focus;
    chooser.focus = static_cast<std::size_t>(
        std::clamp(static_cast<int>(before) + menu.step.x, 0, static_cast<int>(chooser.cards.size()) - 1));
    bool wanted = menu.confirm || (time_left_ && *time_left_ <= 0);
    for (std::size_t index = 0; grip.hands().kind == Hands::Kind::desk && index < chooser.boxes.size();
         ++index) {
        const bool pointed = chooser.boxes[index].contains(menu.pointer / scale_);
        const bool named = (pointed && menu.click) || own.pressed(std::to_string(index + 1));
        chooser.focus = named || (pointed && menu.pointer_moved) ? index : chooser.focus;
        wanted = wanted || named;
    }
    if (wanted && gui_memory().age >= dealing_time) {
        take(seat);
    } else if (chooser.focus != before) {
        sound().play("move");
    }
}

void PartyUpgradeScreen::take(Seat seat) {
    choosers_[seat].done = true;
    time_left_ = time_left_.value_or(choices_.plan->waves.choice_time);
    choices_.take(seat, choosers_[seat].focus);
    sound().play("medal");
    follow_battle();
}

void PartyUpgradeScreen::follow_battle() {
    const Standing& standing = *choices_.frame().standing;
    for (Seat seat = 0; seat < choosers_.size(); ++seat) {
        Chooser& chooser = choosers_[seat];
        const auto has_risen = [&](const UpgradeState& card) {
            const UpgradeState* now = find_named(standing.upgrades_of(seat), card.name);
            return now != nullptr && now->rank > card.rank;
        };
        if (!chooser.done && standing.offer_to(seat).empty()) {
            chooser.done = true;
            chooser.focus = static_cast<std::size_t>(std::ranges::find_if(chooser.cards, has_risen) -
                                                     chooser.cards.begin());
        }
    }
}

void PartyUpgradeScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    scale_ = pen.scale();
    pen.painter().rect(pen.screen(), faded(colours::night, 0.9F * gui.entrance()));
    pen.painter().set_opacity(gui.entrance());

    const auto count = static_cast<int>(choosers_.size());
    const float height = party_heading + static_cast<float>(count) * (tallest_hand + hand_gap);
    Rect area = Rect::around(pen.screen().centre(), {page_size.x, std::min(height, page_size.y)});
    Rect heading = cut_top(area, party_heading - hand_gap, hand_gap);
    if (time_left_ && choices_.frame().standing->choosing()) {
        pen.text(heading, words("party.time_left", {{"seconds", static_cast<int>(std::ceil(*time_left_))}}),
                 type::figure.in(*time_left_ < 5 ? colours::danger : colours::muted).flush_right());
    }
    pen.text(cut_top(heading, 18), words("survival.cleared", {{"wave", choices_.frame().objective.wave}}),
             type::caption.sized(15).in(colours::gold).centred());
    pen.text(heading, words("party.choose"), type::heading.centred());
    for (int seat = 0; seat < count; ++seat) {
        show_row(gui, row_of(area, seat, count, hand_gap), static_cast<Seat>(seat));
    }
}

void PartyUpgradeScreen::show_row(Gui& gui, Rect row, Seat seat) {
    Pen& pen = gui.pen();
    Chooser& chooser = choosers_[seat];
    pen.painter().set_opacity(gui.entrance());
    Rect plate = cut_left(row, 156, hand_gap);
    draw_seat_row(pen, plate, *this, chooser.player);
    plate = Rect::around(plate.centre() + Vec2{2, 0}, {plate.width - 24, 92});
    draw_name_plate(pen, cut_top(plate, 40, 2), *this, chooser.player, seat);
    draw_armour(pen, cut_top(plate, 18, 6), choices_.frame().player(seat));
    if (chooser.done) {
        pen.text(plate, data().words("join.ready"), type::label.sized(15).in(colours::good));
    } else if (chooser.player.hands) {
        pen.paragraph(plate, prompts(seat).phrase("party.take"), type::note.sized(14).elided());
    }

    chooser.boxes.clear();
    for (std::size_t index = 0; index < chooser.cards.size(); ++index) {
        const float dealt = gui.entrance(0.08F * static_cast<float>(index + 1), 0.3F);
        chooser.boxes.push_back(
            column_of(row, static_cast<int>(index), static_cast<int>(chooser.cards.size()), hand_gap));
        pen.painter().set_opacity(chooser.done && index != chooser.focus ? 0.25F : dealt);
        draw_card(pen, chooser.boxes.back().moved({44 * (1 - dealt), 0}), seat, index);
    }
}

void PartyUpgradeScreen::draw_card(Pen& pen, Rect box, Seat seat, std::size_t index) const {
    const Words& words = data().words;
    const Chooser& chooser = choosers_[seat];
    const UpgradeState& card = chooser.cards[index];
    const survival::Upgrade& upgrade = *find_named(choices_.plan->upgrades, card.name);
    const Colour colour = branch_colour(upgrade.branch);
    const bool lit = index == chooser.focus && (chooser.done || chooser.player.hands);
    draw_card_face(pen.painter(), box, colour, 0);
    if (lit) {
        const Colour own = livery_colour(*this, chooser.player.livery);
        pen.painter().rounded_rect(box, card_corner, faded(own, 0.16F));
        pen.painter().rounded_outline(box, card_corner, 4, own);
    }
    Rect inside = padded(box, 10, 5);
    draw_card_emblem(pen.painter(), cut_left(inside, 54, space::small).centre(), card.name, colour,
                     lit ? 1 : 0, 0.44F);
    const std::vector<Span> help = prompts(seat).spans(words.phrase_or("upgrade." + card.name + "_help", ""));
    const TextStyle style =
        type::body.sized(box.height < tallest_hand - 10 ? 13 : 15).in(lit ? colours::text : colours::muted);
    const float pips = upgrade.ranks > 1 ? 13 : 0;
    const float height = 25 + pen.measure(help, inside.width, style).y + pips + 1;
    inside = middle_strip(inside, std::min(height, inside.height));
    pen.text(cut_top(inside, 25), words.phrase_or("upgrade." + card.name, card.name), type::label.elided());
    if (Rect row = cut_bottom(inside, pips); pips > 0) {
        draw_card_ranks(pen.painter(), cut_left(row, 26 * static_cast<float>(upgrade.ranks) - 4).centre(),
                        card.rank, upgrade.ranks, colour);
    }
    pen.paragraph(inside, help, style);
}

} // namespace ib::client
