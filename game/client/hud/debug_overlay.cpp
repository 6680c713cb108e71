#include "client/hud/debug_overlay.hpp"

#include "client/hud/trigger_overlay.hpp"
#include "rules/ai/minds.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

constexpr float debug_smoothing = 0.08F;
/// With more minds than this in view, labels would only bury each other.
constexpr std::size_t most_labelled_minds = 24;

namespace inks {
constexpr ui::Colour shape = platform::rgb(0x5dff8a);
constexpr ui::Colour awareness = platform::rgb(0xffffff);
constexpr ui::Colour attack = platform::rgb(0xffb23e);
constexpr ui::Colour stop = platform::rgb(0xff5545);
constexpr ui::Colour path = platform::rgb(0x4db8ff);
constexpr ui::Colour memory = platform::rgb(0xffe94d);
constexpr ui::Colour slot = platform::rgb(0xe58bff);
} // namespace inks

/// Each of these draws in tiles. `hair` is the thinnest line that shows.
void draw_shapes(platform::Painter& painter, const sim::Physics& physics, ui::Rect seen, float hair) {
    for (const sim::Outline& outline : physics.outlines(seen.top_left(), seen.bottom_right())) {
        if (outline.corners.empty()) {
            painter.ring(outline.centre, outline.radius, hair, inks::shape);
        } else {
            painter.polyline(outline.corners, hair, faded(inks::shape, 0.6F), true);
        }
    }
}

void draw_mind(platform::Painter& painter, const MindReport& mind, ui::Rect seen, float hair) {
    for (const auto& [range, ink] : {std::pair{mind.awareness_range, faded(inks::awareness, 0.3F)},
                                     std::pair{mind.attack_range, faded(inks::attack, 0.55F)},
                                     std::pair{mind.stop_range, faded(inks::stop, 0.55F)}}) {
        if (range > 0 && range < 2 * seen.width) {
            painter.ring(mind.position, range, hair, ink);
        }
    }
    painter.polyline(mind.path, 2 * hair, inks::path);
    for (const Vec2 waypoint : mind.path) {
        painter.disc(waypoint, 2.5F * hair, inks::path);
    }
    painter.polyline(mind.sight_line, mind.clear_shot ? 2 * hair : hair,
                     mind.clear_shot ? inks::stop : faded(inks::awareness, 0.4F));
    if (const auto at = mind.last_known) {
        painter.line(*at + Vec2{-0.3F, -0.3F}, *at + Vec2{0.3F, 0.3F}, 2 * hair, inks::memory);
        painter.line(*at + Vec2{-0.3F, 0.3F}, *at + Vec2{0.3F, -0.3F}, 2 * hair, inks::memory);
    }
    if (const auto at = mind.squad_slot) {
        painter.line(mind.position, *at, hair, faded(inks::slot, 0.6F));
        painter.rounded_outline(ui::Rect::around(*at, {0.7F, 0.7F}), 0.05F, 2 * hair, inks::slot);
    }
}

/// The state and errand, over a bar for each tactic's weight.
void label_mind(ui::Pen& pen, const MindReport& mind, Vec2 below) {
    const ui::TextStyle style = ui::type::label.sized(12).centred();
    const bool says_more = mind.errand != "none" && mind.errand != name_of(mind.tactic);
    const std::string text =
        fmt::format("{}{}{}", name_of(mind.tactic), says_more ? " / " : "", says_more ? mind.errand : "");
    const ui::Rect label = ui::Rect::around(below + Vec2{0, 14}, {pen.width(text, style) + 14, 26});
    if (!pen.screen().encloses(label)) {
        return;
    }
    pen.painter().rounded_rect(label, 4, faded(ui::colours::night, 0.85F));
    ui::Rect inside = ui::padded(label, 5, 2);
    pen.text(ui::cut_top(inside, 16, 1), text, style);
    for (int tactic = 0; tactic < 4; ++tactic) {
        const bool chosen = tactic == static_cast<int>(mind.tactic);
        pen.meter(ui::column_of(ui::Rect{inside.x, inside.y, inside.width, 4}, tactic, 4, 3),
                  mind.weights[tactic], chosen ? ui::colours::gold : ui::colours::muted);
    }
}

} // namespace

int DebugOverlay::update(const platform::Input& input) {
    if (input.pressed("F3")) {
        shown_ = !shown_;
        holding_ = false;
    }
    if (!shown_) {
        return 0;
    }
    holding_ = holding_ != input.pressed("F4");
    const int steps = input.strokes("F6");
    holding_ = holding_ || steps > 0;
    return steps;
}

void DebugOverlay::note_frame(Seconds elapsed) {
    frame_time_ = mix(frame_time_, elapsed, debug_smoothing);
}

void DebugOverlay::note_tick(Seconds taken) {
    tick_time_ = mix(tick_time_, taken, debug_smoothing);
}

void DebugOverlay::draw(ui::Pen& pen, const ui::Words& words, const view::Camera& camera,
                        const match::Match& match) const {
    if (!shown_) {
        return;
    }
    const ui::Rect seen = camera.visible();
    std::vector<MindReport> minds = match.minds().insights(match.world());
    std::erase_if(minds, [&](const MindReport& mind) { return !seen.inset(-4).contains(mind.position); });

    const float hair = 1.25F * pen.scale() / camera.pixels_per_tile();
    pen.painter().rect(pen.screen(), faded(ui::colours::night, 0.4F));
    pen.painter().set_transform(camera.transform());
    draw_shapes(pen.painter(), match.world().physics, seen, hair);
    for (const MindReport& mind : minds) {
        draw_mind(pen.painter(), mind, seen, hair);
    }
    pen.resume();
    for (const MindReport& mind : std::span(minds).first(std::min(minds.size(), most_labelled_minds))) {
        label_mind(pen, mind, camera.to_screen(mind.position + Vec2{0, 0.6F}) / pen.scale());
    }
    draw_triggers(pen, words, camera, match.world());
    draw_readings(pen, words, match);
}

void DebugOverlay::draw_readings(ui::Pen& pen, const ui::Words& words, const match::Match& match) const {
    const std::array<std::pair<std::string, ui::Colour>, 9> lines{{
        {words("debug.tick", {{"tick", match.ticks()}, {"ms", words.decimal(tick_time_ * 1000, 3)}}),
         ui::colours::text},
        {words("debug.frame", {{"ms", words.decimal(frame_time_ * 1000, 1)}}), ui::colours::text},
        {words(holding_ ? "debug.held" : "debug.running"), ui::colours::accent},
        {words("debug.ranges"), inks::attack},
        {words("debug.sight"), inks::stop},
        {words("debug.path"), inks::path},
        {words("debug.last_known"), inks::memory},
        {words("debug.slot"), inks::slot},
        {words("debug.shapes"), inks::shape},
    }};
    constexpr float line_height = 17;
    const float height = line_height * lines.size() + 12;
    ui::Rect box{ui::space::small, pen.screen().bottom() - height - ui::space::small, 224, height};
    pen.panel(box, 0.8F);
    box = ui::padded(box, 10, 6);
    for (const auto& [text, colour] : lines) {
        pen.text(ui::cut_top(box, line_height), text, ui::type::figure.sized(12).in(colour));
    }
}

} // namespace ib::client
