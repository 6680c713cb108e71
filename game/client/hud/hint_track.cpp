#include "client/hud/hint_track.hpp"

#include "content/levels/script.hpp"

namespace ib::client {
namespace {

constexpr Ticks hint_fade = to_ticks(0.2F);
/// For this long a battle's first hint is solid, whatever is under it.
constexpr Seconds opening_read = 3;

} // namespace

const Hint* HintTrack::current() const {
    return state_.number < std::ssize(hints_) ? &hints_[state_.number] : nullptr;
}

float HintTrack::opacity() const {
    // The first is there to be read while the battle waits.
    const Ticks arrived = state_.number == 0 ? hint_fade : now_ - state_.shown;
    const Ticks left = followed()
                           ? std::max(*state_.followed + hint_farewell, state_.shown + shortest_hint) - now_
                           : hint_fade;
    return static_cast<float>(std::min({arrived, left, hint_fade})) / hint_fade;
}

void HintTrack::draw(ui::Pen& pen, const Prompts& prompts, float bottom, float widest,
                     const TankPlaces& under) const {
    using namespace ui;
    const Hint* hint = current();
    if (hint == nullptr) {
        return;
    }
    const std::vector<Span> spans = prompts.spans(prompts.words.level_text(hint->text));
    const TextStyle style = type::body.sized(18).centred().elided();
    Vec2 size = pen.measure(spans, std::min(820.0F, widest), style);
    size.y = std::min(size.y, 110.0F);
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
    pen.paragraph(text, spans, style);
    if (done) {
        const Vec2 tick{box.x, box.centre().y};
        painter.disc(tick, 12, colours::good);
        painter.polyline({tick + Vec2{-5, 0}, tick + Vec2{-1, 4}, tick + Vec2{6, -4}}, 2.5F, colours::night);
    }
    painter.set_opacity(1);
}

} // namespace ib::client
