#include "client/screens/editor/panel.hpp"

namespace ib::client::editing {
namespace {

constexpr float widest_tip = 300;

} // namespace

void offer_tip(Gui& gui, EditorState& state, Rect box, std::vector<Span> title, std::string more) {
    if (gui.last_is_focused() && (state.device() != platform::Device::mouse || box.contains(gui.pointer()))) {
        state.tip = {box, std::move(title), std::move(more)};
    }
}

void show_tip(Pen& pen, const EditorState& state) {
    if (!state.tip) {
        return;
    }
    const Tip& tip = *state.tip;
    const TextStyle title_style = strong_type.sized(15).elided();
    const TextStyle more_style = small_type.in(colours::muted).elided();
    const std::vector<Span> more = state.screen.prompts().spans(tip.more);
    const Vec2 title = pen.measure(tip.title, widest_tip, title_style);
    const Vec2 rest = more.empty() ? Vec2{} : pen.measure(more, widest_tip, more_style);
    const Vec2 size{std::max(title.x, rest.x) + 24, title.y + rest.y + 16};

    // Over the map, where it hides no other widget.
    const Rect map = Rect::between(state.viewpoint.window().top_left() / pen.scale(),
                                   state.viewpoint.window().bottom_right() / pen.scale())
                         .inset(6);
    const Vec2 wanted = tip.beside.centre() - size / 2;
    const Rect bounds =
        tip.beside.bottom() < map.y ? Rect{6, map.y, pen.screen().width - 12, map.height} : map;
    const Rect box{std::max(bounds.x, std::min(wanted.x, bounds.right() - size.x)),
                   std::max(bounds.y, std::min(wanted.y, bounds.bottom() - size.y)), size.x, size.y};
    pen.painter().rounded_rect(box.moved({0, 3}), space::corner, faded(platform::black, 0.5F), 12);
    pen.painter().rounded_rect(box, 8, colours::night);
    pen.painter().rounded_outline(box, 8, 1, colours::track);
    Rect inside = padded(box, 11.5F, 8);
    pen.paragraph(cut_top(inside, title.y), tip.title, title_style);
    pen.paragraph(inside, more, more_style);
}

std::optional<int> show_tabs(Gui& gui, EditorState& state, Rect area, std::string_view phrases,
                             std::span<const std::string_view> names, int chosen) {
    constexpr int columns = 3;
    const int count = static_cast<int>(names.size());
    std::optional<int> pressed;
    for (int index = 0; index < count; ++index) {
        const Rect box =
            column_of(row_of(area, index / columns, count / columns, 2), index % columns, columns, 2);
        const std::string key = std::string(phrases).append(names[index]);
        pressed = tile_face(gui, box, index == chosen).activated ? index : pressed;
        gui.pen().text(box, state.words("editor." + key), strong_type.sized(13).centred());
        if (std::string help = state.words.phrase_or("editor_help." + key, ""); !help.empty()) {
            offer_tip(gui, state, box, {{state.words("editor." + key) + "  "}}, std::move(help));
        }
    }
    return pressed;
}

void action_button(Gui& gui, EditorState& state, Rect box, std::string_view name, bool primary) {
    const EditorAction& action = action_named(name);
    const std::string key(name);
    const bool pressed = icon_button(gui, box, name, state.words("editor_order." + key),
                                     {.available = action.available == nullptr || action.available(state),
                                      .lit = action.lit != nullptr && action.lit(state),
                                      .primary = primary});
    offer_tip(gui, state, box, title_of(action, state.screen),
              state.words.phrase_or("editor_help." + key, ""));
    if (pressed) {
        state.later([&state, &action] { action.run(state); });
    }
}

} // namespace ib::client::editing
