#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/panels/portraits.hpp"
#include "client/panels/seat_badges.hpp"
#include "client/screens/join/join_screen.hpp"
#include "client/screens/join/key_legend.hpp"

#include <fmt/format.h>

// What the join screen shows, and what the mouse does there.

namespace ib::client {

using namespace ui;

namespace {

constexpr float bay_corner = 14;
constexpr float bay_row = 30;
constexpr float bay_notes = 104;
constexpr TextStyle bay_style = type::label.sized(16).centred().elided();

void draw_turntable(platform::Painter& painter, Vec2 middle, float radius, Colour colour, float turn) {
    painter.disc(middle, radius, faded(colour, 0.2F), radius * 0.5F);
    painter.disc(middle, radius * 0.92F, colours::night);
    painter.disc(middle, radius * 0.45F, faded(colour, 0.3F), radius * 0.8F);
    painter.ring(middle, radius * 0.92F, 2, faded(colour, 0.8F));
    for (int mark = 0; mark < 24; ++mark) {
        const Vec2 way = direction(static_cast<float>(mark) * 15 + turn) * radius;
        painter.line(middle + way * 0.8F, middle + way * 0.87F, 1.5F, faded(colour, 0.45F));
    }
}

/// Where the ribbon will be.
void draw_way_to_ready(Pen& pen, Rect stage, const Prompts& prompts) {
    const std::vector<Span> spans = prompts.phrase("join.when_ready");
    const TextStyle style = type::body.sized(14).centred();
    const Vec2 size = pen.measure(spans, stage.width - space::medium, style);
    const Rect line = Rect::around({stage.centre().x, stage.bottom() - size.y / 2 - 2}, size);
    pen.painter().rounded_rect(padded(line, -space::small, -3), 12, colours::raised);
    pen.paragraph(line, spans, style);
}

} // namespace

Colour JoinScreen::colour_of(std::size_t bay) const {
    return livery_colour(*this, bays_[bay].player.livery);
}

void JoinScreen::show(Gui& gui) {
    gui.take_keys();
    auto [header, body, footer] = page(gui, data().words(bays_.versus ? "join.title_versus" : "join.title"));
    const std::array spans{Span{help()}};
    const TextStyle style = type::note.in(hitch().empty() ? colours::muted : colours::gold).flush_right();
    gui.pen().middle_paragraph(header, spans, style);
    for (std::size_t bay = 0; bay < most_seats; ++bay) {
        show_bay(gui, column_of(body, static_cast<int>(bay), most_seats, 12), bay);
    }
    show_footer(gui, footer);
    if (gui.input().click) {
        starts_in_.reset();
    }
}

std::string JoinScreen::help() const {
    if (!hitch().empty()) {
        return data().words(hitch());
    }
    const Party party = bays_.party();
    if (!forms_ && join_.then && party != user().party()) {
        return data().words("join.help_restart");
    }
    const bool by_lock = party.has({Hands::Kind::left_keys}) || party.has({Hands::Kind::right_keys});
    return data().words(by_lock ? "join.help_keys" : "join.help");
}

bool JoinScreen::is_hovered(const Gui& gui, Rect box) const {
    return user().device == platform::Device::mouse && box.contains(gui.pointer());
}

bool JoinScreen::show_place(Gui& gui, Rect box, Cursor place) const {
    platform::Painter& painter = gui.painter();
    const Touch touch = gui.touch(box);
    painter.rounded_rect(box, 8, mix(colours::raised, colours::text, is_hovered(gui, box) ? 0.15F : 0.04F));
    Vec2 pin = box.top_left() + Vec2{26, 0};
    for (std::size_t bay = 0; bay < most_seats; ++bay) {
        if (!bays_[bay].player.hands || bays_[bay].cursor != place) {
            continue;
        }
        painter.rounded_rect(box, 8, faded(colour_of(bay), 0.16F));
        painter.rounded_outline(box, 8, 2, lightened(colour_of(bay), 0.3F));
    }
    // Whose cursor it is, where that could be anyone's.
    for (std::size_t bay = 0; bay < most_seats; ++bay) {
        if (bays_[bay].player.hands && bays_[bay].cursor == place &&
            (place.row == Row::footer || place.column != bay)) {
            painter.disc(pin, 11, colours::night);
            draw_livery_badge(painter, Rect::around(pin, {16, 16}), *this, bays_[bay].player.livery);
            pin.x += 22;
        }
    }
    return touch.clicked;
}

void JoinScreen::show_bay(Gui& gui, Rect box, std::size_t bay) {
    Pen& pen = gui.pen();
    const Bays::Bay& place = bays_[bay];
    Rect inside = box.inset(10);
    const Rect seat_button = cut_bottom(inside, bay_row, space::small);
    if (place.taken) {
        const Colour colour = colour_of(bay);
        const float flash = 1 - gui.entrance(arrived_[bay], 0.45F);
        pen.painter().rounded_rect(box, bay_corner, faded(colour, 0.12F + 0.4F * flash), 22);
        pen.painter().rounded_rect(box, bay_corner, mix(colours::panel, colour, 0.05F + 0.1F * flash));
        pen.painter().rounded_outline(box, bay_corner, 2, faded(colour, 0.7F));
        const Rect notes = padded(cut_bottom(inside, bay_notes, space::small), space::tight);
        const auto count = static_cast<int>(bays_.rows().size());
        const Rect rows = cut_bottom(inside, static_cast<float>(count) * (bay_row + 4) - 4, space::small);
        draw_tank(gui, inside, bay);
        std::string about;
        for (int index = 0; const Row row : bays_.rows()) {
            const Rect choice = row_of(rows, index++, count, 4);
            show_choice(gui, choice, {bay, row});
            about = about.empty() ? about_choice(gui, choice, {bay, row}) : about;
        }
        draw_notes(pen, notes, bay, about);
    } else {
        pen.painter().rounded_rect(box, bay_corner, faded(colours::panel, 0.6F));
        pen.painter().rounded_outline(box, bay_corner, 1.5F, faded(colours::track, 0.8F));
        show_empty_bay(gui, inside, bay);
    }
    const bool clicked = show_place(gui, seat_button, {bay, Row::seat});
    const std::string_view key = place.player.hands ? "join.leave" : "join.remove_bot";
    pen.text(seat_button, data().words(bays_[bay].taken ? key : "join.add_bot"),
             bay_style.sized(15).in(place.taken ? colours::muted : colours::text));
    if (clicked) {
        activate({bay, Row::seat}, std::nullopt);
    }
}

void JoinScreen::show_empty_bay(Gui& gui, Rect area, std::size_t bay) {
    using enum Hands::Kind;
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const bool clicked = gui.touch(area).clicked;
    const Vec2 middle = cut_top(area, 176).centre();
    const Colour idle = mix(colours::track, colour_of(bay), 0.35F);
    pen.painter().disc(middle, 40, faded(colour_of(bay), 0.1F), 60);
    pen.painter().ring(middle, 62, 2, idle);
    for (const Vec2 arm : {Vec2{20, 0}, Vec2{0, 20}}) {
        pen.painter().line(middle - arm, middle + arm, 6, idle);
    }
    pen.text(cut_top(area, 30, space::medium), words("join.press"), type::heading.sized(22).centred());

    area = padded(area, space::small);
    const auto offer = [&](const std::string& cap, std::string_view what) {
        Rect row = cut_top(area, 24, 6);
        draw_legend_cap(pen, row, cap, 42);
        pen.text(row, words(what), type::note.elided());
    };
    offer(words("control.pad_a"), "join.any_pad");
    if (bays_.can_join({desk})) {
        offer(words("join.click"), "join.desk");
    }
    for (const Hands::Kind side : {left_keys, right_keys}) {
        if (bays_.can_join({side})) {
            offer(Prompts{words, grip_for({side}).controls()}.cap("{fire}"),
                  fmt::format("join.{}", name_of(side)));
        }
    }
    if (clicked) {
        join({desk}, bay);
    }
}

std::string JoinScreen::choice_text(Cursor place) const {
    const Words& words = data().words;
    const Player& player = bays_[place.column].player;
    switch (place.row) {
    case Row::driver:
        return player.hands
                   ? words(fmt::format("join.{}", name_of(player.hands->kind)),
                           {{"number", player.hands->pad + 1}})
                   : words("join.bot", {{"skill", words.phrase_or("join." + player.skill, player.skill)}});
    case Row::livery: return livery_text(*this, player.livery);
    case Row::hull: return hull_text(player.hull, words);
    default: return words(fmt::format("join.{}", name_of(player.side)));
    }
}

std::string JoinScreen::about_choice(const Gui& gui, Rect box, Cursor place) const {
    bool pointed_at = is_hovered(gui, box);
    for (std::size_t bay = 0; bay < most_seats; ++bay) {
        pointed_at = pointed_at || (bays_[bay].player.hands && bays_[bay].cursor == place);
    }
    if (pointed_at && place.row == Row::hull) {
        return data().words.phrase_or("hull." + bays_[place.column].player.hull + "_about", "");
    }
    return pointed_at && place.row == Row::side ? data().words("join.side_about") : "";
}

void JoinScreen::show_choice(Gui& gui, Rect box, Cursor place) {
    Pen& pen = gui.pen();
    const bool clicked = show_place(gui, box, place);
    const bool changes = bays_.has_choice(place);
    Rect inside = padded(box, space::tight);
    const Colour arrows = faded(colours::muted, changes ? 1 : 0);
    pen.chevron(cut_left(inside, space::medium).centre(), 180, arrows, 5);
    pen.chevron(cut_right(inside, space::medium).centre(), 0, arrows, 5);
    const std::string text = choice_text(place);
    if (place.row == Row::livery) {
        const float width = std::min(pen.width(text, bay_style) + 28, inside.width);
        inside = Rect::around(inside.centre(), {width, inside.height});
        draw_livery_badge(pen.painter(), cut_left(inside, 18, 8), *this, bays_[place.column].player.livery);
    }
    pen.text(inside, text, bay_style);
    if (clicked && changes) {
        bays_.change(place, gui.pointer().x < box.x + box.width / 3 ? -1 : 1);
        arrived_[place.column] = gui.age();
        gui.cue("toggle");
    }
}

void JoinScreen::draw_tank(Gui& gui, Rect stage, std::size_t bay) const {
    Pen& pen = gui.pen();
    const Bays::Bay& place = bays_[bay];
    const float arrived = gui.entrance(arrived_[bay], 0.45F);
    const float radius = stage.height / 2;
    draw_turntable(pen.painter(), stage.centre(), radius, colour_of(bay), -40 * (1 - arrived));
    if (const Hull* hull = find_named(data().rules->hulls, place.player.hull)) {
        draw_posed_tank(pen.painter(), Rect::around(stage.centre(), Vec2{1, 1} * radius * 1.7F),
                        livery_tank(*this, place.player.livery, hull->tank.sprite),
                        {portrait_pose - 40 * (1 - arrived), portrait_pose - 80 * (1 - arrived)});
    }
    int number = 0;
    for (std::size_t earlier = 0; earlier <= bay; ++earlier) {
        number += bays_[earlier].taken ? 1 : 0;
    }
    pen.text({stage.x + 4, stage.y, 30, 32}, std::to_string(number),
             type::heading.sized(28).in(lightened(colour_of(bay), 0.3F)));
    if (place.player.hands && place.cursor == Bays::on_start) {
        const Rect ribbon = Rect::around({stage.centre().x, stage.bottom() - 12}, {96, 24});
        pen.painter().rounded_rect(ribbon, 12, colours::text);
        pen.text(ribbon, data().words("join.ready"), type::caption.in(colours::night).centred());
    } else if (place.player.hands && place.cursor.row < Row::seat && !is_unplugged(bay)) {
        const Grip grip = grip_for(*place.player.hands);
        draw_way_to_ready(pen, stage, {data().words, grip.controls(), grip.device()});
    }
}

void JoinScreen::draw_notes(Pen& pen, Rect area, std::size_t bay, const std::string& about) const {
    const Player& player = bays_[bay].player;
    const Words& words = data().words;
    const TextStyle style = type::note.sized(14).centred().elided();
    if (is_unplugged(bay)) {
        pen.paragraph(padded(area, 0, space::medium), words("join.unplugged"), style.in(colours::gold));
    } else if (!about.empty()) {
        pen.paragraph(padded(area, 0, space::small), about, style.in(colours::text));
    } else if (player.hands) {
        const Grip grip = grip_for(*player.hands);
        draw_key_legend(pen, area, {words, grip.controls(), grip.device()}, grip.own(input_), colour_of(bay));
    } else {
        pen.paragraph(padded(area, 0, space::small), words.phrase_or("join." + player.skill + "_about", ""),
                      style);
    }
}

void JoinScreen::show_footer(Gui& gui, Rect footer) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const std::string start =
        starts_in_ ? words("join.starting", {{"seconds", static_cast<int>(std::ceil(*starts_in_))}})
                   : words(forms_ ? "join.start" : "join.done");
    const std::array labels{words("menu.back"), words("join.friendly_fire"), words("join.keys"), start};
    for (std::size_t column = 0; column < labels.size(); ++column) {
        const Rect box = column_of(footer, static_cast<int>(column), most_seats, 12);
        const bool clicked = show_place(gui, box, {column, Row::footer});
        Rect inside = padded(box, space::medium);
        TextStyle style = type::label.centred();
        if (static_cast<Button>(column) == Button::friendly_fire) {
            draw_switch(pen.painter(), cut_right(inside, 44).centre(), bays_.friendly_fire);
            style = type::label;
        } else if (static_cast<Button>(column) == Button::start) {
            style = style.sized(20).in(hitch().empty() ? colours::accent : colours::faint);
            pen.painter().rounded_rect(box, 8, faded(colours::accent, hitch().empty() ? 0.12F : 0));
        }
        pen.text(inside, labels[column], style);
        if (clicked) {
            activate({column, Row::footer}, std::nullopt);
        }
    }
}

} // namespace ib::client
