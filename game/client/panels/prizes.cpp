#include "client/panels/prizes.hpp"

#include "client/panels/marks.hpp"
#include "client/panels/portraits.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;
using career::Prize;

namespace {

std::string key_of(const Prize& prize) {
    return fmt::format("{}.{}", name_of(prize.kind), prize.name.empty() ? "plain" : prize.name);
}

Colour band_at(std::span<const std::uint32_t> bands, float along) {
    if (bands.empty()) {
        return colours::accent;
    }
    const float place = along * static_cast<float>(std::max<std::size_t>(bands.size() - 1, 3));
    const auto index = static_cast<std::size_t>(place);
    return mix(platform::rgb(bands[index % bands.size()]), platform::rgb(bands[(index + 1) % bands.size()]),
               place - static_cast<float>(index));
}

void draw_hull(platform::Painter& painter, Rect box, const Rules& rules, const std::string& name,
               const TankPosture& posture) {
    if (const Hull* hull = find_named(rules.hulls, name)) {
        draw_posed_tank(painter, box, "tanks/" + hull->tank.sprite, posture);
    }
}

} // namespace

bool is_equipped(const User& user, const Rules& rules, const Prize& prize) {
    if (prize.kind == Prize::Kind::trail) {
        return prize.name == (user.trail_colours.empty() ? "" : user.settings.trail);
    }
    const Loadout loadout = user.loadout(rules);
    return prize.kind == Prize::Kind::hull ? loadout.hull == prize.name : loadout.has(prize.name);
}

void equip(User& user, const Rules& rules, const Prize& prize, bool on) {
    Loadout loadout = user.loadout(rules);
    switch (prize.kind) {
    case Prize::Kind::hull: loadout.hull = prize.name; break;
    case Prize::Kind::modifier: loadout.set(prize.name, on); break;
    case Prize::Kind::trail:
        user.settings.trail = prize.name;
        user.settings_changed();
        return;
    }
    user.choose_loadout(std::move(loadout));
}

std::string prize_title(const Prize& prize, const Words& words) {
    return words.phrase_or(key_of(prize), prize.name);
}

std::string prize_about(const Prize& prize, const Words& words) {
    return words.phrase_or(key_of(prize) + "_about",
                           prize.kind == Prize::Kind::trail ? words("garage.trail_about") : "");
}

std::string next_prize_text(const Prize& prize, const Words& words) {
    return words(fmt::format("garage.next_{}", name_of(prize.kind)),
                 {{"stars", prize.stars}, {"name", prize_title(prize, words)}});
}

std::string modifier_icon(const std::string& modifier, platform::Atlas& atlas) {
    return atlas.has("modifiers/" + modifier) ? "modifiers/" + modifier : "upgrades/mechanic";
}

void draw_trail_sample(platform::Painter& painter, Rect box, std::span<const std::uint32_t> bands,
                       float opacity) {
    constexpr int steps = 40;
    const float girth = box.height * 0.15F;
    const Vec2 from{box.x + girth, box.bottom() - girth};
    const Vec2 bend{box.centre().x - box.width * 0.1F, box.y - box.height * 0.5F};
    const Vec2 to{box.right() - 1.5F * girth, box.y + box.height * 0.58F};
    for (const auto& [width, strength] : {std::pair{2.0F, 0.25F}, {1.0F, 1.0F}}) {
        std::vector<platform::StrokePoint> points;
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / steps;
            const float here = girth * width * mix(1, 0.5F, along);
            points.push_back({mix(mix(from, bend, along), mix(bend, to, along), along), here,
                              faded(band_at(bands, along), opacity * strength * eased(along, 0.25F)),
                              here * 0.3F * width});
        }
        painter.stroke(points);
    }
    painter.icon("shots/missile", Rect::around(to, Vec2{1, 1} * girth * 5), bearing(bend, to),
                 mix(unlit, platform::white, opacity));
}

void draw_prize(platform::Painter& painter, Rect box, const Rules& rules, const Prize& prize, bool open) {
    switch (prize.kind) {
    case Prize::Kind::hull:
        draw_hull(painter, box, rules, prize.name,
                  {portrait_pose, portrait_pose, open ? platform::white : unlit});
        break;
    case Prize::Kind::modifier:
        painter.icon(modifier_icon(prize.name, painter.atlas()), box.inset(0.16F * box.width), 0,
                     open ? colours::gold : colours::faint);
        break;
    case Prize::Kind::trail:
        draw_trail_sample(painter, padded(box, 0.06F * box.width, 0.18F * box.height), prize.colours,
                          open ? 1 : 0.4F);
        break;
    }
}

void draw_on_show(platform::Painter& painter, Rect box, const Rules& rules, const Prize& prize, bool open,
                  float turn) {
    const Vec2 middle = box.centre();
    const float radius = std::min(box.width, box.height) / 2;
    const Colour own = prize.kind == Prize::Kind::modifier ? colours::gold : colours::accent;
    const Colour light = open ? own : colours::faint;
    painter.disc(middle, radius * 0.95F, faded(light, 0.14F), radius * 0.4F);
    painter.disc(middle, radius * 0.9F, colours::raised);
    painter.disc(middle, radius * 0.5F, faded(light, 0.2F), radius * 0.7F);
    painter.ring(middle, radius * 0.9F, 2, faded(light, 0.7F));
    for (int mark = 0; mark < 36; ++mark) {
        const Vec2 way = direction(static_cast<float>(mark) * 10 - 40 * (1 - turn)) * radius;
        painter.line(middle + way * (mark % 3 == 0 ? 0.8F : 0.84F), middle + way * 0.87F, 1.5F,
                     faded(light, 0.45F));
    }
    if (prize.kind == Prize::Kind::hull) {
        draw_hull(painter, Rect::around(middle, Vec2{1, 1} * radius * 1.75F), rules, prize.name,
                  {portrait_pose - 40 * (1 - turn), mix(portrait_pose - 70, portrait_pose, turn),
                   open ? platform::white : mix(unlit, platform::white, 0.2F)});
    } else {
        draw_prize(painter, Rect::around(middle, Vec2{1, 1} * radius * 1.4F), rules, prize, open);
    }
}

void draw_merits(Pen& pen, Rect& area, const std::string& hull, const Words& words) {
    for (const bool good : {true, false}) {
        const std::string text = words.phrase_or("hull." + hull + (good ? "_good" : "_bad"), "");
        if (text.empty()) {
            continue;
        }
        Rect row = cut_top(area, 28);
        const Vec2 at = cut_left(row, 20, 10).centre();
        pen.painter().disc(at, 10, good ? colours::good : colours::danger);
        pen.painter().line(at - Vec2{5, 0}, at + Vec2{5, 0}, 2.5F, colours::night);
        if (good) {
            pen.painter().line(at - Vec2{0, 5}, at + Vec2{0, 5}, 2.5F, colours::night);
        }
        pen.text(row, text, type::body.elided());
    }
}

} // namespace ib::client
