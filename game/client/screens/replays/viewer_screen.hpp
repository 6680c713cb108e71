#pragma once

#include "client/battle/soundtrack.hpp"
#include "client/clips/highlight.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/panels/replay_facts.hpp"
#include "client/screens/replays/free_camera.hpp"
#include "client/screens/replays/scrubber.hpp"
#include "client/shell/screen.hpp"
#include "client/shell/tick_clock.hpp"
#include "records/replay/rewind.hpp"

namespace ib::client {

class ToolRow;

/// Plays a replay's picture. That needs no rules, so it can go backwards, and outlives them.
class ViewerScreen final : public Screen {
public:
    ViewerScreen(Context context, replay::Replay replay);
    ~ViewerScreen() override;

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return watched() || preparing(); }
    bool watched() const override {
        return (!paused_ && !finished()) || free_camera_.steering() || finding();
    }

    /// To a time in the whole run.
    void seek(Ticks time);
    /// Begins practice from the moment that is showing.
    void take_over();

    /// In the whole run.
    Ticks time() const { return time_before_ + tick_; }
    const Frame& frame() const { return picture_->frame(); }
    const view::Camera& camera() const { return picture_->view().camera(); }
    /// Nothing unless a clip is being chosen.
    const std::optional<ClipChoice>& clip() const { return clip_; }

private:
    static constexpr std::array speeds{0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
    static constexpr int usual_speed = 2;

    const replay::Battle& battle() const { return replay_.battles[battle_]; }
    bool finished() const;
    void open_battle(std::size_t index);
    void step();
    void show_tick(Ticks tick);

    void play_or_pause();
    bool preparing() const { return head_starts_ && !head_starts_->ready() && !clip_ && on_top(); }

    // The controls: see viewer_screen_controls.cpp.
    void show_bar(ui::Gui& gui, ui::Rect bar);
    void add_transport(ui::Gui& gui, ToolRow& tools);
    void add_replay_tools(ToolRow& tools);
    void add_clip_tools(ToolRow& tools);
    void show_scrubber(ui::Gui& gui, ui::Rect row);
    /// These two stand on the bar, and return what they cover.
    ui::Rect show_details(ui::Gui& gui, ui::Rect bar);
    ui::Rect show_follow(ui::Gui& gui, ui::Rect bar);
    void export_inputs() const;

    void choose_clip();
    bool finding() const { return clip_ && finder_ && !finder_->done(); }
    void find_tricks();
    void save_clip(bool video);

    std::shared_ptr<const replay::Replay> shared_; ///< with a clip that is being made
    const replay::Replay& replay_ = *shared_;
    std::size_t battle_ = 0;
    Ticks time_before_ = 0;
    Ticks tick_ = 0;
    Ticks aftermath_ = 0; ///< shown after the last tick, for the smoke to clear
    std::optional<replay::TrackReader> track_;
    std::optional<BattlePicture> picture_;
    Soundtrack soundtrack_;
    /// For taking over. Nothing if the battle is short, or cannot be run.
    std::optional<replay::HeadStarts> head_starts_;

    TickClock clock_;
    bool paused_ = false;
    int speed_ = usual_speed; ///< an index into `speeds`
    FreeCamera free_camera_;

    Scrubber scrubber_{replay_};
    ReplayFacts facts_ = facts_of(replay_, context());
    bool details_open_ = false;
    std::optional<ClipChoice> clip_;
    /// It reads on while a clip is being chosen. Nothing once it has met damage.
    std::optional<HighlightFinder> finder_{replay_};
    bool wants_best_ = false; ///< as soon as the finder is done
    bool tools_changed_ = false;
};

} // namespace ib::client
