#include "client/hud/seat_panels.hpp"

#include "client/hud/applause.hpp"

#include <numeric>

namespace ib::client {

using namespace ui;

namespace {

constexpr float widest_seat_panel = 264;
constexpr float gap_between_sides = 22;
constexpr int most_rounds_shown = 7;
constexpr float round_pitch = 10;

/// One seat's dashboard, as it is being drawn.
struct SeatPanel {
    Pen& pen;
    const Words& words;
    const Frame& frame;
    const view::BattleView& view;
    Seat seat = 0;
    Seconds age = 0;

    const TankState& tank() const { return frame.player(seat); }
    const Cockpit& cockpit() const { return frame.cockpits[seat]; }
    const view::SeatLook& look() const { return view.seats()[seat]; }
    /// Slow and shallow, so that it is no flash.
    float throb() const { return 0.75F + 0.25F * direction(age * 540).x; }
};

void draw_seat_badge(const SeatPanel& panel, Rect box) {
    if (panel.view.options().bots[panel.seat]) {
        panel.pen.text(cut_bottom(box, 12).inset(-2), panel.words("hud.bot"),
                       type::caption.sized(11).centred().elided());
    }
    const float side = std::min(box.width, box.height);
    const bool paired = panel.look().pairing != view::Pairing::none;
    box = Rect::around(box.centre(), {side, side});
    draw_pairing_plate(panel.pen.painter(), box, panel.look().pairing);
    if (!paired) {
        panel.pen.painter().icon(panel.look().badge, box.inset(-2), 0, colours::text,
                                 platform::Finish::silhouette);
    }
    panel.pen.painter().icon(panel.look().badge, box.inset(2), 0,
                             lightened(panel.look().colour(), panel.tank().health > 0 ? 0 : -0.4F));
}

/// Brackets round the badge of whoever's lock a missile would take: this seat's, a friend's, or nobody's.
void draw_lock_sign(const SeatPanel& panel, Rect box) {
    const Cockpit& cockpit = panel.cockpit();
    const view::SeatLook* spotter = cockpit.lock != Id::none ? &panel.look() : nullptr;
    for (Seat other = 0; other < panel.view.seats().size() && spotter == nullptr; ++other) {
        if (cockpit.shared_lock != Id::none && panel.frame.cockpits[other].lock == cockpit.shared_lock) {
            spotter = &panel.view.seats()[other];
        }
    }
    platform::Painter& painter = panel.pen.painter();
    for (const Vec2 corner : box.corners()) {
        const Vec2 arm = (box.centre() - corner) * 0.6F;
        painter.polyline({corner + Vec2{arm.x, 0}, corner, corner + Vec2{0, arm.y}}, 1.8F,
                         spotter != nullptr ? colours::text : colours::track);
    }
    if (spotter != nullptr) {
        painter.icon(spotter->badge, box.inset(1), 0, spotter->colour());
    }
}

/// Each of these takes its room from `row`, and is left out if there is none.
void draw_stock(Pen& pen, Rect& row, const std::string& pickup, int count) {
    const float width = count < 10 ? 29 : 37;
    if (count > 0 && row.width >= width) {
        Rect cell = cut_left(row, width, 3);
        pen.painter().icon("pickups/" + pickup, Rect::around(cut_left(cell, 17, 2).centre(), {22, 22}));
        pen.text(cell, std::to_string(count), type::figure.sized(14).elided());
    }
}

/// Upright, so that the deepest rack fits. Returns the place of the last that is loaded.
Vec2 draw_rack(const SeatPanel& panel, Rect& row) {
    const Cockpit& cockpit = panel.cockpit();
    const bool counted = cockpit.max_missiles > most_rounds_shown;
    const int shown = counted ? 1 : cockpit.max_missiles;
    const int home = cockpit.missiles - missiles_flying_home(panel.view, panel.seat);
    platform::Painter& painter = panel.pen.painter();
    Vec2 last = row.centre();
    for (int index = 0; index < shown; ++index) {
        const Rect cell = cut_left(row, round_pitch - 3, 3);
        const Colour loaded = index < home ? colours::text : colours::faint;
        painter.polygon({{cell.centre().x, cell.y},
                         {cell.right(), cell.y + 6},
                         cell.bottom_right(),
                         {cell.x, cell.bottom()},
                         {cell.x, cell.y + 6}},
                        index < cockpit.missiles ? loaded : colours::track);
        if (index == cockpit.missiles) {
            const float height = (cell.height - 6) * cockpit.missile_refill;
            painter.rect({cell.x, cell.bottom() - height, cell.width, height}, colours::faint);
        }
        last = index < std::max(cockpit.missiles, 1) ? cell.centre() : last;
    }
    if (counted) {
        panel.pen.text(cut_left(row, 20), std::to_string(cockpit.missiles), type::figure.sized(14).elided());
    }
    cut_left(row, space::tight);
    return last;
}

/// What comes and goes, the most pressing first.
void draw_news(const SeatPanel& panel, Rect row, const std::string& flare_key) {
    Pen& pen = panel.pen;
    const Cockpit& cockpit = panel.cockpit();
    if (!cockpit.threats.empty()) {
        pen.painter().icon("effects/danger", Rect::around(cut_left(row, 20, 3).centre(), {26, 26}), 0,
                           colours::danger);
        if (cockpit.flares > 0 && !flare_key.empty()) {
            pen.painter().rounded_rect(row.inset(-1), 4, colours::track);
            pen.text(row, flare_key, type::label.sized(12).centred().elided());
        }
        return;
    }
    for (const auto& [name, left] :
         {std::pair{"pickups/shield", cockpit.shield}, {"pickups/rapid_fire", cockpit.rapid_fire}}) {
        if (left > 0 && row.width >= 18) {
            pen.painter().icon(name, Rect::around(cut_left(row, 18, 3).centre(), {22, 22}), 0,
                               faded(platform::white, left < 2 ? panel.throb() * panel.throb() : 1));
        }
    }
    if (cockpit.streak > 1 && row.width >= 24) {
        pen.text(row, "×" + std::to_string(cockpit.streak),
                 type::figure.sized(15).in(colours::gold).flush_right().elided());
    }
}

/// Returns the place of the rack.
Vec2 draw_seat_gauges(const SeatPanel& panel, Rect box, LostArmour damage, const std::string& flare_key) {
    Pen& pen = panel.pen;
    const Cockpit& cockpit = panel.cockpit();
    Rect upper = cut_top(box, 15, 5);
    draw_armour_gauge(pen, cut_left(upper, upper.width * 0.56F, 6), panel.tank(), damage,
                      lightened(panel.look().colour(), 0.2F));
    draw_lock_sign(panel, Rect::around(cut_right(upper, 17, 6).centre(), {17, 17}));
    draw_news(panel, upper, flare_key);

    Rect lower = cut_top(box, 16, 3);
    const Vec2 rack = draw_rack(panel, lower);
    draw_stock(pen, lower, cockpit.missile_weapon, cockpit.special_rounds);
    draw_stock(pen, lower, "flares", cockpit.flares);
    draw_stock(pen, lower, "mines", cockpit.mines);

    const bool usable = cockpit.boost_style == BoostStyle::boost || cockpit.boost_ready;
    pen.painter().rect(box, colours::track);
    pen.painter().rect(cut_left(box, box.width * cockpit.boost), usable ? colours::gold : colours::faint);
    return rack;
}

void draw_fallen_seat(const SeatPanel& panel, Rect box) {
    const float revival = panel.cockpit().revival;
    const TextStyle style = type::label.sized(14);
    if (!awaits_help(panel.frame, panel.seat)) {
        panel.pen.text(box, panel.words("hud.out"), type::caption.sized(16));
        return;
    }
    panel.pen.text(cut_top(box, 24, 2), panel.words(revival > 0 ? "hud.reviving" : "hud.needs_help"),
                   style.in(revival > 0 ? colours::good : mix(colours::muted, colours::text, panel.throb())));
    panel.pen.meter(cut_top(box, 10), revival, panel.look().colour());
}

} // namespace

std::vector<Seat> seats_by_side(const Frame& frame, std::size_t count) {
    std::vector<Seat> order(count);
    std::iota(order.begin(), order.end(), Seat{0});
    std::ranges::sort(order, {}, [&](Seat seat) {
        const auto first_of_side =
            std::ranges::find(frame.players(), frame.player(seat).team, &TankState::team);
        return std::pair(first_of_side - frame.players().begin(), seat);
    });
    return order;
}

DashboardPlaces draw_seat_panels(Pen& pen, const Words& words, const Captions& captions, const Frame& frame,
                                 const view::BattleView& view, std::span<const LostArmour> damage,
                                 Seconds age, Rect strip, const TankPlaces& under) {
    const std::vector<Seat> order = seats_by_side(frame, view.seats().size());
    const auto gap_after = [&](std::size_t index) -> float {
        if (index + 1 == order.size()) {
            return 0;
        }
        const bool sides_meet = view.seats()[order[index]].pairing != view.seats()[order[index + 1]].pairing;
        return sides_meet ? gap_between_sides : 6;
    };
    float gaps = 0;
    for (std::size_t index = 0; index < order.size(); ++index) {
        gaps += gap_after(index);
    }
    const auto count = static_cast<float>(order.size());
    const float width = std::min((strip.width - gaps) / count, widest_seat_panel);
    Rect row = Rect::around(strip.centre(), {width * count + gaps, strip.height});
    DashboardPlaces places{.gauges = row, .streak = {row.right(), row.y, 0, row.height}};

    for (std::size_t index = 0; index < order.size(); ++index) {
        const Seat seat = order[index];
        const SeatPanel panel{pen, words, frame, view, seat, age};
        const Rect box = cut_left(row, width, gap_after(index));
        const bool alive = panel.tank().health > 0;
        const bool in_danger =
            !panel.cockpit().threats.empty() || panel.tank().health * 4 <= panel.tank().max_health;
        const float alarm = std::max(alive && in_danger ? panel.throb() : 0, damage[seat].freshness);
        pen.painter().rounded_rect(box, space::corner,
                                   faded(mix(colours::panel, colours::danger, 0.22F * alarm),
                                         0.94F * std::max(under.opacity_for(box), 0.8F)));
        pen.painter().rounded_outline(
            box, space::corner, alarm > 0 ? 2.5F : 1.5F,
            mix(faded(panel.look().colour(), alive ? 0.8F : 0.3F), colours::danger, alarm));
        Rect inside = padded(box, space::small, 6);
        draw_seat_badge(panel, cut_left(inside, 34, 6));
        places.racks[seat] = inside.centre();
        if (alive) {
            places.racks[seat] = draw_seat_gauges(panel, inside, damage[seat], captions.flare_keys[seat]);
        } else {
            draw_fallen_seat(panel, inside);
        }
        if (frame.standing) {
            const Rect above{box.x + 4, box.y - 22, box.width - 8, 22};
            pen.painter().set_opacity(under.opacity_for(above));
            draw_upgrade_badges(pen, above, frame.standing->upgrades_of(seat));
            pen.painter().set_opacity(1);
        }
    }
    return places;
}

} // namespace ib::client
