#include "client/clips/clip_pictures.hpp"

#include "base/core/text.hpp"
#include "client/hud/applause.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/tags.hpp"
#include "records/replay/verify.hpp"
#include "records/results/scorekeeper.hpp"

namespace ib::client {

using namespace ui;

namespace {

/// So much is played unseen first, so that trails, smoke and the marks on the ground are already there.
constexpr Ticks unseen_before_clip = 20 * ticks_per_second;
/// A clip is seen small, so its words are large.
constexpr float clip_interface_size = 1.25F;

} // namespace

ClipPictures::ClipPictures(const Storyboard& board, int rate)
    : board_(board), rate_(rate),
      count_((length_of(board.takes) * rate + ticks_per_second - 1) / ticks_per_second),
      canvas_(static_cast<int>(board.pixels.x), static_cast<int>(board.pixels.y)),
      atlas_(atlas_for(board.kit.data_folder, board.kit.rules)), fonts_(type_family),
      remark_(remark_on(results::category_of(board.replay), board.kit.words)) {
    fonts_.set_language(board.kit.words.language().code);
}

void ClipPictures::open_take() {
    reader_.emplace(take());
    view_.emplace(board_.kit.looks, replay::dressed_scene(board_.replay, *take().battle), board_.kit.options);
    view_->camera().set_viewport(board_.pixels, {});
    tick_ = std::max(take().first - unseen_before_clip, 0) - 1;
}

bool ClipPictures::step() {
    // Counted in parts of a tick, `rate_` to each, so that it is exact however long the clip.
    const auto parts_into_take = [&] { return drawn_ * ticks_per_second - take_began_ * rate_; };
    while (parts_into_take() >= take().length * rate_) {
        take_began_ += board_.takes[take_++].length;
        view_.reset();
    }
    if (!view_) {
        open_take();
        return false;
    }
    const int parts = parts_into_take();
    const Ticks due = take().first + (parts + rate_ - 1) / rate_;
    const auto in_ticks = [&](int amount) { return static_cast<float>(amount) / static_cast<float>(rate_); };
    view_->camera().pin(board_.cameras[take_].at(in_ticks(parts)));
    for (const Ticks last = std::min(due, tick_ + ticks_per_second / 2); tick_ < last;) {
        view_->advance(reader_->at(++tick_));
    }
    if (tick_ < due) {
        return false;
    }
    draw(parts % rate_ == 0 ? 1 : in_ticks(parts % rate_));
    ++drawn_;
    return true;
}

void ClipPictures::draw(float blend) {
    atlas_.tidy();
    platform::Painter painter(canvas_, atlas_);
    view_->draw(painter, blend);
    Pen pen(painter, fonts_, clip_interface_size);
    draw_marks(pen);
    draw_feat_names(pen, board_.kit.words, *view_, pen.screen().inset(space::medium),
                    TankPlaces(view_->shown(), view_->camera(), pen));
}

void ClipPictures::draw_marks(Pen& pen) const {
    constexpr float type_size = 16;
    Rect foot = pen.screen().inset(12);
    foot = cut_bottom(foot, 24);
    const std::array name{Tag{"Iron Bearing", colours::night, colours::accent}};
    draw_tags(pen, cut_left(foot, size_of_tags(pen, name, type_size).x, space::large).centre(), name,
              type_size);

    const auto short_enough = [&](const std::string& text) {
        return pen.fitted(on_one_line(text), foot.width / 3, type::caption.sized(type_size));
    };
    const Ticks time = take().time_before + std::min(tick_, take().battle->ticks());
    std::vector<Tag> facts{
        {short_enough(board_.kit.words.level_text(take().battle->scene.name)), colours::muted},
        {clock_text(time)}};
    if (!remark_.empty()) {
        facts.insert(facts.begin(), Tag{short_enough(remark_), colours::gold});
    }
    std::erase_if(facts, [](const Tag& tag) { return tag.text.empty(); });
    draw_tags(pen, cut_right(foot, size_of_tags(pen, facts, type_size).x).centre(), facts, type_size);
}

} // namespace ib::client
