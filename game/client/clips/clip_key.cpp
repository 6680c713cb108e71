#include "client/clips/clip_key.hpp"

#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr std::string_view clip_on_keys = "X";
constexpr std::string_view clip_on_pad = "pad_x";
constexpr float clip_button_height = 30;

} // namespace

bool clip_key_pressed(const User& user, const platform::Input& input) {
    return input.any_pressed({clip_on_keys, clip_on_pad}) && !user.pressed(input, Action::restart) &&
           !user.pressed(input, Action::reset_run);
}

std::string clip_key_cap(const Prompts& prompts) {
    const bool pad = prompts.device == platform::Device::pad;
    return label_of(platform::control_named(pad ? clip_on_pad : clip_on_keys).value(), prompts.words);
}

void ClipKey::update(const platform::Input& input) {
    if (recording_ && clip_key_pressed(screen_.user(), input)) {
        save();
    }
}

void ClipKey::save() {
    screen_.go(to::SaveClip{.replay = std::make_shared<const replay::Replay>(recording_()),
                            .saved = [this] { saved_ = true; }});
}

void ClipKey::show(Gui& gui, Vec2 centre) {
    if (!recording_) {
        return;
    }
    Pen& pen = gui.pen();
    const std::array spans{Span{clip_key_cap(screen_.prompts()), true},
                           Span{"  " + screen_.data().words(saved_ ? "clip.saved" : "clip.save_best")}};
    const TextStyle style = type::label.sized(15).in(saved_ ? colours::good : colours::text);
    const Vec2 size = pen.measure(spans, page_size.x, style);
    centre.y = std::min(centre.y, pen.screen().bottom() - clip_button_height / 2 - 1);
    const Rect box = Rect::around(centre, {size.x + 2 * space::medium, clip_button_height});
    const Touch touch = gui.touch(box);
    plate(gui, box, touch);
    pen.paragraph(Rect::around(centre, size + Vec2{1, 0}), spans, style);
    if (touch.activated) {
        gui.cue("confirm");
        save();
    }
}

void ClipKey::show_under(Gui& gui, Rect last_row) {
    constexpr float past_the_margin = 36;
    show(gui, {gui.pen().screen().centre().x, last_row.bottom() + past_the_margin + clip_button_height / 2});
}

} // namespace ib::client
