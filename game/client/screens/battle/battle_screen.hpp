#pragma once

#include "client/screens/battle/live_battle.hpp"
#include "client/screens/replays/ghost_race.hpp"

#include <set>

namespace ib::screens {

/// How a battle's result is kept.
struct Filing {
    /// For any level but those of the game's own campaign. See `career::custom_id`.
    std::string custom_id;
    /// False if the game's own files have been edited since it started: no time or ghost may come of that.
    bool counts = true;
};

/// What every mode's battle shares: pausing, restarting, music, and the beat between the last shot and
/// the result. A mode derives from it, and says what the end means.
class BattleScreen : public Screen {
public:
    BattleScreen(Game& game, match::Setup setup, Filing filing = {});
    ~BattleScreen() override;

    /// The same level again, at the difficulty now chosen. Closes any screens above.
    virtual void restart();

    void update(const platform::Input& input, Seconds elapsed) override;
    void update_beneath(Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void surfaced() override;
    bool moving() const override;
    bool playing() const override { return true; }

    /// Also writes this level's replay there. A later try replaces it, unless that try got less far.
    void record_to(std::filesystem::path file);
    /// Races that replay instead of the player's best. Call it before the first tick.
    void race(replay::Replay rival);
    const GhostRace& ghost_race() const { return ghost_race_; }
    /// Saves what has been met so far. Not for mid-battle, where waiting for the disk would show.
    void enter_in_field_guide();

    const Filing& filing() const { return filing_; }
    LiveBattle& battle() { return battle_; }
    const LiveBattle& battle() const { return battle_; }

protected:
    /// Begins another battle on this screen, and closes any above it.
    void start(match::Setup setup, Filing filing = {});
    /// The same for a new version of this level, to which any recording passes.
    void start_revision(match::Setup setup, Filing filing);

    /// The window has lost the keyboard in mid-battle, or a pad has been unplugged. It pauses.
    virtual void interrupted();

    /// For a level that is still being made.
    void keep_no_replays() { keeps_replays_ = false; }

    /// After each tick, those of the aftermath too.
    virtual void ticked(const Command& /*command*/) {}
    /// At the very tick of the outcome: the time to save.
    virtual void settled() {}
    /// A moment later: the time to open a result.
    virtual void concluded() = 0;

private:
    enum class Stage : std::uint8_t { fighting, settled, concluded };

    void begin();
    void after_tick(const Command& command);
    /// True if it has restarted the battle.
    bool mind_restart_key(const platform::Input& input, Seconds elapsed);
    void show_restart_ring(ui::Pen& pen) const;
    void keep_replay();
    bool on_top() const { return game().screens.top() == this; }

    struct Recording {
        std::filesystem::path file;
        std::shared_ptr<const Level> level;
        Outcome written = Outcome::running;
    };

    LiveBattle battle_;
    Filing filing_;
    GhostRace ghost_race_;
    std::optional<Recording> recording_;
    Stage stage_ = Stage::fighting;
    /// How long the restart key has been down, if it was pressed during this battle.
    std::optional<Seconds> restart_held_;
    /// A tap shows the ring for a moment, to teach the hold.
    Seconds restart_shown_ = 0;
    bool keeps_replays_ = true;
    bool boss_met_ = false;
    std::set<std::string> enemies_met_;
    std::set<std::string> kit_met_;
};

} // namespace ib::screens
