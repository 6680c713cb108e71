#include "client/screens/puzzles/puzzle_hud.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/status_panels.hpp"
#include "rules/sim/battle/puzzles.hpp"

namespace ib::client {

using namespace ui;

namespace {

/// Gold once it is earned. Before that it is pale while par has a shot left or in the air, and then dark.
Colour par_star_colour(const sim::World& world, int shots_to_spare) {
    if (shots_to_spare >= 0 && world.outcome == Outcome::won) {
        return colours::gold;
    }
    const auto is_ours = [](const auto& round) { return round.origin.team != Team::enemy; };
    const bool flying =
        std::ranges::any_of(world.missiles, is_ours) || std::ranges::any_of(world.shells, is_ours);
    return shots_to_spare > 0 || (shots_to_spare == 0 && flying) ? colours::muted : colours::track;
}

void draw_par(Pen& pen, const Words& words, const sim::World& world, Rect& strip, const TankPlaces& under) {
    const int shots = sim::shots_fired(world);
    const int par = world.level.puzzle.value().par;
    const float cell_width = std::max(58.0F, pen.width(words("puzzle.shots"), type::caption) + space::medium);
    const Rect box = cut_right(strip, 60 + 2 * cell_width, space::small);
    hud_panel(pen, box, under);
    Rect inside = padded(box, space::medium, 6);
    pen.painter().icon("ui/star", Rect::around(cut_right(inside, 28).centre(), {28, 28}), 0,
                       par_star_colour(world, par - shots));
    for (int column = 0; const auto& [key, count] : {std::pair{"puzzle.shots", shots}, {"puzzle.par", par}}) {
        Rect cell = column_of(inside, column++, 2);
        pen.text(cut_top(cell, 18), words(key), type::caption);
        pen.text(cell, std::to_string(count), type::figure.in(count > par ? colours::danger : colours::text));
    }
}

} // namespace

void draw_puzzle_heading(Pen& pen, const Prompts& prompts, const LiveBattle& battle, std::string_view remark,
                         Rect strip, const TankPlaces& under) {
    const Words& words = prompts.words;
    cut_left(strip, draw_objective(pen, words, battle.picture().captions, battle.frame(), strip, under).width,
             space::small);
    draw_par(pen, words, battle.match().world(), strip, under);
    if (remark.empty()) {
        return;
    }
    const std::vector<Span> spans = prompts.spans(remark);
    const float room = strip.width - 2 * space::medium;
    TextStyle style = type::body.centred().elided();
    while (style.size > 13 && pen.measure(spans, room, style).y > strip.height - space::tight) {
        style.size -= 1;
    }
    Vec2 size = pen.measure(spans, room, style);
    size.y = std::min(size.y, strip.height);
    const Rect box = Rect::around(strip.centre(), {size.x + 2 * space::medium, strip.height});
    hud_panel(pen, box, under);
    pen.painter().rounded_outline(box, space::corner, 1.5F, colours::gold);
    pen.paragraph(Rect::around(box.centre(), size), spans, style);
}

void draw_puzzle_rack(Pen& pen, const Words& words, const LiveBattle& battle, Rect& strip,
                      const TankPlaces& under) {
    constexpr float pitch = 34;
    constexpr int most_marks = 4;
    const sim::Tank& tank = battle.own_tank();
    for (const auto& [key, mount] : {std::pair{"kit.missile", &tank.launcher},
                                     {"editor_key.shells", &tank.gun},
                                     {"kit.mines", &tank.mines},
                                     {"kit.flares", &tank.flares},
                                     {"puzzle.special", &tank.special}}) {
        if (mount->weapon == nullptr) {
            continue;
        }
        const std::string caption = words(key);
        const int marks =
            mount == &tank.launcher && mount->weapon->magazine <= most_marks ? mount->weapon->magazine : 0;
        const float width =
            std::max(pen.width(caption, type::caption), static_cast<float>(marks) * pitch - 5);
        const Rect box = cut_left(strip, width + 2 * space::medium, space::small);
        hud_panel(pen, box, under);
        Rect inside = padded(box, space::medium, 7);
        pen.text(cut_top(inside, 18, 2), caption, type::caption);
        for (int mark = 0; mark < marks; ++mark) {
            draw_missile_mark(pen.painter(), cut_left(inside, pitch),
                              mark < mount->rounds ? colours::text : colours::track);
        }
        if (marks == 0) {
            pen.text(inside, std::to_string(mount->rounds), type::figure);
        }
    }
}

void draw_chocks(Pen& pen, const LiveBattle& battle) {
    const sim::Tank& tank = battle.own_tank();
    if (tank.mobile() || !tank.alive()) {
        return;
    }
    const view::Camera& camera = battle.picture().view().camera();
    const Vec2 centre = camera.to_screen(tank.position) / pen.scale();
    const float tile = camera.pixels_per_tile() / pen.scale();
    const float radius = (tank.radius() + 0.36F) * tile;
    for (const Degrees corner : {45.0F, 135.0F, 225.0F, 315.0F}) {
        pen.painter().arc(centre, radius, corner - 20, 40, 0.2F * tile, colours::night);
        pen.painter().arc(centre, radius, corner - 17, 34, 0.12F * tile, colours::gold);
    }
}

} // namespace ib::client
