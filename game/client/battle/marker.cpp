#include "client/battle/marker.hpp"

#include "client/hud/phrases.hpp"

namespace ib::client {
namespace {

constexpr Seconds mark_notice_time = 2.5F;
/// A speedrun goes straight on to its next level, and the last may still be wanted.
constexpr Ticks mark_outlives_level = 5 * ticks_per_second;
/// Of each frame's time: while the battle runs, and while it waits.
constexpr float rerun_share_in_play = 0.15F;
constexpr float rerun_share_at_rest = 0.35F;

} // namespace

Prompts mark_prompts(const Screen& screen) {
    return {screen.data().words, screen.user().controls(), screen.user().device};
}

void Marker::follow() {
    const match::Match& match = battle_.match();
    if (match.outcome() != Outcome::running) {
        return; // no mark can come after this
    }
    rewind_->add(battle_.last_commands());
    if (const std::optional<replay::Bookmark>& mark = rewind_->mark();
        mark && match.ticks() == mark_outlives_level &&
        (mark->way.setup.level->source != match.setup().level->source ||
         mark->way.setup.seed != match.setup().seed)) {
        rewind_->forget_mark();
    }
}

void Marker::update(const platform::Input& input, Seconds elapsed) {
    notice_left_ -= elapsed;
    if (in_play() && pressed(input, Action::set_mark)) {
        set();
    }
    rewind_->prepare(std::min(elapsed, replay::longest_shared_frame) *
                     (in_play() ? rerun_share_in_play : rerun_share_at_rest));
}

/// Two at one keyboard have no keys of their own for this, and share any that neither fights with.
bool Marker::pressed(const platform::Input& input, Action action) const {
    if (input.presses().empty()) {
        return false;
    }
    const User& user = screen_.user();
    platform::Input unclaimed = input.on_keyboard();
    for (Seat seat = 0; seat < most_seats; ++seat) {
        if (const Grip* grip = user.grip(seat)) {
            unclaimed =
                unclaimed.only([&](platform::Source key) { return !grip->controls().binds(key.control); });
        }
    }
    return user.pressed(input, action) || user.controls().pressed(unclaimed, action);
}

bool Marker::wants_return(const platform::Input& input) const {
    return rewind_->mark() && pressed(input, Action::go_to_mark);
}

bool Marker::in_play() const {
    return !battle_.waiting() && battle_.match().outcome() == Outcome::running;
}

void Marker::set() {
    rewind_->set_mark(race_.ghost());
    notice_left_ = mark_notice_time;
    screen_.sound().play("toggle");
}

void Marker::offer(to::Pause& menu, std::function<void()> go_to_mark) {
    if (in_play()) {
        menu.set_mark = [this] { set(); };
    }
    if (rewind_->mark()) {
        menu.go_to_mark = std::move(go_to_mark);
    }
}

std::shared_ptr<replay::Rewind> Marker::hand_over() {
    notice_left_ = 0;
    return std::exchange(rewind_, std::make_shared<replay::Rewind>());
}

void Marker::draw(ui::Pen& pen) const {
    const std::optional<replay::Bookmark>& mark = rewind_->mark();
    if (notice_left_ <= 0 || !mark) {
        return;
    }
    const Prompts prompts = mark_prompts(screen_);
    const std::string_view with_key = in_a_run ? "rehearsal.marked_in_run" : "rehearsal.marked";
    const std::vector<ui::Span> spans = prompts.spans(
        prompts.words(is_at_hand(prompts, Action::go_to_mark) ? with_key : "rehearsal.marked_no_key",
                      {{"time", clock_text(mark->way.ticks())}}));
    const ui::TextStyle style = ui::type::label.sized(16);
    const Vec2 size = pen.measure(spans, 720, style);
    const ui::Rect box = ui::Rect::around({pen.screen().centre().x, 100}, size + Vec2{62, 14});
    const float clear = TankPlaces(battle_.frame(), battle_.picture().view().camera(), pen).opacity_for(box);
    pen.painter().set_opacity(clear * ui::eased(notice_left_, 0.3F));
    pen.panel(box, 0.94F);
    ui::Rect inside = ui::padded(box, ui::space::medium, 7);
    draw_mark_flag(pen.painter(), ui::cut_left(inside, 18, 12).centre(), ui::colours::gold);
    pen.paragraph(inside, spans, style);
    pen.painter().set_opacity(1);
}

void draw_mark_flag(platform::Painter& painter, Vec2 centre, ui::Colour colour) {
    painter.rect({centre.x - 7, centre.y - 9, 2.5F, 18}, colour);
    painter.polygon({centre + Vec2{-4.5F, -9}, centre + Vec2{9, -4}, centre + Vec2{-4.5F, 1.5F}}, colour);
}

} // namespace ib::client
