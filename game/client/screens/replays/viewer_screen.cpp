#include "client/screens/replays/viewer_screen.hpp"

#include "client/clips/clip_key.hpp"
#include "client/clips/showing.hpp"
#include "client/hud/phrases.hpp"
#include "records/replay/verify.hpp"
#include "records/results/scorekeeper.hpp"

namespace ib::client {
namespace {

/// After a jump, this much is played unseen, so that trails and smoke are already there.
constexpr Ticks viewer_run_up = 45;
/// Of the replay's picture, read in each frame while looking for tricks.
constexpr int finder_steps_a_frame = 8;
/// Of each frame's time, until every head start is ready.
constexpr float head_start_share = 0.4F;

} // namespace

ViewerScreen::ViewerScreen(Context context, replay::Replay replay)
    : Screen(std::move(context)), shared_(std::make_shared<const replay::Replay>(std::move(replay))) {
    open_battle(0);
    seek(0);
}

ViewerScreen::~ViewerScreen() {
    sound().leave_battle();
}

void ViewerScreen::came_to_top() {
    soundtrack_.follow(frame(), sound());
}

bool ViewerScreen::finished() const {
    return battle_ + 1 == replay_.battles.size() && aftermath_ >= usual_aftermath;
}

void ViewerScreen::open_battle(std::size_t index) {
    battle_ = index;
    time_before_ = 0;
    for (const replay::Battle& earlier : std::span(replay_.battles).first(index)) {
        time_before_ += earlier.ticks();
    }
    track_.emplace(battle().track);
    const Scene scene = replay::dressed_scene(replay_, battle());
    picture_.emplace(data().looks, scene, options_for(replay_, user().view_options()));
    soundtrack_ = Soundtrack(data().looks, scene);
    picture_->captions.medals = battle().medals;
    picture_->captions.time_before = time_before_;
    picture_->captions.remark = category_text(results::category_of(replay_), data().words);
    picture_->captions.modifiers = replay_.loadout.modifiers;
    free_camera_.forget();

    head_starts_.reset();
    if (Diagnostics told_on_taking_over; battle().ticks() > replay::Rewind::trail) {
        if (std::optional<match::Setup> setup = replay::setup_of(replay_, battle(), told_on_taking_over)) {
            head_starts_.emplace(battle(), std::move(*setup));
        }
    }
}

void ViewerScreen::take_over() {
    paused_ = true;
    go(to::TakeOver{replay_, battle_, tick_, std::nullopt, head_starts_ ? &*head_starts_ : nullptr});
}

void ViewerScreen::seek(Ticks time) {
    Ticks tick = std::clamp(time, 0, replay_.ticks());
    std::size_t index = 0;
    for (; tick > replay_.battles[index].ticks(); ++index) {
        tick -= replay_.battles[index].ticks();
    }
    if (index != battle_) {
        open_battle(index);
    }
    aftermath_ = 0;
    picture_->restart({});
    picture_->view().look_at(free_camera_.subject());
    for (Ticks shown = std::max(0, tick - viewer_run_up); shown <= tick; ++shown) {
        show_tick(shown);
    }
    picture_->view().celebrations().hurry();
}

void ViewerScreen::step() {
    if (tick_ < battle().ticks()) {
        show_tick(tick_ + 1);
        const ui::Rect seen = camera().visible();
        soundtrack_.follow(frame(), sound());
        sound().hear(frame(), {seen.centre(), seen.width, picture_->view().options().bots});
    } else if (battle_ + 1 < replay_.battles.size()) {
        open_battle(battle_ + 1);
        picture_->restart({});
        show_tick(0);
    } else if (!finished()) {
        picture_->advance(at_rest(frame()));
        if (++aftermath_ == usual_aftermath) {
            sound().leave_battle();
        }
    }
}

void ViewerScreen::show_tick(Ticks tick) {
    tick_ = tick;
    try {
        picture_->advance(track_->at(tick));
    } catch (const replay::Damaged&) {
        // Reading the file checked the first frame, so there is always one to hold.
        paused_ = true;
        context().tell(data().words("replay.damaged"));
        picture_->advance(replay::TrackReader(replay_.battles.front().track).at(0));
    }
}

void ViewerScreen::update(const platform::Input& input, Seconds elapsed) {
    free_camera_.steer(picture_->view(), input, user().controls(), elapsed);
    if (clip_key_pressed(user(), input)) {
        clip_ ? save_clip(false) : choose_clip();
    }
    if (clip_) {
        find_tricks();
    }
    if (head_starts_ && preparing()) {
        head_starts_->prepare(std::min(elapsed, replay::longest_shared_frame) * head_start_share, tick_);
    }
    sound().set_paused(paused_);
    if (paused_) {
        return;
    }
    const float speed = speeds[speed_];
    elapsed = picture_->view().celebrations().linger(elapsed * speed) / speed;
    for (Ticks due = clock_.advance(elapsed, speed); due > 0; --due) {
        step();
        // A clip goes round and round, as its GIF will.
        if (clip_ && time() == clip_->to() && (time() < replay_.ticks() || finished())) {
            seek(clip_->from());
        }
    }
}

void ViewerScreen::play_or_pause() {
    paused_ = !paused_ && !finished();
    if (!paused_ && time() >= (clip_ ? clip_->to() : replay_.ticks())) {
        seek(clip_ ? clip_->from() : 0);
    }
}

void ViewerScreen::choose_clip() {
    if (replay_.ticks() == 0) {
        context().tell(data().words("clip.empty"));
        return;
    }
    clip_.emplace(time(), replay_.ticks());
    paused_ = true;
    speed_ = usual_speed;
    details_open_ = false;
    tools_changed_ = true;
}

void ViewerScreen::find_tricks() {
    try {
        for (int steps = finder_steps_a_frame; steps > 0 && finding(); --steps) {
            finder_->step();
        }
    } catch (const replay::Damaged&) {
        finder_.reset();
    }
    if (finding() || !std::exchange(wants_best_, false)) {
        return;
    }
    if (!finder_) {
        context().tell(data().words("replay.damaged"));
        return;
    }
    clip_->begin_at(finder_->best().stretch.from);
    clip_->end_at(finder_->best().stretch.to);
    seek(clip_->from());
    paused_ = false;
}

void ViewerScreen::save_clip(bool video) {
    paused_ = true;
    sound().set_paused(true);
    go(to::SaveClip{shared_, std::pair(clip_->from(), clip_->to()), video});
}

} // namespace ib::client
