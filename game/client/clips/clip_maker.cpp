#include "client/clips/clip_maker.hpp"

#include "client/clips/showing.hpp"

namespace ib::client {
namespace {

/// A GIF counts in hundredths of a second, so it keeps true time only at a rate that divides 100. The view
/// blends two ticks for a picture that falls between them.
constexpr int gif_rate = 25;
constexpr int hundredths = 100;

int hundredths_in(std::span<const Take> takes) {
    return (length_of(takes) * hundredths + ticks_per_second / 2) / ticks_per_second;
}

ClipKit suited_to(ClipKit kit, const replay::Replay& replay, const ClipOrder& order) {
    kit.options = options_for(replay, std::move(kit.options));
    kit.options.quality = view::Quality::high;
    if (order.video_file.empty()) {
        // A shake or a great flash changes every pixel, and a GIF pays for each.
        kit.options.shake = 0;
        kit.options.flash = std::min(kit.options.flash, 0.35F);
    }
    return kit;
}

} // namespace

ClipMaker::ClipMaker(const replay::Replay& replay, ClipKit kit, const ClipOrder& order)
    : board_{replay, suited_to(std::move(kit), replay, order), corner_of({order.width, order.height}),
             takes_of(replay, order.stretch)},
      star_(order.stretch.star), pictures_(board_, order.video_file.empty() ? gif_rate : Mp4File::rate) {
    expects(!board_.takes.empty(), "a clip holds a tick");
    if (order.video_file.empty()) {
        gif_.emplace(order.width, order.height);
    } else {
        video_.emplace(order.video_file);
        sound_.emplace(board_);
    }
}

bool ClipMaker::step() {
    if (board_.cameras.size() < board_.takes.size()) {
        plan_some();
        return true;
    }
    return gif_ ? step_gif() : step_video();
}

void ClipMaker::plan_some() {
    const Take& take = board_.takes[board_.cameras.size()];
    if (!survey_) {
        // In versus a bot is a rival, and so a part of the action.
        std::array<bool, most_seats> held{};
        for (Seat seat = 0; seat < most_seats; ++seat) {
            const bool matters =
                !board_.kit.options.bots[seat] || board_.replay.scope == replay::Scope::versus;
            held[seat] = star_ ? seat == *star_ : matters;
        }
        const auto& ground = take.battle->scene.surfaces;
        survey_.emplace(corner_of({ground.width(), ground.height()}), held);
        reader_.emplace(take);
    }
    for (const Ticks end = std::min(survey_->ticks() + ticks_per_second, take.length);
         survey_->ticks() < end;) {
        survey_->add(reader_->at(take.first + survey_->ticks()));
    }
    if (survey_->ticks() == take.length) {
        board_.cameras.emplace_back(*survey_, board_.pixels);
        survey_.reset();
    }
}

bool ClipMaker::step_gif() {
    const int time = pictures_.drawn() * hundredths / gif_rate;
    // A last picture too brief for a GIF to hold is left out, which keeps the length true.
    if (pictures_.drawn() == pictures_.count() || (time > 0 && hundredths_in(board_.takes) - time < 2)) {
        return false;
    }
    if (pictures_.step()) {
        gif_->add(pictures_.latest(), time);
    }
    return true;
}

bool ClipMaker::step_video() {
    if (!sound_->done()) {
        video_->add_sound(sound_->step());
    } else if (!video_->catch_up()) {
        return true;
    } else if (pictures_.drawn() == pictures_.count()) {
        return !video_->finish();
    } else if (pictures_.step()) {
        video_->add_picture(pictures_.latest());
    }
    return true;
}

float ClipMaker::progress() const {
    constexpr float share_of_sound = 0.05F;
    const auto share = [](int done, int all) { return static_cast<float>(done) / static_cast<float>(all); };
    const float drawn = share(pictures_.drawn(), pictures_.count());
    return sound_ ? mix(drawn, share(sound_->mixed(), length_of(board_.takes)), share_of_sound) : drawn;
}

std::string ClipMaker::take_gif() {
    return gif_.value().finish(hundredths_in(board_.takes));
}

} // namespace ib::client
