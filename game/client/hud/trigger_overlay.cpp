#include "client/hud/trigger_overlay.hpp"

#include "client/hud/phrases.hpp"

#include <fmt/format.h>

#include <numeric>

namespace ib::client {
namespace {

constexpr std::size_t most_listed = 14;
constexpr ui::Colour waiting_ink = platform::rgb(0xe58bff);

std::string label_of(const sim::World& world, std::size_t trigger) {
    const std::optional<Cue> name = world.script.triggers[trigger].name;
    return name ? world.level.names.cues[index_of(*name)] : fmt::format("#{}", trigger + 1);
}

void draw_chip(ui::Pen& pen, Vec2 corner, std::string_view text, ui::Colour ink) {
    const ui::TextStyle style = ui::type::label.sized(12).in(ink).centred().elided();
    const ui::Rect chip{corner.x, corner.y, std::min(pen.width(text, style), 160.0F) + 10, 18};
    if (pen.screen().encloses(chip)) {
        pen.painter().rounded_rect(chip, 4, faded(ui::colours::night, 0.85F));
        pen.text(chip, text, style);
    }
}

void draw_areas(ui::Pen& pen, const view::Camera& camera, const sim::World& world) {
    const auto on_screen = [&](Tile corner) { return camera.to_screen(corner_of(corner)) / pen.scale(); };
    for (std::size_t index = 0; index < world.level.triggers.size(); ++index) {
        const ui::Colour ink = world.story.triggers[index].fired.times > 0 ? ui::colours::good : waiting_ink;
        for_each_test(world.script.triggers[index].when, [&](const Condition& test) {
            if (const auto* enter = test.as<when::Enter>()) {
                const ui::Rect area =
                    ui::Rect::between(on_screen(enter->area.first), on_screen(enter->area.last + Tile{1, 1}));
                pen.painter().rect(area, faded(ink, 0.12F));
                pen.painter().rounded_outline(area, 3, 1.5F, ink);
                draw_chip(pen, area.top_left() + Vec2{3, 3}, label_of(world, index), ink);
            }
        });
    }
}

void draw_tags(ui::Pen& pen, const view::Camera& camera, const sim::World& world) {
    const auto label = [&](const auto& things, auto tag_of) {
        for (const auto& thing : things) {
            const std::size_t tag = index_of(std::invoke(tag_of, thing));
            if (tag > 0 && tag < world.level.names.tags.size()) { // a gate's has no name
                draw_chip(pen, camera.to_screen(thing.position + Vec2{0.5F, -0.7F}) / pen.scale(),
                          world.level.names.tags[tag], ui::colours::gold);
            }
        }
    };
    label(world.tanks, &sim::Tank::tag);
    label(world.props, &sim::Prop::tag);
    label(world.pickups, &sim::Pickup::tag);
    label(world.switches, &sim::Switch::tag);
}

/// The latest to fire come first, and then those that wait, in the file's order.
void draw_list(ui::Pen& pen, const ui::Words& words, const sim::World& world) {
    const auto fired = [&](std::size_t index) { return world.story.triggers[index].fired; };
    std::vector<std::size_t> order(world.level.triggers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(-fired(index).last, index); });
    const auto count =
        std::ranges::count_if(order, [&](std::size_t index) { return fired(index).times > 0; });
    const std::string heading = words(
        "debug.triggers", {{"fired", static_cast<int>(count)}, {"all", static_cast<int>(order.size())}});
    order.resize(std::min(order.size(), most_listed));

    constexpr float row_height = 17;
    constexpr float width = 224;
    const ui::TextStyle style = ui::type::figure.sized(12).elided();
    ui::Rect box{pen.screen().right() - width - ui::space::small, 76, width,
                 row_height * static_cast<float>(order.size() + 1) + 12};
    pen.panel(box, 0.8F);
    box = ui::padded(box, 10, 6);
    pen.text(ui::cut_top(box, row_height), heading, style);
    for (const std::size_t index : order) {
        const auto [times, last] = fired(index);
        const ui::TextStyle inked = style.in(times > 0 ? ui::colours::good : waiting_ink);
        const std::string time =
            times == 0 ? "" : (times > 1 ? fmt::format("{}×  ", times) : "") + clock_text(last);
        ui::Rect row = ui::cut_top(box, row_height);
        pen.text(ui::cut_right(row, 96), time, inked.flush_right());
        pen.text(row, label_of(world, index), inked);
    }
}

} // namespace

void draw_triggers(ui::Pen& pen, const ui::Words& words, const view::Camera& camera,
                   const sim::World& world) {
    if (!world.level.triggers.empty()) {
        draw_areas(pen, camera, world);
        draw_tags(pen, camera, world);
        draw_list(pen, words, world);
    }
}

} // namespace ib::client
