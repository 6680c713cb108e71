#include "client/hud/hint_track.hpp"

#include "content/levels/script.hpp"

namespace ib::client {
namespace {

constexpr Ticks hint_fade = to_ticks(0.2F);
/// For this long a battle's first hint is solid, whatever is under it.
constexpr Seconds opening_read = 3;
/// For one that the rules passed while a bend was still awaited here.
constexpr Ticks late_hint_time = to_ticks(5);
constexpr float hint_badge = 24;

} // namespace

void HintTrack::advance(const Frame& frame, const std::array<bool, most_seats>& bots) {
    now_ = frame.tick;
    int bends = 0;
    bool has_bot = false;
    for (Seat seat = 0; seat < frame.cockpits.size(); ++seat) {
        bends += bots[seat] ? 0 : frame.cockpits[seat].contribution.bends;
        has_bot = has_bot || bots[seat];
    }
    const std::optional<int> bends_before = std::exchange(peoples_bends_, bends);
    if (!has_bot || !bends_before) {
        state_ = frame.hint;
    } else if (followed()) {
        state_ = now_ >= gone_at() ? HintState{state_.number + 1, now_} : state_;
    } else if (waits_for(Trick::bend) ? bends > *bends_before : rules_have_passed(frame.hint)) {
        state_.followed = now_;
    }
}

bool HintTrack::rules_have_passed(const HintState& rules) const {
    return rules.number > state_.number ? now_ >= state_.shown + late_hint_time
                                        : rules.number == state_.number && rules.followed;
}

Ticks HintTrack::gone_at() const {
    return std::max(state_.followed.value() + hint_farewell, state_.shown + shortest_hint);
}

const Hint* HintTrack::current() const {
    return state_.number < std::ssize(hints_) ? &hints_[state_.number] : nullptr;
}

float HintTrack::opacity() const {
    // The first is there to be read while the battle waits.
    const Ticks arrived = state_.number == 0 ? hint_fade : now_ - state_.shown;
    const Ticks left = followed() ? gone_at() - now_ : hint_fade;
    return static_cast<float>(std::min({arrived, left, hint_fade})) / hint_fade;
}

void HintTrack::draw(ui::Pen& pen, const Prompts& prompts, std::vector<HintLine> lines, float bottom,
                     float widest, const TankPlaces& under) const {
    using namespace ui;
    const Hint* hint = current();
    if (hint == nullptr) {
        return;
    }
    TextStyle style = type::body.sized(16).elided();
    float badges_width = 0;
    Vec2 size;
    for (const HintLine& line : lines) {
        badges_width =
            std::max(badges_width, hint_badge * static_cast<float>(line.seats.size()) + space::small);
        size.x = std::max(size.x, pen.measure(line.spans, pen.screen().width, style).x);
        size.y += hint_badge + space::tight;
    }
    size.x += badges_width;
    widest = std::min(820.0F, widest);
    if (lines.size() < 2 || size.x > widest) {
        lines = {{prompts.spans(prompts.words.level_text(hint->text))}};
        style = style.sized(18).centred();
        badges_width = 0;
        size = pen.measure(lines.front().spans, widest, style);
        size.y = std::min(size.y, 110.0F);
    }
    const Rect text = Rect::around({pen.screen().centre().x, bottom - size.y / 2 - space::small}, size);
    const Rect box = padded(text, -20, -space::small);
    const bool done = followed() && hint->until.has_value();

    // The panel thins to show a tank beneath it, but the words never do.
    const float least = std::clamp(1 + opening_read - to_seconds(now_), 0.55F, 1.0F);
    platform::Painter& painter = pen.painter();
    painter.set_opacity(opacity() * std::max(under.opacity_for(box), least));
    pen.panel(box, 0.94F);
    painter.rounded_outline(box, space::corner, 1.5F, faded(done ? colours::good : colours::accent, 0.7F));
    painter.set_opacity(opacity());
    for (int index = 0; const HintLine& line : lines) {
        Rect row = row_of(text, index++, static_cast<int>(lines.size()));
        Rect badges = middle_strip(cut_left(row, badges_width), hint_badge);
        for (const view::SeatLook& seat : line.seats) {
            painter.icon(seat.badge, cut_left(badges, hint_badge), 0, seat.colour());
        }
        pen.paragraph(padded(row, 0, line.seats.empty() ? 0 : 2), line.spans, style);
    }
    if (done) {
        const Vec2 tick{box.x, box.centre().y};
        painter.disc(tick, 12, colours::good);
        painter.polyline({tick + Vec2{-5, 0}, tick + Vec2{-1, 4}, tick + Vec2{6, -4}}, 2.5F, colours::night);
    }
    painter.set_opacity(1);
}

} // namespace ib::client
