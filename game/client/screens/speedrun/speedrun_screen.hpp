#pragma once

#include "client/battle/battle_mode.hpp"
#include "client/panels/rival.hpp"
#include "records/replay/replay.hpp"
#include "records/speedrun/attempt.hpp"
#include "records/speedrun/timer_link.hpp"

namespace ib::client {

/// A course against the clock, with nothing to wait for. It never touches the campaign's progress.
class SpeedrunScreen final : public BattleMode {
public:
    /// Every level of the course must be readable.
    SpeedrunScreen(const Context& context, results::Scorekeeper& scorekeeper, to::Speedrun run);
    ~SpeedrunScreen() override;

    /// The level again, with the clock running on. It is a new run instead if the course is one level, or
    /// the run is over.
    void restart() override;
    /// In the same category, whatever has become of the settings.
    void reset_run();

    void update(const platform::Input& input, Seconds elapsed) override;
    void update_beneath(Seconds elapsed) override;
    bool uses_backspace() const override { return true; }

    const speedrun::Course& course() const { return course_; }
    const speedrun::Attempt& attempt() const { return attempt_; }
    /// Of the whole run: assisted, if any battle in it was.
    const career::Category& category() const { return category_; }
    /// Of the battles that are over.
    const replay::Replay& replay() const { return replay_; }

    /// As `race`, for a run of the whole course, and the result tells the margin.
    void race_against(replay::Replay rival);
    const std::optional<RivalTime>& rival_time() const { return rival_; }

private:
    void draw_panels(ui::Pen& pen, ui::Rect column, const TankPlaces& under);
    void ticked(const Command& command) override;
    void settled() override;
    void concluded() override;
    void add_to_menu(to::Pause& menu) override;
    void give_up() override { reset_run(); }

    void begin_run();
    /// Under the settings that the run began with.
    match::Setup setup_of(const speedrun::Leg& leg) const;
    /// The level in hand.
    void start_battle();
    void retry_level();
    void set_captions();
    void add_battle_to_replay();
    /// Up to `now`, by `User::now`.
    void time_run(replay::RealTime now);
    void save_times();
    /// Enters it in the history, unless it is finished or has not begun, and stops any timer.
    void abandon_run();

    speedrun::Course course_;
    std::shared_ptr<career::Store<speedrun::SplitBook>> book_;

    career::Category category_;
    speedrun::Attempt attempt_{speedrun::Splits{}};
    std::optional<replay::RealTime> first_tick_at_;
    bool try_counted_ = false;
    replay::Replay replay_;
    std::optional<speedrun::TimerLink> timer_;
    Command last_command_;
    /// The battle in hand began because the last was lost.
    bool after_defeat_ = false;
    std::optional<RivalTime> rival_;
};

} // namespace ib::client
