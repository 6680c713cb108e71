#include "client/hud/radio_panel.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr float radio_width = 400;
constexpr float tallest_line = 230;
constexpr float badge_side = 44;
constexpr Seconds radio_fade = 0.25F;
/// The share of a line's time for which its speaker is seen to talk.
constexpr float talking_share = 0.6F;

/// By the first letter of the name as the level has it, so each keeps one colour in any language. None is the
/// enemy's.
Colour colour_of_speaker(std::string_view speaker) {
    constexpr std::array voices{platform::rgb(0xd0a6ff), colours::gold, colours::good, colours::accent,
                                platform::rgb(0xffa8cf)};
    return speaker.empty() ? colours::accent
                           : voices[static_cast<unsigned char>(speaker.front()) % voices.size()];
}

/// Bars that move as a voice would, and settle when it has finished.
void draw_voice(platform::Painter& painter, Rect badge, Colour colour, Seconds age, float loudness) {
    constexpr std::array reaches{0.45F, 0.8F, 1.0F, 0.75F, 0.5F};
    painter.rounded_rect(badge, 8, mix(colours::night, colour, 0.16F));
    painter.rounded_outline(badge, 8, 1.5F, faded(colour, 0.6F));
    for (float bar = 0; const float reach : reaches) {
        const float swing = std::abs(direction(wrapped(age * (310 + 67 * bar) + 70 * bar)).y);
        const float height = 4 + 24 * reach * mix(0.3F, swing, loudness);
        painter.rounded_rect(Rect::around(badge.centre() + Vec2{(bar - 2) * 6.5F, 0}, {3.5F, height}), 1.75F,
                             colour);
        ++bar;
    }
}

} // namespace

Rect draw_radio(Pen& pen, const Prompts& prompts, const RadioState& radio, Rect field,
                const TankPlaces& under) {
    const Seconds age = to_seconds(radio.age);
    const Seconds length = to_seconds(std::max(radio.length, 1));
    const float presence =
        std::clamp(std::min(eased(age, radio_fade), (length - age) / radio_fade), 0.0F, 1.0F);
    const Colour colour = colour_of_speaker(radio.speaker);
    const std::string speaker =
        radio.speaker.empty() ? prompts.words("hud.radio") : prompts.words.level_text(radio.speaker);
    const std::vector<Span> spans = prompts.spans(prompts.words.level_text(radio.text));

    constexpr float margin = 10;
    constexpr float name_height = 18;
    const TextStyle style = type::body.elided();
    const float frame = badge_side + 2 * margin + 2 * space::small + space::tight;
    Vec2 words = pen.measure(spans, std::min(radio_width, field.width / 2 - 90) - frame, style);
    words = {std::max(words.x, 130.0F), std::min(words.y, tallest_line)};
    const Rect home{field.x, field.y, words.x + frame,
                    std::max(name_height + words.y, badge_side) + 2 * margin};
    const Rect box = under.clear_of_relays(home, field).moved({-24 * (1 - presence), 0});

    platform::Painter& painter = pen.painter();
    painter.set_opacity(presence * std::max(under.opacity_for(box), 0.45F));
    pen.panel(box, 0.94F);
    Rect inside = padded(box, margin, margin);
    Rect left = cut_left(inside, badge_side, space::small + space::tight);
    draw_voice(painter, cut_top(left, badge_side), colour, age,
               std::clamp((length * talking_share - age) / radio_fade, 0.0F, 1.0F));
    pen.text(cut_top(inside, name_height), speaker, type::caption.in(colour).elided());
    pen.paragraph({inside.x, inside.y, words.x, words.y}, spans, style);
    painter.set_opacity(1);
    return box;
}

} // namespace ib::client
