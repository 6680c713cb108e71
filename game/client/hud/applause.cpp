#include "client/hud/applause.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/hud/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ib::client {

using namespace ui;
using view::Celebration;

namespace {

/// In the order of `Acclaim`.
constexpr std::array<float, 3> headline_sizes{14, 19, 42};
/// No one player's hides the others' fight.
constexpr float largest_shared_headline = 22;

constexpr Seconds sets_off_home = 0.3F;
constexpr Seconds gets_home = 0.75F;
constexpr Seconds homecoming_time = 0.35F;

/// A feat's name and angle, over a smaller row of whatever else it earned.
struct Billing {
    std::vector<Tag> headline;
    std::vector<Tag> extras;
    float size = 0;
    float extras_size = 0;
};

/// A hairpin's name is small until its light arrives, and is then stamped down. It goes by steps, since each
/// size of type is made anew.
float stamp_scale(const Celebration& one, Seconds age) {
    const Seconds stamped = age - one.staging.arrives;
    if (one.feat.acclaim() != Acclaim::grand || stamped >= 0.1F) {
        return 1;
    }
    return stamped < 0 ? 0.66F : (stamped < 0.05F ? 1.24F : 1.1F);
}

Billing billing_of(const Celebration& one, const Words& words, float blend, const view::SeatLook* owner) {
    const Feat& feat = one.feat;
    const bool grand = feat.acclaim() == Acclaim::grand;
    Colour colour = grand ? colours::gold : colours::accent;
    Billing billing{.size = headline_sizes[static_cast<std::size_t>(feat.acclaim())],
                    .extras_size = grand ? 18.0F : 13.0F};
    if (owner != nullptr) {
        colour = lightened(owner->colour(), 0.3F);
        billing = {.size = std::min(billing.size, largest_shared_headline), .extras_size = 13};
    }

    const std::string name = trick_text(feat.tricks.front(), words);
    const bool plated = feat.acclaim() != Acclaim::small && (!grand || one.progress(blend) == 1);
    billing.headline.push_back(plated ? Tag{name, colours::night, colour} : Tag{name, colour});
    if (feat.turned > 0) {
        billing.headline.push_back(
            {.text = angle_text(feat.turned * one.progress(blend)), .room_for = angle_text(feat.turned)});
    }
    for (const Trick trick : std::span(feat.tricks).subspan(1)) {
        billing.extras.push_back(
            {"+ " + trick_text(trick, words), owner != nullptr ? colour : colours::accent});
    }
    if (feat.streak > 1) {
        billing.extras.push_back(
            {fmt::format("{} {}", words("trick.streak"), feat.streak), colours::night, colours::text});
    }
    if (feat.points > 0) {
        billing.extras.push_back({"+" + score_text(feat.points), colours::gold});
    }
    return billing;
}

/// Moved towards the middle of the field, past any that it would lie on.
Rect clear_of(Rect box, std::span<const Rect> taken, Rect field) {
    const bool downwards = box.centre().y < field.centre().y;
    for (std::size_t tries = 0; tries < taken.size(); ++tries) {
        for (const Rect other : taken) {
            if (!overlap(box_round(box), box_round(other)).empty()) {
                box.y = downwards ? other.bottom() + space::small : other.y - space::small - box.height;
            }
        }
    }
    return held_within(box, field);
}

Colour colour_for(const view::SeatLook* owner) {
    return owner != nullptr ? owner->colour() : colours::accent;
}

void draw_flight_home(platform::Painter& painter, Vec2 from, Degrees heading, Vec2 rack, float progress,
                      const view::SeatLook* owner) {
    // It leaps out of the fire, swings round, and slides into the rack nose first.
    const auto at = [&](float share) {
        const Vec2 onwards = from + direction(heading) * 130 - Vec2{0, 150};
        const Vec2 approach = rack - Vec2{220, 90};
        const Vec2 middle = mix(onwards, approach, share);
        return mix(mix(mix(from, onwards, share), middle, share),
                   mix(middle, mix(approach, rack, share), share), share);
    };
    std::array<platform::StrokePoint, 12> wake;
    for (std::size_t index = 0; index < wake.size(); ++index) {
        const float share = static_cast<float>(index) / (wake.size() - 1);
        wake[index] = {at(std::max(0.0F, progress - 0.25F * (1 - share))), 9 * share,
                       faded(colour_for(owner), share)};
    }
    painter.stroke(wake);
    const float side = owner != nullptr ? 44 : 68;
    painter.icon((owner != nullptr ? owner->paint : "") + "shots/missile",
                 Rect::around(at(progress), {side, side}), bearing(at(progress - 0.01F), at(progress)));
}

} // namespace

void draw_feat_names(Pen& pen, const Words& words, const view::BattleView& view, Rect field,
                     const TankPlaces& under) {
    std::vector<Rect> taken;
    const std::vector<Celebration>& all = view.celebrations().all();
    for (const Celebration& one : all) {
        if (one.feat.acclaim() == Acclaim::small && &one != &all.back()) {
            continue; // it gives way to any that follows
        }
        const view::SeatLook* const owner = look_of(view.seats(), one.feat.seat);
        const auto [headline, extras, size, extras_size] = billing_of(one, words, view.blend(), owner);
        const Vec2 upper = size_of_tags(pen, headline, size);
        const Vec2 lower = extras.empty() ? Vec2{} : size_of_tags(pen, extras, extras_size) + Vec2{0, 3};
        Rect box = place_by_shot(pen, view.camera(), one.path, one.bystanders,
                                 {std::max(upper.x, lower.x), upper.y + lower.y}, field);
        box = taken.emplace_back(clear_of(box, taken, field));

        const Seconds age = one.age(view.blend());
        const float presence = eased(age, 0.1F) * view::ramp(0, 0.2F, one.staging.ends - age);
        pen.painter().set_opacity(presence * (view.celebrations().still() ? 1 : under.opacity_for(box)));
        // The two rows slide in from opposite sides.
        const Vec2 slide{14 * (1 - eased(age, 0.25F)), 0};
        const float stamp = size * stamp_scale(one, age);
        const Rect top =
            Rect::around(cut_top(box, upper.y, 3).centre() - slide, size_of_tags(pen, headline, stamp));
        draw_tags(pen, held_within(top, field).centre(), headline, stamp);
        draw_tags_badge(pen, held_within(top, field), owner);
        if (!extras.empty()) {
            draw_tags(pen, box.centre() + slide, extras, extras_size);
        }
    }
    pen.painter().set_opacity(1);
}

int missiles_flying_home(const view::BattleView& view, Seat seat) {
    return static_cast<int>(std::ranges::count_if(view.celebrations().all(), [&](const Celebration& one) {
        return one.feat.returned && one.feat.seat == seat && one.age(view.blend()) < gets_home;
    }));
}

void draw_missiles_flying_home(Pen& pen, const view::BattleView& view,
                               const std::array<Vec2, most_seats>& racks) {
    for (const Celebration& one : view.celebrations().all()) {
        const Seconds age = one.age(view.blend());
        if (!one.feat.returned || age < sets_off_home || one.feat.seat >= racks.size()) {
            continue;
        }
        const Vec2 rack = racks[one.feat.seat];
        const view::SeatLook* const owner = look_of(view.seats(), one.feat.seat);
        if (age < gets_home) {
            draw_flight_home(pen.painter(), view.camera().to_screen(one.feat.at) / pen.scale(),
                             one.feat.heading, rack, view::ramp(sets_off_home, gets_home, age), owner);
        } else if (const float landed = (age - gets_home) / homecoming_time; landed < 1) {
            pen.painter().ring(rack, 12 + 26 * view::ease_out(landed), 5 * (1 - landed), colour_for(owner));
        }
    }
}

} // namespace ib::client
