#include "client/screens/campaign/payout_panel.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/prizes.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds first_star_lands = 0.85F;
constexpr Seconds between_stars = 0.38F;
constexpr Seconds star_fall_time = 0.22F;
constexpr Seconds star_burst_time = 0.7F;
constexpr int star_chimes = 3;

void draw_star_burst(platform::Painter& painter, Vec2 at, float size, float progress) {
    constexpr int rays = 10;
    const Colour colour = faded(colours::gold, 1 - progress);
    painter.ring(at, size * mix(0.4F, 0.95F, progress), 4 * (1 - progress), colour);
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = direction(360.0F * static_cast<float>(ray) / rays - 90);
        const float reach = size * (ray % 2 == 0 ? 1.25F : 1.0F);
        painter.line(at + way * (reach * mix(0.4F, 1, progress)), at + way * (reach * mix(0.7F, 1, progress)),
                     3, colour);
    }
}

} // namespace

PayoutPanel::PayoutPanel(const to::Result& result, const career::Track& track)
    : payout_(result.payout), catch_phrase_(result.catch_phrase) {
    const std::vector<Challenge>& challenges = result.level->challenges;
    if (challenges.empty() || result.last_frame.outcome != Outcome::won) {
        return;
    }
    const auto times = medal_times(result.level->medals);
    if (!times.empty() && payout_.bar < results::Bar::modified) {
        medal_time_ = times.back().second;
        const bool had = payout_.before.medal != career::Medal::none;
        const bool met = result.verdict.medal != career::Medal::none;
        rows_.push_back({"", met, had, met && !had});
    }
    const bool forfeit = payout_.bar >= results::Bar::assisted && payout_.bar != results::Bar::unofficial;
    for (std::size_t index = 0; index < challenges.size(); ++index) {
        const ChallengeState& state = result.last_frame.challenges[index];
        const bool had = payout_.before.challenges[index];
        rows_.push_back({challenges[index].text, state.status == ChallengeState::Status::met && !forfeit, had,
                         payout_.after.challenges[index] && !had, state, 0, forfeit && !had});
    }
    for (Seconds lands = first_star_lands; Row & row : rows_) {
        row.lands = lands;
        lands += row.met ? between_stars : 0;
    }
    const auto next = std::ranges::upper_bound(track, payout_.stars_before, {}, &career::Prize::stars);
    prize_ = next != track.end() ? std::optional(*next) : std::nullopt;
    last_prize_ = next != track.begin() ? std::prev(next)->stars : 0;
}

std::string PayoutPanel::take_sound(Seconds age) {
    while (sounded_ < rows_.size() && age >= rows_[sounded_].lands) {
        if (rows_[sounded_++].paid) {
            return fmt::format("star_{}", std::min(++chimes_, star_chimes));
        }
    }
    return "";
}

void PayoutPanel::show_stars(Gui& gui, Rect area) const {
    constexpr float size = 56;
    platform::Painter& painter = gui.painter();
    const platform::Sprite& star = painter.atlas().sprite("ui/star", size * gui.pen().scale());
    const float first = area.centre().x - (size + 12) * static_cast<float>(rows_.size() - 1) / 2;
    for (std::size_t index = 0; index < rows_.size() && payout_.bar < results::Bar::modified; ++index) {
        const Row& row = rows_[index];
        const Vec2 at{first + (size + 12) * static_cast<float>(index), area.centre().y};
        painter.sprite(star, at, {size, size}, 0, row.had ? colours::gold : colours::track);
        if (!row.paid) {
            continue;
        }
        const float fallen = gui.entrance(row.lands - star_fall_time, star_fall_time);
        const float burst = gui.entrance(row.lands - 0.08F, star_burst_time);
        painter.disc(at, size * 0.3F, faded(colours::gold, 0.3F * burst), size * 0.6F);
        if (burst > 0 && burst < 1) {
            draw_star_burst(painter, at, size, burst);
        }
        painter.sprite(star, at, Vec2{size, size} * mix(2.4F, 1, fallen), -70 * (1 - fallen),
                       faded(mix(platform::white, colours::gold, burst), fallen));
    }
}

void PayoutPanel::show(Gui& gui, const Words& words, Rect area) const {
    show_track(gui, words, cut_bottom(area, 56, space::small));
    const int count = std::max(static_cast<int>(rows_.size()), 3);
    for (int index = 0; const Row& row : rows_) {
        show_row(gui, words, row_of(area, index++, count, 6), row);
    }
}

void PayoutPanel::show_row(Gui& gui, const Words& words, Rect area, const Row& row) const {
    Pen& pen = gui.pen();
    const float lit = row.met ? gui.entrance(row.lands - 0.05F, 0.3F) : 0;
    pen.painter().rounded_rect(area, 8,
                               faded(mix(colours::night, colours::gold, row.paid ? 0.22F * lit : 0), 0.6F));
    area = padded(area, 12);
    pen.painter().icon("ui/star", Rect::around(cut_left(area, 24, 10).centre(), {24, 24}), 0,
                       mix(colours::track, colours::gold, row.had ? 1 : (row.paid ? lit : 0)));
    const Rect end = cut_right(area, !row.forfeit && (row.met || row.state.total == 0) ? 24 : 56, 6);
    if (row.forfeit) {
        pen.text(end, words("stars.unpaid"), type::note.sized(14).flush_right());
    } else if (row.met) {
        draw_check_mark(pen.painter(), end.centre(), faded(colours::good, lit), 7);
    } else if (row.state.done < row.state.total) {
        pen.text(end, fmt::format("{}/{}", row.state.done, row.state.total),
                 type::figure.sized(14).in(colours::muted).flush_right());
    }
    const std::vector<Span> text{{row.text.empty()
                                      ? words("stars.medal", {{"time", whole_clock_text(medal_time_)}})
                                      : on_one_line(words.level_text(row.text))}};
    const TextStyle style = type::body.sized(15).in(mix(colours::muted, colours::text, lit)).elided();
    pen.middle_paragraph(area, text, style);
}

void PayoutPanel::show_track(Gui& gui, const Words& words, Rect area) const {
    Pen& pen = gui.pen();
    area = padded(area, 2, 6);
    if (payout_.bar >= results::Bar::assisted) {
        const std::vector<Span> reason{{words(catch_phrase_.empty() ? "stars.unofficial" : catch_phrase_)}};
        const TextStyle style =
            type::note.centred().in(payout_.bar == results::Bar::unofficial ? colours::muted : colours::gold);
        pen.paragraph(middle_strip(area, pen.measure(reason, area.width, style).y), reason, style);
        return;
    }
    auto stars = static_cast<float>(payout_.stars_before);
    for (const Row& row : rows_) {
        stars += row.paid ? gui.entrance(row.lands, 0.3F) : 0;
    }
    const auto counted = static_cast<int>(std::lround(stars));
    Rect line = cut_top(area, 26, 6);
    pen.painter().icon("ui/star", Rect::around(cut_left(line, 22, 6).centre(), {22, 22}), 0, colours::gold);
    const TextStyle figure = type::figure.sized(20).in(colours::gold);
    pen.text(cut_left(line, pen.width(std::to_string(payout_.stars_after), figure), 12),
             std::to_string(counted), figure);
    if (!prize_) {
        pen.text(line, words("stars.all_open"), type::note.flush_right());
        return;
    }
    const bool opened = counted >= prize_->stars;
    pen.text(line,
             words(fmt::format("stars.{}_{}", opened ? "opened" : "next", name_of(prize_->kind)),
                   {{"name", prize_title(*prize_, words)}, {"count", prize_->stars - counted}}),
             (opened ? type::label.sized(16).in(colours::gold) : type::note).flush_right().elided());
    const float share =
        (stars - static_cast<float>(last_prize_)) / static_cast<float>(prize_->stars - last_prize_);
    pen.meter(cut_top(area, 10), std::min(share, 1.0F), colours::gold);
}

} // namespace ib::client
