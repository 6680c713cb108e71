#include "client/hud/boss_bars.hpp"

#include <numeric>
#include <utility>

namespace ib::client {

using namespace ui;

namespace {

constexpr Ticks trail_wait = to_ticks(0.45F);
constexpr Seconds bar_flash_time = 0.3F;
constexpr Colour shield_violet = platform::rgb(0xc77dff);

/// Replays from before frames carried the whole fight have only the hull's health.
BossState fight_with(const TankState& boss, const Frame& frame) {
    const BossState* fight = find_by_id(frame.bosses, boss.id);
    return fight != nullptr ? *fight : BossState{boss.id, {boss.max_health}, boss.health};
}

/// Health, laid along a box from the left. The last phase is leftmost.
struct HealthScale {
    Rect box;
    float total = 1;

    float x_of(float health) const { return box.x + box.width * std::clamp(health / total, 0.0F, 1.0F); }
    Rect between(float low, float high) const {
        return {x_of(low), box.y, std::max(x_of(high) - x_of(low), 0.0F), box.height};
    }
};

/// Stripes, so that it reads without its colour.
void draw_shielded_stretch(platform::Painter& painter, Rect stretch) {
    constexpr float pitch = 7;
    painter.rect(stretch, shield_violet);
    for (int stripe = 0; stripe < static_cast<int>(stretch.width / pitch); ++stripe) {
        const float x = stretch.x + pitch * static_cast<float>(stripe);
        painter.line({x + 1, stretch.bottom() - 1}, {x + pitch - 1, stretch.y + 1}, 2,
                     faded(colours::night, 0.55F));
    }
}

} // namespace

std::string phase_text(const BossState& fight, const TankState& boss, const Words& words) {
    const auto phases = static_cast<int>(fight.phases.size());
    return words(boss.phases_left == 1 ? "hud.last_phase" : "hud.phase_of",
                 {{"phase", phases - boss.phases_left + 1}, {"phases", phases}});
}

void BossBars::advance(const Frame& frame) {
    std::erase_if(bars_, [&](const auto& entry) { return find_by_id(frame.tanks, entry.first) == nullptr; });
    for (const TankState& tank : frame.tanks) {
        if (tank.phases_left <= 0) {
            continue;
        }
        Bar& bar = bars_[tank.id];
        const int before = std::exchange(bar.fight, fight_with(tank, frame)).health;
        const auto health = static_cast<float>(bar.fight.health);
        bar.since_hit = bar.fight.health < before ? 0 : bar.since_hit + 1;
        bar.trailing = std::max(health, mix(bar.trailing, health, bar.since_hit < trail_wait ? 0 : 0.09F));
    }
}

void BossBars::draw(Pen& pen, const Words& words, const std::string& name, const TankState& boss, Rect box,
                    float flash) const {
    const auto found = bars_.find(boss.id);
    if (found == bars_.end()) {
        return;
    }
    const auto& [fight, trailing, since_hit] = found->second;
    platform::Painter& painter = pen.painter();
    Rect inside = padded(box, space::medium, box.height / 2 - 19);
    Rect upper = cut_top(inside, 18, 3);
    if (boss.shielded) {
        const std::string text = words("hud.shielded");
        if (const float width = pen.width(text, type::caption); upper.width > 2.5F * width) {
            pen.text(cut_right(upper, width), text, type::caption.in(shield_violet));
        }
        painter.icon("pickups/shield", Rect::around(cut_right(upper, 26).centre(), {22, 22}));
    }
    pen.text(upper, name, type::caption.in(colours::text).elided());

    const std::vector<int>& phases = fight.phases;
    const auto health_of_last = [&](std::ptrdiff_t count) {
        return std::accumulate(phases.end() - std::clamp<std::ptrdiff_t>(count, 0, std::ssize(phases)),
                               phases.end(), 0.0F,
                               [](float sum, int one) { return sum + static_cast<float>(one); });
    };
    const HealthScale scale{cut_top(inside, 14), std::max(health_of_last(std::ssize(phases)), 1.0F)};
    const auto health = static_cast<float>(fight.health);
    const float to_come = health_of_last(std::min<std::ptrdiff_t>(boss.phases_left, std::ssize(phases)) - 1);
    const float glow = flash * (1 - std::min(to_seconds(since_hit) / bar_flash_time, 1.0F));

    painter.rect(scale.box, colours::track);
    painter.rect(scale.between(0, to_come), mix(colours::danger, colours::panel, 0.42F));
    painter.rect(scale.between(to_come, health), mix(colours::danger, platform::white, 0.5F * glow));
    painter.rect(scale.between(health, trailing), colours::text);
    if (boss.shielded) {
        draw_shielded_stretch(painter, scale.between(to_come, to_come + static_cast<float>(boss.health)));
    }
    constexpr std::ptrdiff_t most_marks = 24;
    for (std::ptrdiff_t phase = 1; phase < std::min(std::ssize(phases), most_marks); ++phase) {
        const Vec2 top{scale.x_of(health_of_last(phase)), scale.box.y};
        painter.line(top, top + Vec2{0, scale.box.height}, 3, colours::panel);
        painter.polygon({top + Vec2{-4, -3}, top + Vec2{4, -3}, top + Vec2{0, 4}},
                        phase < boss.phases_left ? colours::gold : colours::faint);
    }
    if (glow > 0) {
        painter.rounded_outline(scale.box.inset(-3), 3, 2, faded(platform::white, glow));
    }
}

} // namespace ib::client
