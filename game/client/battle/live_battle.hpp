#pragma once

#include "client/battle/boss_entrance.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/hud/debug_overlay.hpp"
#include "client/input/player_input.hpp"
#include "client/shell/screen.hpp"
#include "client/shell/tick_clock.hpp"
#include "records/replay/recorder.hpp"
#include "records/results/scorekeeper.hpp"

#include <functional>

namespace ib::replay {
struct Rerun;
}

namespace ib::client {

class Drivers;

/// A battle in the players' hands, in real time: input, ticks, picture, sound and rumble.
/// What comes before and after it is for its owner to say.
class LiveBattle {
public:
    /// The one seat of a battle for one.
    static constexpr Seat seat = 0;

    LiveBattle(const Screen& screen, match::Setup setup);
    ~LiveBattle();
    LiveBattle(const LiveBattle&) = delete;
    LiveBattle& operator=(const LiveBattle&) = delete;

    /// Whether one picture of the map serves both. A modifier may mirror a level, or lay it with ice.
    bool has_ground_of(const match::Setup& other) const;
    /// Sets up another battle at once. Held keys stay held.
    void start(match::Setup setup);
    /// Goes on from the middle of this same battle, and records no more. It waits, quite still, for
    /// `stop_waiting`. `aim` is where the camera leads meanwhile.
    void resume(replay::Rerun rerun, std::optional<Vec2> aim);
    /// Who sat where as it began: the user's party, if the setup has just its seats. Otherwise all devices
    /// act as one in the first seat, and the bot has any others.
    const Party& party() const;
    /// The first seat that a person has.
    Seat host() const;
    /// No tick passes until someone's first move.
    bool waiting() const { return waiting_; }
    void stop_waiting();
    /// Null unless a boss is making one. It has none on a retry, and any key ends it.
    const BossEntrance* entrance() const { return entrance_ && lingers ? &*entrance_ : nullptr; }
    void skip_entrance() { entrance_.reset(); }

    /// Call once a frame while the player has control. Unless they `may_begin`, no move ends the waiting.
    void steer(const platform::Input& input, bool may_begin = true);
    /// Call when a menu comes or goes.
    void let_go();
    /// The player has stopped the ticks, which the replay will say.
    void note_pause();
    /// Sends a choice of upgrade with the next tick's command.
    void choose(std::uint8_t choice, Seat chooser = seat);
    /// Runs the ticks that are due. None are during a trick's stillness, and the moments after the end pass
    /// in slow motion.
    void run(Seconds elapsed);
    /// Runs one tick now.
    void step();
    /// The same, with a command for each seat that is not its driver's.
    void step_all(std::span<const Command> commands);
    void step(const Command& command) { step_all({&command, 1}); }

    /// Call `draw_field` first. What a mode adds can go between them.
    void draw_field(ui::Pen& pen);
    /// A lesson names the keys itself, so the HUD then offers none.
    void draw_hud(ui::Pen& pen, bool offer_keys = true);
    /// The host's.
    NextLock next_lock() const;
    void draw_crosshair(ui::Pen& pen) const;

    const match::Match& match() const { return match_; }
    const Frame& frame() const { return picture_.frame(); }
    /// In a battle for one.
    const sim::Tank& own_tank() const { return match_.world().players()[seat]; }
    BattlePicture& picture() { return picture_; }
    const BattlePicture& picture() const { return picture_; }
    /// Every seat's, in the latest tick.
    std::span<const Command> last_commands() const { return last_commands_; }
    /// One for each tick up to the end.
    std::vector<Command> commands(Seat driver = seat) const { return recorder_->commands(driver); }
    /// This battle so far, unless it has been resumed.
    replay::Replay replay() const;
    /// From its first tick to its latest or last, by `User::now`. Nothing before the first.
    const std::optional<replay::Period>& period() const { return stopwatch_.period(); }
    career::Category category() const;
    /// The debug overlay has been open in this battle.
    bool inspected() const { return inspected_; }
    /// See `Screen::take_loading`.
    bool take_loading() { return std::exchange(loading_, false); }
    /// A puzzle's rounds are spent, which is too small a thing to sound a defeat for.
    bool missed() const {
        return match_.setup().level->puzzle && frame().objective.defeat == Defeat::hopeless;
    }
    /// Real time since the outcome was settled.
    Seconds aftermath() const { return aftermath_; }

    /// What its replay knows the level by. Empty for its file's name.
    std::string level_id;
    /// Takes the place of the user's party from the next start or resumption: one person, and the bot.
    std::optional<Party> guests;
    /// Whether a fine trick holds the battle still for a moment, and a boss makes an entrance.
    bool lingers = true;
    /// May change each of the first seat's commands, before it is obeyed and recorded.
    std::function<void(Command&)> amend;
    /// Called after each tick, with the first seat's command.
    std::function<void(const Command&)> on_tick;

private:
    void begin(bool retry);
    void forget_battle();
    view::Options view_options() const;
    void idle();
    float pace() const;
    /// Whose keys are named: in turn, those of each person who can follow the hint.
    std::optional<Seat> hints_pupil() const;

    const Screen& screen_;
    match::Match match_;
    BattlePicture picture_;
    std::unique_ptr<Drivers> drivers_;
    bool waiting_ = true;
    Seconds hinting_ = 0;
    std::optional<BossEntrance> entrance_;
    TickClock clock_;
    DebugOverlay debug_;
    bool inspected_ = false;
    std::optional<replay::Recorder> recorder_;
    replay::Stopwatch stopwatch_;
    std::vector<Command> last_commands_;
    Seconds aftermath_ = 0;
    /// The player has seen this battle, and the camera knows the window.
    bool shown_ = false;
    bool loading_ = false;
};

} // namespace ib::client
