#pragma once

#include "client/battle/bend_lesson.hpp"
#include "client/battle/ghost_race.hpp"
#include "client/battle/live_battle.hpp"
#include "client/battle/marker.hpp"
#include "client/battle/restart_key.hpp"
#include "client/battle/soundtrack.hpp"
#include "client/hud/inquest.hpp"
#include "records/results/earnings.hpp"

#include <set>

namespace ib::client {

/// How a battle's result is kept.
struct ResultTerms {
    results::Counting counting = results::Counting::counts;
    /// What its replay knows the level by. Empty for its file's name.
    std::string level_id;
    /// It earns nothing unless it counts, with no mod, whatever this says.
    results::Occasion occasion{.official = false};
};

/// For a level or a trick shot that is played for its own record.
ResultTerms terms_for(const LoadedLevel& level, const results::Scorekeeper& scorekeeper);

/// What every mode's battle shares: pausing, restarting, the mark, music, and the beat between the last shot
/// and the result. A mode's screen derives from it, and says what the end means.
class BattleMode : public Screen {
public:
    BattleMode(Context context, results::Scorekeeper& scorekeeper, match::Setup setup,
               ResultTerms terms = {});
    ~BattleMode() override;

    /// The same level again, at the difficulty now chosen. Closes any screens above.
    virtual void restart();

    void update(const platform::Input& input, Seconds elapsed) override;
    void update_beneath(Seconds elapsed) override;
    bool overhear(const platform::Input& input) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override;
    bool playing() const override { return true; }
    bool take_loading() override { return battle_.take_loading(); }

    /// Also writes this level's replay there. A later try replaces it, unless that try got less far.
    void record_to(std::filesystem::path file);
    /// Races that replay, if there is one, instead of the player's best. Call it before the first tick.
    void race(std::optional<replay::Replay> rival);
    const GhostRace& ghost_race() const { return ghost_race_; }

    const Soundtrack& soundtrack() const { return soundtrack_; }
    LiveBattle& battle() { return battle_; }
    const LiveBattle& battle() const { return battle_; }

protected:
    /// Begins another battle on this screen, and closes any above it.
    void start(match::Setup setup, ResultTerms terms = {});
    /// The same for a new version of this level, to which any recording passes.
    void start_revision(match::Setup setup, ResultTerms terms);

    /// The window has lost the keyboard in mid-battle, or a pad has been unplugged. It pauses.
    virtual void interrupted() { pause(); }

    /// The player is leaving for practice, so nothing that is under way may go on to count.
    virtual void give_up() { restart(); }

    void pause();
    /// Of writing a replay.
    void tell_problems(const Diagnostics& problems) const;
    /// For the menus that open over it.
    BattleActions actions();
    /// With the difficulty and assists that the player has now.
    match::Setup setup_for(std::shared_ptr<const Level> level) const {
        return user().setup_for(data().rules, std::move(level));
    }
    results::Scorekeeper& scorekeeper() const { return scorekeeper_; }
    Marker& marker() { return marker_; }
    const ResultTerms& terms() const { return terms_; }
    /// Whole once `settled` has returned.
    const results::Payout& payout() const { return earnings_->payout(); }
    const Downfall& downfall() const { return inquest_.downfall(); }

    /// Whatever only this mode's pause menu has.
    virtual void add_to_menu(to::Pause& /*menu*/) {}
    /// Over the field, and under the HUD.
    virtual void show_on_field(ui::Pen& /*pen*/) const {}
    /// After each tick, those of the aftermath too.
    virtual void ticked(const Command& /*command*/) {}
    /// At the very tick of the outcome: the time to save.
    virtual void settled() {}
    /// A moment later: the time to open a result.
    virtual void concluded() = 0;

private:
    enum class Stage : std::uint8_t { fighting, settled, concluded };

    void begin();
    /// From the mark, on a screen of its own. A fresh try waits beneath it.
    void practise();
    void after_tick(const Command& command);
    void show_instruments(ui::Gui& gui);
    void keep_replay();
    void announce_feats(const std::vector<std::string>& feats) const;
    void begin_earnings();
    void begin_ghost_race();
    /// Not for mid-battle, where waiting for the disk would show.
    void enter_in_field_guide();

    struct Recording {
        std::filesystem::path file;
        std::shared_ptr<const Level> level;
        Outcome written = Outcome::running;
    };

    results::Scorekeeper& scorekeeper_;
    LiveBattle battle_;
    ResultTerms terms_;
    GhostRace ghost_race_;
    Marker marker_{*this, battle_, ghost_race_};
    BendLesson lesson_;
    Inquest inquest_;
    std::optional<results::Earnings> earnings_; ///< never empty once it has begun
    std::optional<Recording> recording_;
    Stage stage_ = Stage::fighting;
    bool offered_upgrade_ = false; ///< since it last came to the top
    RestartKey restart_key_;

    Soundtrack soundtrack_;
    std::set<std::string> enemies_met_;
    std::set<std::string> kit_met_;
};

} // namespace ib::client
