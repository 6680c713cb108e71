#include "client/panels/page.hpp"

#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

void slide_in(Gui& gui) {
    const float arrived = gui.entrance();
    gui.pen().resume({0, 14 * (1 - arrived)});
    gui.painter().set_opacity(arrived);
}

/// The game's emblem: a missile's trail, bending across the whole screen.
void draw_trail(platform::Painter& painter, Rect screen, Colour colour, float height) {
    constexpr int steps = 48;
    const Vec2 from{-20, screen.height * (0.6F + height)};
    const Vec2 bend{screen.width * 0.45F, -screen.height * (0.55F - height)};
    const Vec2 to{screen.width + 20, screen.height * (0.25F + height)};
    std::vector<platform::StrokePoint> points;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        const float width = mix(70, 3, along);
        points.push_back({mix(mix(from, bend, along), mix(bend, to, along), along), width,
                          faded(colour, mix(0.015F, 0.13F, along * along)), width * 0.6F});
    }
    painter.stroke(points);
}

} // namespace

void backdrop(Pen& pen, Colour glow) {
    const Rect screen = pen.screen();
    pen.painter().set_blend(platform::Blend::opaque);
    pen.painter().gradient(screen, mix(colours::night, glow, 0.11F), colours::night);
    pen.painter().set_blend(platform::Blend::normal);
    draw_trail(pen.painter(), screen, glow, 0.1F);
    draw_trail(pen.painter(), screen, glow, 0.55F);
}

Page page(Gui& gui, std::string_view title, Colour glow) {
    backdrop(gui.pen(), glow);
    slide_in(gui);
    Page parts{.body = gui.pen().page()};
    parts.header = cut_top(parts.body, space::row, space::medium);
    parts.footer = cut_bottom(parts.body, space::row, space::medium);
    gui.painter().polygon({{parts.header.x + 6, parts.header.y + 9},
                           {parts.header.x + 13, parts.header.y + 9},
                           {parts.header.x + 7, parts.header.bottom() - 9},
                           {parts.header.x, parts.header.bottom() - 9}},
                          glow);
    cut_left(parts.header, space::large);
    // A campaign's title is its maker's, and may be of any length.
    const float width = std::clamp(gui.pen().width(title, type::heading) + 1, 236.0F, 340.0F);
    gui.pen().text(cut_left(parts.header, width, space::medium), title, type::heading.elided());
    return parts;
}

bool page_footer(Gui& gui, const Prompts& prompts, Rect footer, std::string_view help, Colour help_colour) {
    const bool clicked = button(gui, cut_left(footer, 160, space::large), prompts.words("menu.back"),
                                {.align = Align::left, .detail = prompts.cap("{back}"), .sound = "back"});
    gui.pen().middle_paragraph(footer, prompts.spans(help), type::note.in(help_colour));
    if (gui.input().back) {
        gui.cue("back");
    }
    return clicked || gui.input().back;
}

Rect dialogue(Gui& gui, Vec2 size) {
    const Rect box = Rect::around(gui.pen().screen().centre(), size);
    gui.painter().rect(gui.pen().screen(), faded(colours::night, 0.58F * gui.entrance()));
    slide_in(gui);
    gui.painter().rounded_rect(box.moved({0, 8}), space::corner, faded(platform::black, 0.45F), 36);
    gui.pen().panel(box);
    return box.inset(28);
}

Touch tile_face(Gui& gui, Rect box, bool lit, bool takes_nudges) {
    constexpr float corner = 6;
    const Touch touch = gui.touch(box, takes_nudges);
    gui.painter().rounded_rect(box, corner,
                               mix(colours::raised, colours::accent, (lit ? 0.3F : 0) + 0.12F * touch.glow));
    if (lit || touch.glow > 0) {
        gui.painter().rounded_outline(
            box, corner, 1.5F,
            mix(faded(colours::accent, lit ? 1 : touch.glow), colours::text, lit ? touch.glow : 0));
    }
    if (touch.activated) {
        gui.cue("toggle");
    }
    return touch;
}

int pages_for(std::size_t entries, std::size_t to_a_page) {
    return std::max(1, static_cast<int>((entries + to_a_page - 1) / to_a_page));
}

bool pager(ui::Gui& gui, ui::Rect box, int& page, int pages) {
    std::vector<std::string> numbers(pages);
    for (int index = 0; index < pages; ++index) {
        numbers[index] = fmt::format("{} / {}", index + 1, pages);
    }
    return pages > 1 && ui::choice(gui, box, "", page, numbers);
}

} // namespace ib::client
