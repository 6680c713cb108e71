#include "client/app/message_panel.hpp"

#include "client/hud/hud.hpp"

namespace ib::client {
namespace {

constexpr Seconds message_time = 7;
/// However soon it is outdated, it does not pass unseen.
constexpr Seconds least_message_time = 1.5F;
/// A longer frame was spent loading, and not reading.
constexpr Seconds longest_reading_frame = 0.25F;
constexpr std::size_t most_messages_shown = 3;

constexpr float message_width = 720;
constexpr Vec2 message_padding{20, 10};
/// From the window's edge, and from what it avoids.
constexpr float message_clearance = 12;

/// Text, a battle's dashboards, and widgets, but for one that is a whole work area, such as the editor's map.
std::vector<ui::Rect> things_to_avoid(const ui::Pen& pen, const ScreenStack& screens) {
    std::vector<ui::Rect> things;
    if (Screen* top = screens.top()) {
        things = top->gui_memory().widgets;
    }
    std::erase_if(things, [&](ui::Rect widget) { return widget.height > pen.screen().height / 2; });
    for (const ui::DrawnText& text : pen.transcript()) {
        things.push_back(text.box);
    }
    if (std::ranges::any_of(screens.visible(), &Screen::playing)) {
        ui::Rect screen = pen.screen();
        things.push_back(ui::cut_bottom(screen, Hud::insets(pen).bottom / pen.scale() - message_clearance));
    }
    return things;
}

/// The best is first: up the middle from the foot of the window, and then down from its head.
std::vector<ui::Rect> places_for_message(ui::Rect screen, Vec2 size) {
    constexpr float step = 6;
    const ui::Rect room = screen.inset(message_clearance);
    const ui::Rect head{room.centre().x - size.x / 2, room.y, size.x, size.y};
    const ui::Rect foot = head.moved({0, room.height - size.y});
    const int steps = std::max(1, static_cast<int>(room.height / 4 / step));
    std::vector<ui::Rect> places;
    for (const auto& [first, way] : {std::pair{foot, -step}, {head, step}}) {
        for (int index = 0; index < steps; ++index) {
            places.push_back(first.moved({0, way * static_cast<float>(index)}));
        }
    }
    return places;
}

int area_covered(ui::Rect place, std::span<const ui::Rect> things) {
    int area = 0;
    for (const ui::Rect thing : things) {
        const platform::Box both = overlap(box_round(place.inset(-message_clearance / 2)), box_round(thing));
        area += both.empty() ? 0 : both.width() * both.height();
    }
    return area;
}

ui::Rect clearest_place(std::vector<ui::Rect> places, std::optional<ui::Rect> present,
                        std::span<const ui::Rect> things) {
    if (const auto found = std::ranges::find(places, present.value_or(ui::Rect{})); found != places.end()) {
        std::rotate(places.begin(), found, found + 1);
    }
    return *std::ranges::min_element(places, {}, [&](ui::Rect place) { return area_covered(place, things); });
}

} // namespace

void MessagePanel::take(Messages& told, const ScreenStack& screens) {
    const std::vector<Screen*> in_sight = screens.visible();
    for (Message& message : messages_) {
        if (!told.empty() || std::ranges::find(in_sight, message.about) == in_sight.end()) {
            message.lasts = least_message_time;
        }
    }
    std::erase_if(messages_, [](const Message& message) { return message.seen >= message.lasts; });
    for (std::string& text : std::exchange(told, {})) {
        std::erase_if(messages_, [&](const Message& message) { return message.text == text; });
        messages_.push_back({.text = std::move(text), .about = screens.top(), .lasts = message_time});
    }
}

std::span<MessagePanel::Message> MessagePanel::showing() {
    return std::span(messages_).last(std::min(messages_.size(), most_messages_shown));
}

void MessagePanel::show(ui::Pen& pen, Messages& told, const ScreenStack& screens, Seconds elapsed) {
    for (Message& message : showing()) {
        message.seen += std::min(elapsed, longest_reading_frame);
    }
    take(told, screens);
    if (messages_.empty()) {
        place_.reset();
        return;
    }

    const ui::TextStyle style = ui::type::body.sized(16).centred().elided();
    std::vector<float> heights;
    Vec2 size{0, -ui::space::small};
    Seconds left = 0;
    for (const Message& message : showing()) {
        const Vec2 own = pen.measure(std::array{ui::Span{message.text}}, message_width, style);
        heights.push_back(own.y);
        size = {std::max(size.x, own.x), size.y + own.y + ui::space::small};
        left = std::max(left, message.lasts - message.seen);
    }
    const ui::Rect box = clearest_place(places_for_message(pen.screen(), size + message_padding * 2), place_,
                                        things_to_avoid(pen, screens));
    place_ = box;

    pen.painter().set_opacity(ui::eased(left, 0.2F));
    pen.panel(box);
    pen.painter().rounded_outline(box, ui::space::corner, 2, ui::colours::gold);
    ui::Rect rest = ui::padded(box, message_padding.x, message_padding.y);
    for (std::size_t index = 0; index < heights.size(); ++index) {
        pen.paragraph(ui::cut_top(rest, heights[index], ui::space::small), showing()[index].text, style);
    }
    pen.painter().set_opacity(1);
}

} // namespace ib::client
