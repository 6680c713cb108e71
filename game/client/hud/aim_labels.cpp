#include "client/hud/aim_labels.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/tags.hpp"

#include <algorithm>

namespace ib::client {

using namespace ui;

namespace {

/// Above or below that point of the world, with `clearance` tiles between.
Rect beside(const Pen& pen, const view::Camera& camera, Vec2 point, float clearance, Vec2 size, bool below,
            Rect field) {
    const auto on_side = [&](float side) {
        const Vec2 edge = camera.to_screen(point + Vec2{0, side * clearance}) / pen.scale();
        return Rect::around(edge + Vec2{0, side * size.y / 2}, size);
    };
    const Rect wanted = on_side(below ? 1 : -1);
    const bool room = wanted.y >= field.y && wanted.bottom() <= field.bottom();
    return held_within(room ? wanted : on_side(below ? -1 : 1), field);
}

std::vector<Tag> tags_for(const Arc& arc, const Words& words, const view::SeatLook* owner) {
    if (arc.end == ArcEnd::armour) {
        return {{words("hud.armour_blocks"), colours::gold}};
    }
    if (!arc.bend) {
        return {};
    }
    const Colour usual = arc.bend == Trick::hairpin ? colours::gold : colours::accent;
    const Colour colour = owner != nullptr ? lightened(owner->colour(), 0.2F) : usual;
    std::vector<Tag> tags{{trick_text(*arc.bend, words) + " " + angle_text(arc.turned), colour}};
    if (arc.comes_back) {
        tags.push_back({words("hud.free_shot"), colours::night, colour});
    }
    return tags;
}

std::vector<Tag> tags_for(NextLock next, const Words& words) {
    std::vector<Tag> tags;
    if (next.out_of_range) {
        tags.push_back({words("hud.out_of_range")});
    }
    if (next.advice != NextLock::Advice::none) {
        const bool closer = next.advice == NextLock::Advice::drive_closer;
        tags.push_back(
            {words(closer ? "hud.drive_closer" : "hud.lock_first"), colours::night, colours::gold});
    }
    return tags;
}

} // namespace

void draw_arc_label(Pen& pen, const Words& words, const view::BattleView& view, Seat seat, Rect field,
                    const TankPlaces& under) {
    constexpr float size = 13;
    const Cockpit& cockpit = view.shown().cockpits[seat];
    const auto arc = std::ranges::max_element(cockpit.arcs, {}, [](const Arc& one) {
        return std::pair(one.bend ? one.turned : 0, one.end == ArcEnd::target);
    });
    const view::SeatLook* const owner = look_of(view.seats(), seat);
    const std::vector<Tag> tags =
        arc == cockpit.arcs.end() ? std::vector<Tag>() : tags_for(*arc, words, owner);
    if (tags.empty()) {
        return;
    }
    const Rect box = place_by_shot(pen, view.camera(), view::FlightPath(arc->points), view.shown().tanks,
                                   size_of_tags(pen, tags, size), field);
    pen.painter().set_opacity(under.opacity_for(box));
    draw_tags(pen, box.centre(), tags, size);
    draw_tags_badge(pen, box, owner);
    pen.painter().set_opacity(1);
}

void draw_cancel_prompt(Pen& pen, const Prompts& prompts, const view::BattleView& view, Seat seat,
                        Seconds held, Rect field, const TankPlaces& under) {
    const float presence = view::ramp(0.3F, 0.5F, held);
    if (presence == 0) {
        return;
    }
    const TankState& tank = view.shown().player(seat);
    const std::vector<Span> spans = prompts.phrase("hud.cancel");
    const TextStyle style = type::label.sized(13);
    const Vec2 size = pen.measure(spans, field.width, style);
    const bool aiming_up = direction(tank.turret).y < 0.3F;
    const Rect box =
        beside(pen, view.camera(), tank.position, tank.radius + 0.6F, size + Vec2{14, 7}, aiming_up, field);
    pen.painter().set_opacity(presence * under.opacity_for(box));
    pen.panel(box, 0.8F);
    pen.paragraph(Rect::around(box.centre(), size), spans, style);
    pen.painter().set_opacity(1);
}

void draw_next_lock(Pen& pen, const Prompts& prompts, const view::BattleView& view, NextLock next,
                    Rect field) {
    const std::optional<Lockable> tank = view.shown().lockable(next.tank);
    if (!tank) {
        return;
    }
    if (const std::vector<Tag> tags = tags_for(next, prompts.words); !tags.empty()) {
        // Well inside the field, so that an arrow at its edge still shows.
        const Rect box = beside(pen, view.camera(), tank->position, tank->radius + 0.9F,
                                size_of_tags(pen, tags, 14), false, padded(field, 44));
        draw_tags(pen, box.centre(), tags, 14);
    }
    const Vec2 centre = view.camera().to_screen(tank->position) / pen.scale();
    if (next.out_of_range || !field.contains(centre)) {
        return;
    }
    const float reach = (tank->radius + 0.36F) * view.camera().pixels_per_tile() / pen.scale();
    if (next.pointed) {
        pen.painter().rounded_outline(Rect::around(centre, {2 * reach + 3, 2 * reach + 3}), 8, 5,
                                      faded(colours::night, 0.6F));
        pen.painter().rounded_outline(Rect::around(centre, {2 * reach, 2 * reach}), 7, 2, colours::text);
    }
    const std::vector<Span> cap = prompts.spans("{lock}");
    const TextStyle style = type::label.sized(next.pointed ? 15 : 13);
    const Vec2 size = pen.measure(cap, field.width, style);
    pen.painter().set_opacity(next.pointed ? 1 : 0.75F);
    pen.paragraph(held_within(Rect::around(centre + Vec2{reach + size.x / 2 - 4, -reach}, size), field), cap,
                  style);
    pen.painter().set_opacity(1);
}

} // namespace ib::client
