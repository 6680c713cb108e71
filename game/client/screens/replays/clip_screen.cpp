#include "client/screens/replays/clip_screen.hpp"

#include "base/core/text.hpp"
#include "client/clips/showing.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/shell/exports.hpp"
#include "content/library/backup.hpp"

#include <fmt/format.h>

#include <chrono>

namespace ib::client {

using namespace ui;

namespace {

/// The most of each frame, but for the step that is in hand.
constexpr Seconds time_for_clip = 0.014F;
constexpr Vec2 clip_preview_size{512, 288};

} // namespace

ClipScreen::ClipScreen(Context context, to::SaveClip clip)
    : Screen(std::move(context)), clip_(std::move(clip)) {
    if (!clip_.stretch) {
        finder_.emplace(*clip_.replay);
    }
}

void ClipScreen::update(const platform::Input& /*input*/, Seconds elapsed) {
    const std::chrono::duration<Seconds> allowance(std::min(elapsed, time_for_clip));
    const auto began = std::chrono::steady_clock::now();
    if (elapsed == 0) {
        return;
    }
    try {
        while (work()) {
            if (std::chrono::steady_clock::now() - began >= allowance) {
                return;
            }
        }
    } catch (const replay::Damaged&) {
        context().tell(data().words("replay.damaged"));
    } catch (const ClipFailure& failure) {
        context().tell(data().words("clip.failed", {{"why", on_one_line(failure.what())}}));
    }
    close();
}

bool ClipScreen::work() {
    if (finder_ && !finder_->done()) {
        finder_->step();
        return true;
    }
    if (!maker_) {
        return begin(finder_ ? finder_->best().stretch
                             : Stretch{clip_.stretch->first, clip_.stretch->second, usual_aftermath});
    }
    if (maker_->step()) {
        return true;
    }
    deliver();
    return false;
}

bool ClipScreen::begin(const Stretch& stretch) {
    const Words& words = data().words;
    const replay::Replay& replay = *clip_.replay;
    std::string obstacle;
    if (takes_of(replay, stretch).empty()) {
        obstacle = words("clip.empty");
    } else if (stretch.to - stretch.from > format().longest) {
        obstacle = words("clip.too_long", {{"longest", whole_clock_text(format().longest)}});
    } else if (clip_.video && find_ffmpeg().empty()) {
        obstacle = words("clip.no_ffmpeg");
    }
    if (!obstacle.empty()) {
        context().tell(obstacle);
        return false;
    }
    file_ = std::filesystem::path(clips_folder) / fmt::format("{}_{}-{}{}",
                                                              export_stem(replay, replay.battles.back()),
                                                              stretch.from, stretch.to, format().ending);
    maker_.emplace(
        replay,
        ClipKit{library().data, *data().rules, *data().mod, data().looks, words, user().view_options()},
        ClipOrder{stretch, format().width, format().height,
                  clip_.video ? library().user_folder / file_ : std::filesystem::path()});
    return true;
}

void ClipScreen::deliver() {
    if (clip_.video) {
        context().tell(data().words("replay.exported", {{"file", (library().user_folder / file_).string()}}));
    } else if (!export_file(context(), file_, maker_->take_gif())) {
        return;
    }
    sound().play("save");
    if (clip_.saved) {
        clip_.saved();
    }
}

std::string ClipScreen::heading() const {
    if (!finder_ || !finder_->done()) {
        return data().words("clip.making");
    }
    return data().words(fmt::format("clip.making_{}", name_of(finder_->best().kind)));
}

void ClipScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    Rect inside = dialogue(gui, clip_preview_size + Vec2{56, 156});
    Rect top = cut_top(inside, 28, 12);
    if (const std::optional<Feat> feat = finder_ && finder_->done() ? finder_->best().feat : std::nullopt) {
        const std::string name = trick_text(feat->tricks.front(), words) +
                                 (feat->turned > 0 ? " " + angle_text(feat->turned) : "");
        const TextStyle style = type::label.in(colours::gold).flush_right();
        pen.text(cut_right(top, pen.width(name, style) + 1, space::small), name, style);
    }
    pen.text(top, heading(), type::label.sized(20));

    const Rect preview = cut_top(inside, clip_preview_size.y, space::medium);
    gui.painter().rect(preview, colours::night);
    if (const platform::Image* picture = maker_ ? maker_->picture() : nullptr) {
        if (preview_.image().empty()) {
            preview_ = platform::Texture(*picture);
        }
        preview_.edit(picture->box()).paste(*picture, 0, 0);
        gui.painter().sprite(platform::whole(preview_), preview);
    }

    const bool cancelled = button(gui, cut_right(inside, 190, space::medium), words("clip.cancel"),
                                  {.align = Align::left, .detail = prompts().cap("{back}"), .sound = "back"});
    const float progress = maker_ ? maker_->progress() : 0;
    pen.text(cut_right(inside, 52, space::small), percentage(progress), type::figure.sized(16).flush_right());
    pen.meter(Rect::around(inside.centre(), {inside.width, 8}), progress, colours::accent);
    if (cancelled || gui.input().back) {
        close();
    }
}

} // namespace ib::client
