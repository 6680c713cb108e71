#include "client/screens/replays/scrubber.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/marks.hpp"
#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr Ticks usual_clip = 5 * ticks_per_second;
constexpr float handle_width = 7;
constexpr float handle_reach = 10;

/// Calls `draw(x)` for each, but for any that would lie on the one before: there may be thousands.
template <class Times, class Place, class Draw>
void draw_apart(const Times& times, float gap, Place x_of, Draw draw) {
    float last = -gap;
    for (const auto& time : times) {
        if (const float x = x_of(time); std::abs(x - last) >= gap) {
            draw(last = x);
        }
    }
}

} // namespace

ClipChoice::ClipChoice(Ticks time, Ticks length) : length_(length) {
    begin_at(std::min(time - usual_clip / 2, length - usual_clip));
}

void ClipChoice::begin_at(Ticks time) {
    from_ = std::clamp(time, 0, length_ - 1);
    to_ = to_ > from_ ? to_ : std::min(from_ + usual_clip, length_);
}

void ClipChoice::end_at(Ticks time) {
    to_ = std::clamp(time, 1, length_);
    from_ = from_ < to_ ? from_ : std::max(to_ - usual_clip, 0);
}

float Scrubber::x_of(Ticks time) const {
    return rail_.x + rail_.width * std::clamp(share_of(time, replay_.ticks()), 0.0F, 1.0F);
}

Scrubber::Grasp Scrubber::grasp_at(float x, const ClipChoice* clip) const {
    if (clip == nullptr) {
        return Grasp::playhead;
    }
    const float to_start = std::abs(x_of(clip->from()) - handle_width / 2 - x);
    const float to_end = std::abs(x_of(clip->to()) + handle_width / 2 - x);
    if (std::min(to_start, to_end) > handle_reach) {
        return Grasp::playhead;
    }
    return to_start < to_end ? Grasp::clip_start : Grasp::clip_end;
}

std::optional<Ticks> Scrubber::show(Gui& gui, Rect box, const Marks& marks) {
    const Touch touch = gui.touch(box, true);
    plate(gui, box, touch);
    box = padded(box, space::medium, 3);
    Rect line = cut_top(box, 20);
    const std::string clock = clock_text(marks.time) + " / " + clock_text(replay_.ticks());
    const TextStyle figures = type::figure.sized(14).flush_right();
    gui.pen().text(cut_right(line, gui.pen().width(clock, figures) + 1, space::medium), clock, figures);
    gui.pen().text(line, marks.caption,
                   type::note.sized(14).in(marks.clip != nullptr ? colours::text : colours::muted).elided());
    rail_ = Rect::around(box.centre(), {box.width, 6});
    draw_rail(gui.pen(), marks);

    if (!touch.dragged) {
        return touch.nudge != 0 ? std::optional(marks.time + touch.nudge * ticks_per_second) : std::nullopt;
    }
    grasp_ = touch.clicked ? grasp_at(gui.pointer().x, marks.clip) : grasp_;
    const float share = std::clamp((gui.pointer().x - rail_.x) / rail_.width, 0.0F, 1.0F);
    const auto time = static_cast<Ticks>(std::lround(share * static_cast<float>(replay_.ticks())));
    if (marks.clip == nullptr || grasp_ == Grasp::playhead) {
        return time;
    }
    if (grasp_ == Grasp::clip_start) {
        marks.clip->begin_at(std::min(time, marks.clip->to() - 1));
        return marks.clip->from();
    }
    marks.clip->end_at(std::max(time, marks.clip->from() + 1));
    return marks.clip->to();
}

void Scrubber::draw_rail(Pen& pen, const Marks& marks) const {
    platform::Painter& painter = pen.painter();
    const float y = rail_.centre().y;
    const auto upright = [&](float x, Vec2 size, Colour colour) {
        painter.rounded_rect(Rect::around({x, y}, size), std::min(size.x / 2, 2.0F), colour);
    };
    pen.meter(rail_, marks.clip != nullptr ? 0 : (x_of(marks.time) - rail_.x) / rail_.width, colours::accent);
    if (marks.clip != nullptr) {
        const float from = x_of(marks.clip->from());
        const float to = x_of(marks.clip->to());
        painter.rect({from, y - 7, to - from, 14}, faded(colours::accent, 0.4F));
        upright(from - handle_width / 2, {handle_width, 20}, colours::accent);
        upright(to + handle_width / 2, {handle_width, 20}, colours::accent);
    }
    Ticks began = 0;
    draw_apart(
        std::span(replay_.battles).first(replay_.battles.size() - 1), 4,
        [&](const replay::Battle& battle) { return x_of(began += battle.ticks()); },
        [&](float x) { upright(x, {2, 14}, colours::muted); });
    if (replay_.testimony) {
        draw_apart(
            replay_.testimony->pauses, 3, [&](const replay::Pause& pause) { return x_of(pause.tick); },
            [&](float x) {
                upright(x, {12, 16}, colours::night);
                upright(x - 2, {2.5F, 12}, colours::danger);
                upright(x + 2, {2.5F, 12}, colours::danger);
            });
    }
    draw_apart(
        marks.tricks, 8, [&](Ticks time) { return x_of(time); },
        [&](float x) { draw_star(painter, {x, y}, 15); });
    painter.disc({x_of(marks.time), y}, marks.clip != nullptr ? 5 : 7, colours::text);
}

} // namespace ib::client
