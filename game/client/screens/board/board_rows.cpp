#include "client/screens/board/board_rows.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/board_phrases.hpp"
#include "client/panels/page.hpp"
#include "client/panels/replay_facts.hpp"

namespace ib::client {

using namespace ui;

namespace {

/// The first three on discs of gold, silver and bronze.
void draw_rank(Pen& pen, Rect cell, int rank, Colour ink) {
    constexpr std::array metals{colours::gold, platform::rgb(0xcfd8e6), platform::rgb(0xdd9a62)};
    const bool on_podium = rank <= std::ssize(metals);
    if (on_podium) {
        pen.painter().disc(cell.centre(), 12, metals[rank - 1]);
    }
    pen.text(cell, std::to_string(rank),
             type::figure.sized(rank < 1000 ? 15 : 12).centred().in(on_podium ? colours::night : ink));
}

void draw_pause_sign(platform::Painter& painter, Vec2 at) {
    for (const float side : {-3.0F, 3.0F}) {
        painter.rounded_rect(Rect::around(at + Vec2{side, 0}, {3.5F, 11}), 1, colours::gold);
    }
}

} // namespace

bool is_by(const board::Run& run, const std::string& player) {
    return !player.empty() && run.summary->player == player;
}

std::optional<int> rank_held_by(const std::string& player, const board::Category& category) {
    const auto best =
        std::ranges::find_if(category.runs, [&](const auto& run) { return is_by(run, player); });
    return best != category.runs.end() ? std::optional(best->rank) : std::nullopt;
}

bool category_row(Gui& gui, const Words& words, Rect box, const board::Category& category,
                  const std::string& player, bool chosen) {
    Pen& pen = gui.pen();
    const Touch touch = tile_face(gui, box, chosen);
    box = padded(box, 12, 6);
    Rect upper = cut_top(box, box.height * 0.55F);
    if (category.unshared) {
        pen.painter().disc(cut_right(box, 8, 6).centre(), 4, colours::gold);
    }
    if (!category.runs.empty()) {
        const auto count = static_cast<int>(category.runs.size());
        const std::optional<int> rank = rank_held_by(player, category);
        const std::string standing = rank ? words("board.place", {{"rank", *rank}, {"all", count}})
                                          : words("board.runs", {{"count", count}});
        const TextStyle style = type::label.sized(13).in(rank ? colours::accent : colours::muted);
        pen.text(cut_right(upper, pen.width(standing, style) + 1, space::small), standing, style);
    }
    pen.text(
        upper, category_title(category, words),
        type::label.sized(16).elided().in(category.runs.empty() && !chosen ? colours::muted : colours::text));
    pen.text(box, category_terms(category, words),
             type::note.sized(13).elided().in(chosen ? colours::text : colours::muted));
    return touch.activated;
}

RunTouch run_row(Gui& gui, const Words& words, Rect box, const board::Run& run, bool is_own) {
    Pen& pen = gui.pen();
    const Rect watch = cut_right(box, box.height + 4, space::tight);
    RunTouch touch{.race = gui.touch(box)};
    plate(gui, box, touch.race);
    if (is_own) {
        pen.painter().rounded_rect(box, 8, faded(colours::accent, 0.14F));
    }
    Rect inside = padded(box, 6);
    draw_rank(pen, cut_left(inside, 32, 6), run.rank, colours::muted);

    const Rect pill = padded(cut_right(inside, 72, 10), 0, 6);
    pen.painter().rounded_rect(pill, 6, mix(colours::track, colours::accent, touch.race.glow));
    pen.text(padded(pill, 3), words("board.race"),
             type::label.sized(14).centred().in(mix(colours::text, colours::night, touch.race.glow)));

    const std::string result = result_text(*run.summary);
    const TextStyle figure = type::figure.sized(17).in(is_own ? colours::accent : colours::text);
    pen.text(cut_right(inside, pen.width(result, figure) + 1, 6), result, figure);
    if (run.summary->pauses > 0) {
        draw_pause_sign(pen.painter(), cut_right(inside, 12, 6).centre());
    }
    const Colour others = run.summary->player.empty() ? colours::muted : colours::text;
    pen.text(inside, player_text(*run.summary, words),
             (is_own ? type::label.sized(17).in(colours::accent) : type::body.in(others)).elided());

    touch.watch = gui.touch(watch);
    button_face(gui, watch, touch.watch);
    const Vec2 sign = watch.centre();
    pen.painter().polygon({sign + Vec2{-5, -7}, sign + Vec2{7, 0}, sign + Vec2{-5, 7}},
                          mix(colours::muted, colours::night, touch.watch.glow));
    return touch;
}

void draw_refused_row(Pen& pen, const Words& words, Rect box, const std::string& name,
                      const board::Refusal& why) {
    using enum board::Refusal::Kind;
    const bool is_false = why.kind == differs || why.kind == false_picture || why.kind == unrunnable;
    pen.painter().rounded_rect(box, 8, colours::raised);
    box = padded(box, space::medium, 5);
    pen.painter().disc(cut_left(box, 10, 12).centre(), 5, is_false ? colours::danger : colours::faint);
    pen.text(cut_top(box, box.height / 2), name, type::label.sized(16).elided());
    pen.text(box, refusal_text(why, words),
             type::note.sized(14).elided().in(is_false ? colours::danger : colours::muted));
}

} // namespace ib::client
