#include "client/clips/clip_key.hpp"
#include "client/clips/showing.hpp"
#include "client/hud/phrases.hpp"
#include "client/screens/replays/tool_row.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/shell/exports.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float viewer_row = 36;
constexpr float scrubber_row = 46;
constexpr float viewer_margin = 6;

} // namespace

void ViewerScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    view::Insets insets = Hud::insets(pen);
    const Vec2 size{page_size.x, viewer_row + space::tight + scrubber_row + 2 * viewer_margin};
    const Rect bar = Rect::around(
        {pen.screen().centre().x, pen.screen().bottom() - insets.bottom / pen.scale() - size.y / 2}, size);
    insets.bottom += size.y * pen.scale();
    picture_->view().camera().set_viewport(pen.painter().size(), insets);
    picture_->view().draw(pen.painter(), paused_ || finished() ? 1 : clock_.blend());
    pen.resume();
    picture_->captions.controls = bar;
    picture_->draw_hud(pen, prompts());

    show_bar(gui, bar);
    const std::array panels{bar, show_details(gui, bar), show_follow(gui, bar)};
    free_camera_.drag(picture_->view(), gui, panels);
}

void ViewerScreen::show_bar(Gui& gui, Rect bar) {
    const Words& words = data().words;
    gui.pen().panel(bar);
    Rect inside = bar.inset(viewer_margin);
    if (std::exchange(tools_changed_, false)) {
        gui.focus_next();
    }
    const auto go_back = [this] {
        if (!clip_ && !details_open_) {
            close();
        }
        tools_changed_ = clip_.has_value();
        clip_.reset();
        details_open_ = wants_best_ = false;
    };
    ToolRow tools(gui);
    add_transport(gui, tools);
    tools.gap();
    clip_ ? add_clip_tools(tools) : add_replay_tools(tools);
    tools.button(words("menu.back"), go_back, {.sound = "back"});
    tools.show(cut_bottom(inside, viewer_row, space::tight));
    show_scrubber(gui, inside);
    if (gui.input().back) {
        go_back();
    }
}

void ViewerScreen::add_transport(Gui& gui, ToolRow& tools) {
    const Words& words = data().words;
    const bool stopped = paused_ || finished();
    tools.button(
        words(stopped ? "replay.play" : "replay.pause"), [this] { play_or_pause(); }, {.sound = "toggle"},
        words(stopped ? "replay.pause" : "replay.play"));
    const auto nudge = [this](int way) {
        paused_ = true;
        way < 0 ? seek(time() - 1) : step();
    };
    tools.button(words("replay.step_back"), [nudge] { nudge(-1); });
    tools.button(words("replay.step"), [nudge] { nudge(1); });
    if (gui.input().page != 0) {
        nudge(gui.input().page);
    }
    if (clip_) {
        return;
    }
    tools.widget(116, [this, &gui](Rect box) {
        std::array<std::string, speeds.size()> names;
        std::ranges::transform(speeds, names.begin(),
                               [this](float speed) { return data().words.decimal(speed) + "×"; });
        choice(gui, box, "", speed_, names);
    });
}

void ViewerScreen::add_replay_tools(ToolRow& tools) {
    const Words& words = data().words;
    tools.button(words("replay.take_over"), [this] { take_over(); });
    if (replay_.scope != replay::Scope::survival && replay_.seats() == 1) {
        tools.button(words("replay.race"), [this] {
            paused_ = true;
            go(to::Race{replay_, battle_});
        });
    }
    tools.button(words("clip.choose"), [this] { choose_clip(); },
                 {.detail = clip_key_cap(prompts()), .sound = "toggle"});
    tools.button(words("replay.details"), [this] { details_open_ = !details_open_; },
                 {.primary = details_open_, .sound = "toggle"});
}

void ViewerScreen::add_clip_tools(ToolRow& tools) {
    const Words& words = data().words;
    tools.button(words("clip.start_here"), [this] { clip_->begin_at(time()); });
    tools.button(words("clip.end_here"), [this] {
        paused_ = true;
        clip_->end_at(time());
    });
    tools.button(words("clip.best"), [this] { wants_best_ = true; });
    if (user().browser == nullptr) {
        tools.button(words("clip.save_mp4"), [this] { save_clip(true); });
    }
}

void ViewerScreen::show_scrubber(Gui& gui, Rect row) {
    const Words& words = data().words;
    const Rect save = cut_right(row, 190, space::tight);
    Scrubber::Marks marks{.time = time(), .caption = facts_.byline};
    if (clip_) {
        const Ticks length = length_of(takes_of(replay_, {clip_->from(), clip_->to(), usual_aftermath}));
        const Ticks smoke = length - (clip_->to() - clip_->from());
        marks.caption = words(smoke > 0 ? "clip.chosen_with_smoke" : "clip.chosen",
                              {{"from", clock_text(clip_->from())},
                               {"to", clock_text(clip_->to())},
                               {"length", whole_clock_text(length)},
                               {"smoke", words.decimal(to_seconds(smoke), 1)}});
        marks.clip = &*clip_;
        marks.tricks = finder_ ? finder_->trick_times() : std::span<const Ticks>();
    }
    if (const std::optional<Ticks> wanted = scrubber_.show(gui, row, marks)) {
        seek(*wanted);
    }
    if (clip_) {
        if (button(gui, save, words("clip.save_gif"), {.primary = true, .detail = clip_key_cap(prompts())})) {
            save_clip(false);
        }
    } else if (button(gui, save, words("replay.save"), {.sound = "toggle"})) {
        export_file(context(),
                    std::filesystem::path("exports") /
                        export_stem(replay_, battle()).append(replay::replay_extension),
                    replay::replay_bytes(replay_));
    }
}

Rect ViewerScreen::show_details(Gui& gui, Rect bar) {
    if (!details_open_) {
        return {};
    }
    const Vec2 size{facts_width + 32, facts_height(facts_) + space::tight + viewer_row};
    const Rect box =
        Rect::between(Vec2{bar.right(), bar.y - space::tight} - size, {bar.right(), bar.y - space::tight});
    Rect rest = box;
    if (button(gui, cut_bottom(rest, viewer_row, space::tight), data().words("replay.export"),
               {.sound = "toggle"})) {
        export_inputs();
    }
    draw_facts(gui.pen(), rest, facts_);
    return box;
}

/// It is there only while the camera is away from the tank.
Rect ViewerScreen::show_follow(Gui& gui, Rect bar) {
    if (!free_camera_.subject()) {
        return {};
    }
    const Rect box{bar.x, bar.y - space::tight - viewer_row, 150, viewer_row};
    if (button(gui, box, data().words("replay.follow"), {.primary = true, .sound = "toggle"})) {
        free_camera_.forget();
        picture_->view().look_at(std::nullopt);
        picture_->view().camera().jump_to(frame().player(0).position);
    }
    return box;
}

void ViewerScreen::export_inputs() const {
    for (Seat seat = 0; seat < replay_.seats(); ++seat) {
        const std::string ending = replay_.seats() == 1 ? ".txt" : fmt::format("_seat_{}.txt", seat);
        export_file(context(), std::filesystem::path("inputs") / (export_stem(replay_, battle()) + ending),
                    replay::script_of(replay_, battle(), "THE_REPLAY", seat));
    }
}

} // namespace ib::client
