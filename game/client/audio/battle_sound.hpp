#pragma once

#include "base/core/random.hpp"
#include "base/protocol/feat.hpp"
#include "base/protocol/frame.hpp"
#include "client/audio/effects/clip.hpp"
#include "client/audio/effects/effect.hpp"

#include <array>
#include <map>

// What a battle should sound like, judged from its frames. Nothing here plays anything.

namespace ib::audio {

/// Where the battle is heard from, which is the camera, and by whom.
struct Listener {
    Vec2 centre;
    float width = 32; ///< of the view, in tiles
    /// The seats that the bot drives, whose warnings and cockpits nobody needs to hear.
    std::array<bool, most_seats> bots{};

    bool minds(Seat seat) const { return seat < most_seats && !bots[seat]; }
};

/// A sound to start now.
struct Cue {
    const Effect* effect = nullptr;
    Placing placing;
};

/// Decides which sounds each tick of one battle starts.
class CueChooser {
public:
    /// `effects` must outlive it.
    explicit CueChooser(std::span<const Effect> effects);

    /// The most pressing first. A crowded tick is thinned, but never of its warnings.
    std::vector<Cue> hear(const Frame& frame, Listener listener);

private:
    void hear_event(const Event& event, Listener listener);
    void hear_player(const Event& event, const Frame& frame, Seat seat, Listener listener);
    void hear_ally(Event event, Listener listener);
    void begin_throes(const Event& death, Listener listener);
    void applaud(const Feat& feat);
    void warn_of_missiles(const Frame& frame, Listener listener);
    void warn_of_ground_dangers(const Frame& frame, Listener listener);
    void sound_cockpit(const Frame& frame, Seat seat, Listener listener);
    void sound_wrecks(const Frame& frame, Listener listener);
    void count_down_round(const Frame& frame);

    void offer(const Effect& effect, Placing placing);
    /// Offers the effect unless it was started within `interval`, or its own gap.
    void pulse(std::string_view name, Placing placing, Seconds interval = 0);
    Ticks& last_started(const Effect& effect);
    std::vector<Cue> choose();

    std::span<const Effect> effects_;
    std::vector<Ticks> last_started_;
    std::vector<Cue> offers_;
    std::vector<Id> allies_;                ///< as of the last frame
    std::vector<BossState> bosses_;         ///< as of the tick before
    std::multimap<Ticks, Event> postponed_; ///< by when they are to be heard
    Ticks now_ = 0;                ///< unlike `Frame::tick`, it runs on after the battle and never goes back
    std::optional<int> closes_in_; ///< as of the tick before
    Random random_;
};

/// The looped effects that run all through a battle.
inline constexpr auto hum_names = name_list("engine", "tracks", "booster", "enemy_engine", "missile_motor");

/// In the order of `hum_names`.
using Hums = std::array<Placing, hum_names.size()>;

Hums hums_of(const Frame& frame, Listener listener);

/// How something at `point` sounds: to the side where it is seen, and fainter and duller far away.
Placing placing_at(Vec2 point, Listener listener);

/// What one battle asks of the music.
class MusicMood {
public:
    /// Call once a tick.
    void follow(const Frame& frame, Listener listener = {});

    /// How fierce the fight is, from 0 to 1. It rises within a second or two, and falls slowly.
    float heat() const { return heat_; }
    /// Below 1 while the music should make way for a warning, or for the closing fanfare.
    float music_gain() const { return music_gain_; }

private:
    float heat_ = 0;
    float music_gain_ = 1;
    Ticks since_end_ = 0;
    bool boss_at_end_ = false; ///< on the last tick that the battle ran
};

} // namespace ib::audio
