#include "client/screens/campaign/ending_screen.hpp"

#include "base/core/random.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/best_times.hpp"
#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds salute_interval = 0.55F;
constexpr Seconds salute_flight = 1.3F;
constexpr Seconds salute_bloom = 1.6F;
constexpr int salute_rounds = 60;

/// One missile, `age` after its launch: it bends up the side of the screen, and bursts.
void draw_salute_round(Pen& pen, int round, Seconds age) {
    Random random(round);
    const Vec2 size = pen.screen().size();
    const float side = round % 2 == 0 ? -1.0F : 1.0F;
    const Vec2 from{size.x * (0.5F + side * 0.2F), size.y + 10};
    const Vec2 bend{size.x * (0.5F + side * 0.62F), size.y * 0.7F};
    const float across = random.between(0.27F, 0.43F);
    const Vec2 to{size.x * (0.5F + side * across), size.y * random.between(0.12F, 0.5F)};
    const Colour colour = std::array{colours::accent, colours::gold, colours::danger}[round % 3];
    const float bloom = std::max(age - salute_flight, 0.0F) / salute_bloom;

    constexpr int steps = 32;
    std::vector<platform::StrokePoint> trail;
    for (int step = 0; step <= steps; ++step) {
        const float newness = static_cast<float>(step) / steps;
        const float along = newness * std::min(age / salute_flight, 1.0F);
        trail.push_back({mix(mix(from, bend, along), mix(bend, to, along), along), mix(10, 2.5F, newness),
                         faded(colours::text, 0.55F * newness * newness * (1 - eased(bloom, 1))), 3});
    }
    pen.painter().stroke(trail);
    if (bloom == 0) {
        pen.painter().disc(trail.back().at, 7, colour, 12);
        return;
    }
    for (int spark = 0; spark < 40; ++spark) {
        const Vec2 way = direction(static_cast<float>(spark) * 9) * random.between(45, 115);
        const auto place = [&](float time) { return to + way * eased(time, 1) + Vec2{0, 40 * time * time}; };
        pen.painter().line(place(bloom * 0.6F), place(bloom), 2.5F, faded(colour, 1 - bloom));
    }
}

} // namespace

void EndingScreen::came_to_top() {
    sound().choose_music("title");
    sound().play("unlock");
}

void EndingScreen::show(Gui& gui) {
    const Words& words = data().words;
    const Campaign& campaign = data().campaign;
    Pen& pen = gui.pen();
    backdrop(pen, colours::gold);
    for (int round = 0; round < salute_rounds; ++round) {
        const Seconds age = gui.age() - static_cast<float>(round) * salute_interval;
        if (age >= 0 && age < salute_flight + salute_bloom) {
            draw_salute_round(pen, round, age);
            gui.keep_moving();
        }
    }

    Rect column = padded(pen.page(), 160);
    const Rect last_row = cut_bottom(column, 52, space::large);
    const Rect record = cut_bottom(column, 84, space::medium);
    const std::string usual = words(data().is_games_own_list() ? "ending.story" : "custom.ending");
    const std::array story{Span{campaign.ending.empty() ? usual : words.level_text(campaign.ending)}};
    const TextStyle style = type::body.sized(19).centred().elided();
    constexpr float title_height = 60;
    // The logo gives way to a long story.
    const float spare =
        column.height - title_height - 2 * space::small - pen.measure(story, column.width, style).y - 1;

    pen.painter().set_opacity(gui.entrance(0, 0.6F));
    pen.painter().icon("ui/logo", cut_top(column, std::clamp(spare, 48.0F, 196.0F), space::small));
    pen.text(cut_top(column, title_height, space::small),
             campaign.ending_title.empty() ? words("ending.title") : words.level_text(campaign.ending_title),
             type::banner.in(colours::gold).centred().elided());
    pen.painter().set_opacity(gui.entrance(0.4F, 0.6F));
    show_record(pen, record);
    pen.paragraph(column, story, style);
    if (button(gui, padded(last_row, 200), words("ending.leave"), {.primary = true}) || gui.input().back) {
        close();
    }
}

void EndingScreen::show_record(Pen& pen, Rect row) const {
    const Words& words = data().words;
    const CampaignStanding standing =
        standing_over({career_.records(), chosen_category()}, data().campaign.levels);
    pen.panel(row);
    row = padded(row, space::large, 14);
    const auto figure = [&](float width, const std::string& caption) {
        Rect cell = cut_left(row, width);
        pen.text(cut_top(cell, 20), caption, type::caption);
        return cell;
    };
    pen.text(figure(210, category_text(chosen_category(), words)),
             fmt::format("{} / {}", standing.won, standing.levels), type::figure.sized(24));
    pen.text(figure(210, words(standing.earlier ? "earlier.sum" : "ending.time")), clock_text(standing.time),
             type::figure.sized(24));
    draw_medal_counts(pen, figure(row.width, words("ending.medals")), standing);
}

} // namespace ib::client
