#pragma once

#include "client/battle/live_battle.hpp"
#include "client/battle/live_level.hpp"
#include "client/battle/soundtrack.hpp"
#include "client/screens/versus/shot_replay.hpp"

namespace ib::client {

/// A match of versus in play. Each round begins by itself, and ends with its deciding shot shown again.
class MatchScreen final : public Screen {
public:
    enum class Stage : std::uint8_t { ready, fighting, settled, replaying, over };

    /// Round after round takes the next seed. With `files`, its one arena is read again when it is saved.
    MatchScreen(Context context, results::Scorekeeper& scorekeeper, to::VersusMatch terms, std::uint64_t seed,
                std::optional<LiveLevel> files = std::nullopt);
    /// Of an arena in the editor, with the bot at every other start. Nothing is kept.
    MatchScreen(const Context& context, results::Scorekeeper& scorekeeper, to::TestPlay test,
                std::uint64_t seed);
    ~MatchScreen() override;

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool look_at_files() override;
    bool moving() const override { return on_top(); }
    bool playing() const override { return true; }
    bool take_loading() override { return battle_.take_loading(); }

    /// From no score, with whoever is in the party now. Closes any screens above.
    void restart();

    Stage stage() const { return stage_; }
    const match::VersusScore& score() const { return score_; }
    LiveBattle& battle() { return battle_; }

private:
    match::Setup next_setup();
    void begin_match();
    void begin_round();
    void next_round();
    void after_tick();
    void enter(Stage stage);
    bool asks_to_skip(const platform::Input& input) const;
    /// While only bots are left, runs the rest of the round quickly if that has been asked for.
    void hurry_bots(const platform::Input& input, Seconds elapsed);
    bool only_bots_left() const;
    void show_hurry(ui::Pen& pen) const;
    void pause();
    void conclude();
    void keep_replay();
    BattleActions actions();
    void show_call(ui::Pen& pen, const ScoreMarks& marks) const;

    results::Scorekeeper& scorekeeper_;
    to::VersusMatch terms_;
    std::optional<to::TestPlay> test_;
    std::optional<LiveLevel> files_;
    std::uint64_t first_seed_;
    std::size_t rounds_begun_ = 0; ///< in rematches too
    LiveBattle battle_;
    Soundtrack soundtrack_;
    match::VersusScore score_;
    Stage stage_ = Stage::ready;
    Seconds stage_age_ = 0;
    Seconds people_out_for_ = 0;
    bool hurrying_ = false;
    std::deque<Frame> recent_;
    std::optional<ShotReplay> shot_replay_;
    std::optional<replay::Replay> rounds_; ///< those of this match that are over
};

} // namespace ib::client
