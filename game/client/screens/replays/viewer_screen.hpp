#pragma once

#include "client/battle/soundtrack.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/screens/replays/free_camera.hpp"
#include "client/shell/screen.hpp"
#include "client/shell/tick_clock.hpp"
#include "records/replay/replay.hpp"

namespace ib::client {

/// Plays a replay's picture. It never runs the rules, so it can go backwards, and outlives them.
class ViewerScreen final : public Screen {
public:
    ViewerScreen(Context context, replay::Replay replay);
    ~ViewerScreen() override;

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return (!paused_ && !finished()) || free_camera_.steering(); }
    bool watched() const override { return moving(); }

    /// In the whole run.
    Ticks time() const { return time_before_ + tick_; }
    const Frame& frame() const { return picture_->frame(); }
    const view::Camera& camera() const { return picture_->view().camera(); }

private:
    const replay::Battle& battle() const { return replay_.battles[battle_]; }
    bool finished() const;
    void open_battle(std::size_t index);
    void seek(Ticks time);
    void step();
    void show_tick(Ticks tick);

    void show_transport(ui::Gui& gui, ui::Rect row);
    void show_scrubber(ui::Gui& gui, ui::Rect row);
    void race();
    void export_inputs() const;
    std::filesystem::path export_name(std::string_view ending) const;

    replay::Replay replay_;
    std::size_t battle_ = 0;
    Ticks time_before_ = 0;
    Ticks tick_ = 0;
    Ticks aftermath_ = 0; ///< shown after the last tick, for the smoke to clear
    std::optional<replay::TrackReader> track_;
    std::optional<BattlePicture> picture_;
    Soundtrack soundtrack_;

    TickClock clock_;
    bool paused_ = false;
    int speed_ = 2; ///< an index into the speeds on offer
    FreeCamera free_camera_;
};

} // namespace ib::client
