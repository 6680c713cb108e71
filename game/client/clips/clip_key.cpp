#include "client/clips/clip_key.hpp"

#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr std::string_view clip_on_keys = "X";
constexpr std::string_view clip_on_pad = "pad_x";
constexpr float clip_button_height = 30;
constexpr int finder_steps_to_a_frame = 4;
constexpr TextStyle small_button_text = type::label.sized(15);

float small_button_width(Pen& pen, std::span<const Span> label) {
    return pen.measure(label, page_size.x, small_button_text).x + 2 * space::medium;
}

bool small_button(Gui& gui, Rect box, std::span<const Span> label, Colour ink = colours::text) {
    const Touch touch = gui.touch(box);
    plate(gui, box, touch);
    const Vec2 size = gui.pen().measure(label, page_size.x, small_button_text);
    gui.pen().paragraph(Rect::around(box.centre(), size + Vec2{1, 0}), label, small_button_text.in(ink));
    if (touch.activated) {
        gui.cue("confirm");
    }
    return touch.activated;
}

} // namespace

bool clip_key_pressed(const User& user, const platform::Input& input) {
    return input.any_pressed({clip_on_keys, clip_on_pad}) && !user.pressed(input, Action::restart) &&
           !user.pressed(input, Action::reset_run);
}

std::string clip_key_cap(const Prompts& prompts) {
    const bool pad = prompts.device == platform::Device::pad;
    return label_of(platform::control_named(pad ? clip_on_pad : clip_on_keys).value(), prompts.words);
}

ClipKey::ClipKey(const Screen& screen, const std::function<replay::Replay()>& recording) : screen_(screen) {
    if (recording) {
        replay_ = std::make_shared<const replay::Replay>(recording());
        finder_.emplace(*replay_);
    }
}

void ClipKey::update(const platform::Input& input) {
    for (int step = 0; step < finder_steps_to_a_frame && !knows_what_it_saves(); ++step) {
        finder_->step();
    }
    if (replay_ && clip_key_pressed(screen_.user(), input)) {
        save();
    }
}

bool ClipKey::knows_what_it_saves() const {
    return !finder_ || finder_->done() || finder_->best().kind == Highlight::Kind::trick;
}

std::string ClipKey::label() const {
    const Words& words = screen_.data().words;
    if (saved_ || !knows_what_it_saves()) {
        return words(saved_ ? "clip.saved" : "clip.save_gif");
    }
    return words(fmt::format("clip.save_{}", name_of(finder_->best().kind)));
}

void ClipKey::save() {
    screen_.go(to::SaveClip{.replay = replay_, .saved = [this] { saved_ = true; }});
}

void ClipKey::show(Gui& gui, Vec2 centre, Beside beside) {
    if (!replay_) {
        return;
    }
    if (!knows_what_it_saves()) {
        gui.keep_moving();
    }
    Pen& pen = gui.pen();
    const std::array saving{Span{clip_key_cap(screen_.prompts()), true}, Span{"  " + label()}};
    const std::array watching{Span{screen_.data().words("speedrun.watch")}};
    const float watch_width = beside == Beside::watch ? small_button_width(pen, watching) + space::small : 0;
    centre.y = std::min(centre.y, pen.screen().bottom() - clip_button_height / 2 - 1);
    Rect row = Rect::around(centre, {small_button_width(pen, saving) + watch_width, clip_button_height});
    if (beside == Beside::watch &&
        small_button(gui, cut_left(row, watch_width - space::small, space::small), watching)) {
        screen_.go(to::Viewer{*replay_});
    }
    if (small_button(gui, row, saving, saved_ ? colours::good : colours::text)) {
        save();
    }
}

void ClipKey::show_under(Gui& gui, Rect last_row, Beside beside) {
    constexpr float past_the_margin = 36;
    show(gui, {gui.pen().screen().centre().x, last_row.bottom() + past_the_margin + clip_button_height / 2},
         beside);
}

} // namespace ib::client
