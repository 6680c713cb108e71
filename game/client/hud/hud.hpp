#pragma once

#include "client/hud/boss_bars.hpp"
#include "client/hud/boss_names.hpp"
#include "client/hud/challenge_panel.hpp"
#include "client/hud/hint_track.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/hud/tank_places.hpp"
#include "client/input/player_input.hpp"
#include "client/input/prompts.hpp"
#include "client/view/battle_view.hpp"

#include <functional>

namespace ib::client {

struct DashboardPlaces;

/// What the HUD says that no frame knows. A mode fills in what it has, and may change it at any time.
struct Captions {
    /// A caption over a figure.
    struct Readout {
        std::string caption;
        std::string figure;
    };

    /// How a match of versus stands.
    struct MatchScore {
        std::array<int, most_seats> wins{}; ///< by seat: both of a pair have the pair's
        int to_win = 0;
        int round = 0; ///< from 1
    };

    std::string number; ///< such as "1-4"; empty outside a campaign
    std::string name;   ///< in English, as the level gives it
    Medals medals;
    Prospects prospects;
    /// Takes the medal time's place: a score, for one.
    std::optional<Readout> corner;
    /// Beside the clock: ticks behind another run, or ahead of it if negative.
    std::optional<Ticks> gap;
    /// Added to the clock, for a battle that is part of something longer.
    Ticks time_before = 0;
    /// Under the clock: that assists are on, for one.
    std::string remark;
    std::vector<std::string> modifiers; ///< whose badges follow the remark
    /// Only while a player is at the controls, and then the HUD offers keys.
    std::optional<NextLock> next_lock;
    /// With several seats: what is on each one's flare key, which its dashboard offers against a missile.
    std::array<std::string, most_seats> flare_keys;
    bool hides_hint = false;          ///< since nobody could follow it
    std::vector<HintLine> hint_lines; ///< with several people: one for each wording
    std::optional<MatchScore> match;
    /// The screen's own controls, which the minimap stands above if it would meet them.
    ui::Rect controls;
    /// Takes the place of the goal, the clock and the medal, in a battle that has none of them.
    std::function<void(ui::Pen&, ui::Rect strip, const TankPlaces&)> top_strip;
    /// Takes the dashboard's place.
    std::function<void(ui::Pen&, ui::Rect strip, const TankPlaces&)> bottom_strip;
    /// Draws the mode's own panels, from the foot of the free column at the left.
    std::function<void(ui::Pen&, ui::Rect column, const TankPlaces&)> side_panels;
};

/// The instruments over a battle. It learns of the battle from frames alone.
class Hud {
public:
    explicit Hud(std::vector<Hint> hints = {}) : hints_(std::move(hints)) {}

    /// Call once a tick, and once for the frame before the first. `bots` is by seat.
    void advance(const Frame& frame, const std::array<bool, most_seats>& bots = {});
    void draw(ui::Pen& pen, const Prompts& prompts, const Captions& captions, const Frame& frame,
              view::BattleView& view) const;

    const HintTrack& hints() const { return hints_; }

    /// The pixels that it covers, for the camera to keep the map clear of.
    static view::Insets insets(const ui::Pen& pen);
    /// The same, with a row for hints if the level has any. It stays, so that the view never jumps.
    view::Insets insets_with_hints(const ui::Pen& pen) const;

private:
    /// A few words that rise over the battle and fade.
    struct Notice {
        std::optional<EventKind> cause; ///< none for the goal, as it is set
        std::string name;
        int number = 0;
        Ticks began = 0;
        Id boss = Id::none; ///< that has come, or changed phase
    };

    /// What the HUD remembers of one seat.
    struct SeatPast {
        Ticks arc_held = 0;
        std::optional<Ticks> hurt_at;
        int health_before_hurt = 0;
        int health = 0;
    };

    void follow_seats(const Frame& frame);
    /// The dashboard or dashboards, or what the captions put in their place.
    DashboardPlaces draw_foot(ui::Pen& pen, const ui::Words& words, const Captions& captions,
                              const Frame& frame, const view::BattleView& view, ui::Rect strip,
                              const TankPlaces& under) const;
    void take_notice(const Event& event, const Frame& frame);
    void draw_aiming(ui::Pen& pen, const Prompts& prompts, const Captions& captions,
                     const view::BattleView& view, ui::Rect field, const TankPlaces& under) const;
    /// It goes below the radio, if it would cover that.
    void draw_notice(ui::Pen& pen, const ui::Words& words, const Frame& frame, float top, ui::Rect radio,
                     const TankPlaces& under) const;

    HintTrack hints_;
    Scoreboard scoreboard_;
    BossNames boss_names_;
    BossBars boss_bars_;
    ChallengePanel challenges_;
    std::optional<Notice> notice_;
    Ticks age_ = 0; ///< unlike the frame's tick, it runs on after the end
    std::vector<SeatPast> seats_ = std::vector<SeatPast>(1);
};

} // namespace ib::client
