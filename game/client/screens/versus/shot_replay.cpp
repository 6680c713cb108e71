#include "client/screens/versus/shot_replay.hpp"

#include "client/hud/phrases.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

// In ticks from the strike, and shares of the true speed.
constexpr float slows_from = -16;
constexpr float recovers_by = 14;
constexpr float slowest_pace = 0.3F;
constexpr float closes_in_from = -30;

constexpr float bar_height = 72;

} // namespace

ShotReplay::ShotReplay(std::deque<Frame> frames, BattlePicture& picture)
    : frames_(std::move(frames)), shot_(deciding_shot_in(frames_)), picture_(picture), next_(shot_.first) {
    picture_.restart({});
    picture_.advance(frames_[next_++]);
}

float ShotReplay::pace() const {
    const float from_strike = static_cast<float>(next_) - static_cast<float>(shot_.strike);
    const float away = from_strike / (from_strike < 0 ? slows_from : recovers_by);
    return mix(slowest_pace, 1, std::min(away * away, 1.0F));
}

void ShotReplay::run(Seconds elapsed, audio::Soundscape& sound) {
    age_ += elapsed;
    since_strike_ += next_ > shot_.strike ? elapsed : 0;
    view::BattleView& view = picture_.view();
    for (Ticks due = clock_.advance(elapsed, pace()); due > 0 && !over(); --due) {
        const Frame& frame = frames_[next_];
        if (shot_.victim && static_cast<float>(next_) >= static_cast<float>(shot_.strike) + closes_in_from) {
            view.present_boss(frame.player(*shot_.victim).id, 1); // the same close-up serves for any tank
        }
        picture_.advance(frame);
        // Its warnings and its verdict have been heard once, and are over.
        Frame heard = frame;
        std::erase_if(heard.events, [](const Event& event) {
            return event.kind == EventKind::battle_won || event.kind == EventKind::battle_lost;
        });
        const Rect seen = view.camera().visible();
        sound.hear(heard, {seen.centre(), seen.width, {true, true, true, true}});
        ++next_;
    }
}

void ShotReplay::draw_bars(Pen& pen, const Words& words, const ScoreMarks& marks) const {
    const float shown = bar_height * eased(age_, 0.25F);
    const Rect screen = pen.screen();
    const Rect top{0, shown - bar_height, screen.width, bar_height};
    const Rect bottom{0, screen.height - shown, screen.width, bar_height};
    pen.painter().rect(top, colours::night);
    pen.painter().rect(bottom, colours::night);

    Rect head = Rect::around(top.centre(), {page_size.x - 2 * space::medium, space::row});
    Rect sign = cut_left(head, 200);
    cut_right(head, 200);
    pen.painter().disc(cut_left(sign, 14, space::small).centre(), 6, colours::danger);
    pen.text(sign, words("versus.deciding_shot"), type::caption.sized(15).in(colours::text));
    draw_deed(pen, head, words, marks);
    marks.strip(Rect::around(bottom.centre(), {page_size.x, 48}), frames_[shot_.strike].round->winner,
                eased(since_strike_, 0.6F));
}

void ShotReplay::draw_deed(Pen& pen, Rect row, const Words& words, const ScoreMarks& marks) const {
    constexpr float side = 36;
    std::string deed = words(fmt::format("versus.by_{}", name_of(shot_.means)));
    if (shot_.trick) {
        deed = trick_text(*shot_.trick, words) + (shot_.turned > 0 ? " " + angle_text(shot_.turned) : "");
    }
    const TextStyle style = type::heading.in(shot_.trick ? colours::gold : colours::text).centred();
    const Rect middle = Rect::around(row.centre(), {pen.width(deed, style) + 2 * space::medium, row.height});
    pen.text(middle, deed, style);
    const auto mark = [&](std::optional<Seat> seat, float edge, float outwards) {
        if (seat) {
            pen.chevron({edge + outwards * 4, row.centre().y}, 0, colours::muted, 7);
            marks.badge(Rect::around({edge + outwards * (side / 2 + 22), row.centre().y}, {side, side}),
                        *seat);
        }
    };
    mark(shot_.shooter, middle.x, -1);
    mark(shot_.victim, middle.right(), 1);
}

} // namespace ib::client
