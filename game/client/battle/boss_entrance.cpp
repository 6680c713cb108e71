#include "client/battle/boss_entrance.hpp"

namespace ib::client {
namespace {

constexpr Seconds boss_stirs = 0.6F;
constexpr Seconds boss_wakes = 2;
constexpr Seconds entrance_ends = 4.4F;
constexpr Seconds entrance_leaves = 0.3F; // before its end, so that the HUD finds the camera home

} // namespace

bool BossEntrance::over() const {
    return age_ >= to_ticks(entrance_ends);
}

void BossEntrance::stage(Frame& frame, view::BattleView& view, audio::Soundscape& sound) {
    ++age_;
    if (age_ == to_ticks(boss_stirs) || age_ == to_ticks(boss_wakes)) {
        sound.play(age_ == to_ticks(boss_stirs) ? "boss_stirs" : "boss_wakes");
    }
    const bool awake = age_ >= to_ticks(boss_wakes);
    const float power = awake ? 1 : view::ramp(boss_stirs, boss_wakes + 0.4F, to_seconds(age_));
    if (age_ < to_ticks(entrance_ends - entrance_leaves)) {
        view.present_boss(boss_, power);
    }

    TankState& boss = *find_by_id(frame.tanks, boss_);
    boss.marked = false;
    if (!awake) {
        boss.turret += 150 * view::smooth_ramp(0.65F, 0, power);
        boss.windup = power;
        boss.shielded = false;
        boss.armour_arc *= view::smooth_ramp(0.4F, 0.75F, power);
        fit_parts(frame, sound);
    }
}

/// They drop into their places one by one.
void BossEntrance::fit_parts(Frame& frame, audio::Soundscape& sound) const {
    const auto parts = static_cast<float>(std::ranges::count(frame.tanks, boss_, &TankState::mounted_on));
    std::vector<TankState> fitted;
    float place = 0;
    for (TankState& tank : frame.tanks) {
        const Ticks due =
            tank.mounted_on == boss_ ? to_ticks(mix(boss_stirs, boss_wakes, ++place / (parts + 1))) : 0;
        if (age_ == due) {
            frame.events.push_back({EventKind::tank_arrived, tank.position, tank.hull, tank.team, tank.id,
                                    tank.kind, tank.radius});
            sound.play("arrival");
        }
        if (age_ >= due) {
            fitted.push_back(std::move(tank));
        }
    }
    frame.tanks = std::move(fitted);
}

void BossEntrance::draw(ui::Pen& pen, const ui::Words& words) const {
    using namespace ui;
    const Seconds age = to_seconds(age_);
    const float presence = std::min(eased(age, 0.5F), eased(entrance_ends - age, entrance_leaves));
    platform::Painter& painter = pen.painter();
    Rect screen = pen.screen();
    const Rect top = cut_top(screen, 56 * presence);
    painter.rect(top, colours::night);
    pen.text(top, words("hud.skip_entrance"), type::caption.in(faded(colours::faint, presence)).centred());
    const Rect band = cut_bottom(screen, 140 * presence);
    painter.rect(band, colours::night);
    const float charge = band.width / 2 * view::ramp(boss_stirs, boss_wakes, age);
    painter.rect({band.centre().x - charge, band.y - 2, 2 * charge, 4 * presence}, colours::danger);
    if (age < boss_wakes) {
        return;
    }
    Rect lines = Rect::around({band.centre().x, band.y + 68}, {page_size.x - 2 * space::large, 104});
    const float named = eased(age - boss_wakes, 0.2F);
    painter.set_opacity(named * presence);
    pen.text(cut_top(lines, 72).moved({0, -18 * (1 - named)}), words.phrase_or("tank." + kind_, kind_),
             type::banner.sized(60).in(colours::danger).centred().elided());
    painter.set_opacity(eased(age - boss_wakes - 0.35F, 0.4F) * presence);
    pen.text(lines, words.phrase_or("epithet." + kind_, ""), type::body.sized(22).centred().elided());
    painter.set_opacity(1);
}

} // namespace ib::client
