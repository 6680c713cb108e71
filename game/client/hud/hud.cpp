#include "client/hud/hud.hpp"

#include "client/hud/aim_labels.hpp"
#include "client/hud/applause.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/radio_panel.hpp"
#include "client/hud/round_panels.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/hud/seat_panels.hpp"
#include "client/hud/status_panels.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr float hud_margin = 10;
constexpr float upper_strip = 52;
constexpr float lower_strip = 54;
/// On an ultra-wide window the instruments stay within a glance of the middle.
constexpr float widest_hud = 1500;
constexpr float hint_row = 30;
constexpr Vec2 minimap_size{170, 110};

constexpr Seconds notice_time = 2.2F;
constexpr Seconds lost_armour_time = 0.8F;

/// The pulse is slow and shallow, so that it is no flash.
void draw_missile_warning(Pen& pen, const Prompts& prompts, const Cockpit& cockpit, Seconds age, Rect& column,
                          const TankPlaces& under) {
    const std::vector<Span> spans =
        prompts.phrase(cockpit.flares > 0 ? "hud.incoming_flare" : "hud.incoming");
    const TextStyle style = type::label.sized(16);
    const Vec2 size = pen.measure(spans, column.width, style);
    const Rect box = Rect::around(cut_top(column, 34, 6).centre(), {size.x + 62, 34});
    platform::Painter& painter = pen.painter();
    painter.set_opacity(under.opacity_for(box));
    painter.rounded_rect(box, space::corner, faded(mix(colours::panel, colours::danger, 0.2F), 0.94F));
    painter.rounded_outline(box, space::corner, 2,
                            faded(colours::danger, 0.75F + 0.25F * direction(age * 540).x));

    Rect inside = padded(box, 14);
    const Vec2 sign = cut_left(inside, 22, 10).centre();
    painter.polygon({sign + Vec2{0, -10}, sign + Vec2{11, 9}, sign + Vec2{-11, 9}}, colours::danger);
    painter.line(sign + Vec2{0, -4}, sign + Vec2{0, 3}, 2.5F, colours::night);
    painter.disc(sign + Vec2{0, 6}, 1.4F, colours::night);
    pen.middle_paragraph(inside, spans, style);
    painter.set_opacity(1);
}

Rect side_column(Rect field, Rect lower, const DashboardPlaces& places) {
    constexpr float width = 236;
    const bool cramped = places.gauges.x < field.x + width + space::small;
    const float foot = places.timers ? places.timers->y - space::tight : (cramped ? field : lower).bottom();
    return {field.x, field.y, width, foot - field.y};
}

/// `corner` is its panel's bottom right.
Rect minimap_place(Vec2 corner, Vec2 size, Rect controls) {
    constexpr Vec2 rim{6, 6};
    if (!overlap(box_round(Rect::between(corner - size - rim * 2, corner)), box_round(controls)).empty()) {
        corner.y = controls.y - space::small;
    }
    return Rect::between(corner - rim - size, corner - rim);
}

} // namespace

view::Insets Hud::insets(const Pen& pen) {
    return {0, (upper_strip + 2 * hud_margin) * pen.scale(), 0, (lower_strip + 2 * hud_margin) * pen.scale()};
}

view::Insets Hud::insets_with_hints(const Pen& pen) const {
    view::Insets all = insets(pen);
    all.bottom += hints_.empty() ? 0 : hint_row * pen.scale();
    return all;
}

void Hud::advance(const Frame& frame, const std::array<bool, most_seats>& bots) {
    ++age_;
    hints_.advance(frame, bots);
    boss_names_.advance(frame);
    boss_bars_.advance(frame);
    challenges_.advance(frame);
    follow_seats(frame);
    if (frame.standing) {
        scoreboard_.advance(*frame.standing);
    }
    if (age_ == 1 && frame.tick == 0 &&
        (frame.objective.goal != Goal::destroy_all || !frame.objective.text.empty()) && !frame.standing &&
        !frame.round) {
        notice_ = {.began = age_};
    }
    if (age_ == 1 && frame.tick == 0 && !frame.bosses.empty()) {
        notice_ = {.cause = EventKind::tank_arrived, .began = age_, .boss = frame.bosses.front().id};
    }
    for (const Event& event : frame.events) {
        take_notice(event, frame);
    }
}

void Hud::follow_seats(const Frame& frame) {
    seats_.resize(frame.cockpits.size());
    for (Seat seat = 0; seat < seats_.size(); ++seat) {
        SeatPast& past = seats_[seat];
        past.arc_held = frame.cockpits[seat].arcs.empty() ? 0 : past.arc_held + 1;
        if (frame.player(seat).health < past.health) {
            past.hurt_at = age_;
            past.health_before_hurt = past.health;
        }
        past.health = frame.player(seat).health;
    }
}

void Hud::take_notice(const Event& event, const Frame& frame) {
    const bool of_boss = (event.kind == EventKind::phase_changed || event.kind == EventKind::tank_arrived) &&
                         find_by_id(frame.bosses, event.subject) != nullptr;
    // A wave that comes with a phase is part of it.
    const bool boss_has_it = notice_ && notice_->boss != Id::none && age_ - notice_->began < ticks_per_second;
    if (event.kind == EventKind::wave_announced && !frame.bosses.empty() && !frame.standing) {
        return; // a boss's level counts phases, not waves
    }
    if (event.kind == EventKind::picked_up && frame.cockpits.size() > 1) {
        return; // it is one player's news, and shows on that dashboard
    }
    const bool goal_has_it = notice_ && !notice_->cause && notice_->began == age_;
    if (of_boss) {
        notice_ = {.cause = event.kind, .began = age_, .boss = event.subject};
    } else if (event.kind == EventKind::objective_changed) {
        notice_ = {.began = age_};
    } else if (!boss_has_it && !goal_has_it &&
               (event.kind == EventKind::wave_announced || event.kind == EventKind::picked_up ||
                event.kind == EventKind::gate_opened)) {
        notice_ = {event.kind, event.name, static_cast<int>(event.size), age_};
    }
}

void Hud::draw(Pen& pen, const Prompts& prompts, const Captions& captions, const Frame& frame,
               view::BattleView& view) const {
    const Words& words = prompts.words;
    const TankPlaces under(frame, view.camera(), pen);
    Rect area =
        padded(pen.screen(), std::max(2 * hud_margin, (pen.screen().width - widest_hud) / 2), hud_margin);

    const Rect upper = cut_top(area, upper_strip, 6);
    Rect clock = upper;
    float corner_edge = upper.right();
    if (captions.top_strip) {
        captions.top_strip(pen, upper, under);
    } else if (frame.round) {
        draw_round_strip(pen, words, captions, frame, view, upper, under);
    } else {
        draw_objective(pen, words, captions, frame, upper, under);
        clock = draw_clock(pen, captions, frame, upper, under);
        corner_edge = draw_corner(pen, words, captions, frame, upper, under);
    }

    const Rect lower = cut_bottom(area, lower_strip, space::small);
    const DashboardPlaces places = draw_foot(pen, words, captions, frame, view, lower, under);
    const Rect dashboard = Rect::between(places.gauges.top_left(), places.streak.bottom_right());
    if (frame.outcome == Outcome::running) {
        draw_aiming(pen, prompts, captions, view, area, under);
    }
    const float foot = places.timers ? places.timers->y - space::tight : lower.bottom();
    challenges_.draw(pen, words, captions.prospects, area,
                     {lower.x, foot - lower.height, places.gauges.x - space::small - lower.x, lower.height},
                     under);
    if (captions.side_panels) {
        captions.side_panels(pen, side_column(area, lower, places), under);
    }
    if (frame.standing) {
        scoreboard_.draw_awards(pen, words, view.camera());
        corner_edge = scoreboard_.draw_panel(pen, words, *frame.standing, upper, under);
    }
    if (view.camera().scrolls()) {
        const Vec2 map = view.camera().map();
        const Vec2 size = map * std::min(minimap_size.x / map.x, minimap_size.y / map.y);
        // In the window's very corner, however wide that is, since it is the one panel that covers the field.
        const float right = pen.screen().right() - 2 * hud_margin;
        const bool cramped = right - dashboard.right() < size.x + space::large;
        const Rect place = minimap_place({right, (cramped ? area : lower).bottom()}, size, captions.controls);
        pen.painter().set_opacity(under.opacity_for(place.inset(-6)));
        pen.panel(place.inset(-6), 0.94F);
        view.draw_minimap(pen.painter(), place);
        pen.painter().set_opacity(1);
    } else if (frame.standing && view.seats().empty()) {
        draw_upgrade_badges(pen,
                            Rect::between({dashboard.right() + space::medium, lower.y}, lower.bottom_right()),
                            frame.standing->upgrades, Align::right);
    }

    const Rect spare =
        Rect::between({clock.right() + space::small, upper.y}, {corner_edge - space::small, upper.bottom()});
    draw_health_bars(pen, words, boss_names_, boss_bars_, frame, spare, area, under, view.options().flash);
    if (!frame.standing || !frame.standing->choosing()) { // or they would stand frozen among the cards
        draw_feat_names(pen, words, view, area, under);
        draw_missiles_flying_home(pen, view, places.racks);
    }
    Rect radio;
    if (frame.radio) {
        Rect field = area;
        cut_left(field, captions.side_panels ? side_column(area, lower, places).width + space::small : 0);
        radio = draw_radio(pen, prompts, *frame.radio, field, under);
    }
    if (frame.outcome != Outcome::running) {
        return;
    }
    if (view.seats().empty() && !frame.cockpits.front().threats.empty()) {
        draw_missile_warning(pen, prompts, frame.cockpits.front(), to_seconds(age_), area, under);
    }
    // A mode with a strip of its own tells the goal there.
    if (!captions.top_strip || (notice_ && notice_->cause)) {
        draw_notice(pen, words, frame, area.y + space::small, radio, under);
    }
    if (!captions.hides_hint) {
        hints_.draw(pen, prompts, captions.hint_lines, area.bottom() + space::tight,
                    pen.screen().width - 2 * minimap_size.x - 130, under);
    }
}

DashboardPlaces Hud::draw_foot(Pen& pen, const Words& words, const Captions& captions, const Frame& frame,
                               const view::BattleView& view, Rect strip, const TankPlaces& under) const {
    if (captions.bottom_strip) {
        captions.bottom_strip(pen, strip, under);
        return {strip, strip, {strip.centre()}};
    }
    std::vector<LostArmour> damage;
    for (const SeatPast& past : seats_) {
        const Seconds age = past.hurt_at ? to_seconds(age_ - *past.hurt_at) : lost_armour_time;
        damage.push_back({past.health_before_hurt, 1 - std::min(age / lost_armour_time, 1.0F)});
    }
    if (view.seats().empty()) {
        return draw_dashboard(pen, words, frame, damage.front(), missiles_flying_home(view, 0), strip, under);
    }
    return draw_seat_panels(pen, words, captions, frame, view, damage, to_seconds(age_), strip, under);
}

void Hud::draw_aiming(Pen& pen, const Prompts& prompts, const Captions& captions,
                      const view::BattleView& view, Rect field, const TankPlaces& under) const {
    if (view.celebrations().still()) {
        return;
    }
    for (Seat seat = 0; seat < std::max<std::size_t>(view.seats().size(), 1); ++seat) {
        // In versus the words would lie on a rival, and the arc tells a bend by its shape.
        if (view.seats().empty() || (!view.shown().round && !view.options().bots[seat] &&
                                     view.camera().visible().contains(view.shown().player(seat).position))) {
            draw_arc_label(pen, prompts.words, view, seat, field, under);
        }
    }
    if (captions.next_lock) {
        draw_next_lock(pen, prompts, view, *captions.next_lock, field);
    }
    if (captions.next_lock && view.seats().empty()) {
        draw_cancel_prompt(pen, prompts, view, 0, to_seconds(seats_.front().arc_held), field, under);
    }
}

void Hud::draw_notice(Pen& pen, const Words& words, const Frame& frame, float top, Rect radio,
                      const TankPlaces& under) const {
    const Seconds age = notice_ ? to_seconds(age_ - notice_->began) : notice_time;
    if (age >= notice_time) {
        return;
    }
    std::string text = words("hud.gate_open");
    TextStyle style = type::label.in(colours::accent).centred();
    if (notice_->boss != Id::none) {
        const TankState* boss = find_by_id(frame.tanks, notice_->boss);
        const BossState* fight = find_by_id(frame.bosses, notice_->boss);
        if (boss == nullptr || fight == nullptr) {
            return;
        }
        text = notice_->cause == EventKind::phase_changed ? phase_text(*fight, *boss, words)
                                                          : boss_names_.of(*boss, words);
        style = type::banner.sized(26).in(colours::danger).centred();
    } else if (!notice_->cause) {
        text = goal_text(frame.objective.goal, frame.objective.text, words);
        style = type::banner.sized(26).in(colours::gold).centred().elided();
    } else if (notice_->cause == EventKind::picked_up) {
        text = words.phrase_or("kit." + notice_->name, notice_->name);
    } else if (notice_->cause == EventKind::wave_announced) {
        text = words(notice_->number == frame.objective.waves ? "hud.last_wave" : "hud.wave",
                     {{"wave", notice_->number}});
        style = type::banner.sized(26).in(colours::gold).centred();
    }
    const float presence = std::min(eased(age, 0.25F), (notice_time - age) / 0.4F);
    const Vec2 size{
        std::min(pen.width(text, style) + 2 * space::large, pen.screen().width - 2 * space::large),
        style.size + space::medium};
    if (pen.screen().centre().x - size.x / 2 < radio.right() + space::small) {
        top = std::max(top, radio.bottom() + space::small);
    }
    const Rect box = Rect::around({pen.screen().centre().x, top + size.y / 2 - 10 * (1 - presence)}, size);
    pen.painter().set_opacity(presence * under.opacity_for(box));
    pen.panel(box, 0.85F);
    pen.text(box, text, style);
    pen.painter().set_opacity(1);
}

} // namespace ib::client
