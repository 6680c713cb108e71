#include "client/screens/join/key_legend.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr int legend_rows = 5;
constexpr float small_cap = 20;
constexpr float wide_cap = 96;
constexpr TextStyle legend_style = type::note.sized(14).elided();

/// An arrow key is drawn as its arrow, since its name is long.
void draw_action_cap(Pen& pen, Rect& row, const Prompts& prompts, Action action, std::optional<Colour> lit) {
    constexpr auto arrows = name_list("Right", "Down", "Left", "Up");
    const std::optional<platform::Control> key = prompts.controls.slots(action).front();
    const auto* arrow = std::ranges::find(arrows, key ? platform::control_name(*key) : "");
    const Vec2 middle{row.x + small_cap / 2, row.centre().y};
    draw_legend_cap(pen, row, arrow != arrows.end() ? "" : (key ? label_of(*key, prompts.words) : "–"),
                    small_cap, lit);
    if (arrow != arrows.end()) {
        pen.chevron(middle, 90 * static_cast<float>(arrow - arrows.begin()),
                    lit ? colours::night : colours::text, 4.5F);
    }
}

void draw_cluster_legend(Pen& pen, Rect area, const Prompts& prompts, const platform::Input& input,
                         Colour colour) {
    constexpr std::size_t ways = 4;
    const auto cap = [&](Rect& row, Action action) {
        draw_action_cap(pen, row, prompts, action,
                        prompts.controls.held(input, action) ? std::optional(colour) : std::nullopt);
    };
    Rect first = row_of(area, 0, legend_rows, 2);
    for (const Action way : std::span(career::cluster_actions).first(ways)) {
        cap(first, way);
        cut_left(first, -3); // closer than the gap before a word
    }
    pen.text(padded(first, 3), prompts.words("legend.drive"), legend_style);
    for (int index = 0; const Action action : std::span(career::cluster_actions).subspan(ways)) {
        Rect cell = column_of(row_of(area, 1 + index % 4, legend_rows, 2), index / 4, 2);
        cell = index++ < 4 ? Rect{cell.x, cell.y, cell.width + 8, cell.height}
                           : Rect{cell.x + 10, cell.y, cell.width - 10, cell.height};
        cap(cell, action);
        pen.text(cell, prompts.words(fmt::format("legend.{}", name_of(action))), legend_style);
    }
}

} // namespace

void draw_legend_cap(Pen& pen, Rect& row, const std::string& text, float width, std::optional<Colour> lit) {
    const TextStyle style = type::label.sized(12).in(lit ? colours::night : colours::text).centred().elided();
    const float wanted = std::min(pen.width(text, style) + 8, row.width / 2);
    const Rect cap = cut_left(row, std::max(width, wanted), 6);
    pen.painter().rounded_rect(cap, 4, lit.value_or(colours::track));
    pen.text(cap, text, style);
}

void draw_key_legend(Pen& pen, Rect area, const Prompts& prompts, const platform::Input& input,
                     Colour colour) {
    if (prompts.controls.is_cluster()) {
        draw_cluster_legend(pen, area, prompts, input, colour);
        return;
    }
    for (int index = 0; const std::string_view blank : name_list("drive", "aim", "fire", "missile", "lock")) {
        std::string keys;
        for (const Span& span : prompts.spans(fmt::format("{{{}}}", blank))) {
            keys += (keys.empty() ? "" : " ") + span.text;
        }
        const std::optional<Action> action = from_name<Action>(blank);
        Rect row = row_of(area, index++, legend_rows, 2);
        draw_legend_cap(pen, row, keys, wide_cap,
                        action && prompts.controls.held(input, *action) ? std::optional(colour)
                                                                        : std::nullopt);
        pen.text(row, prompts.words(fmt::format("legend.{}", blank)), legend_style);
    }
}

} // namespace ib::client
