#pragma once

#include "client/battle/lock_adviser.hpp"
#include "client/battle/lock_on_aim.hpp"
#include "client/input/first_move.hpp"
#include "client/input/player_input.hpp"
#include "client/shell/screen.hpp"
#include "tools/bot/crew.hpp"

namespace ib::client {

/// All who drive the players' tanks in one battle: people, each with their own devices, and the bot.
class Drivers {
public:
    explicit Drivers(const Screen& screen) : screen_(screen) {}

    /// Seats the party, if the match has just its seats. Otherwise all devices act as one in the first, and
    /// the bot has any others. Held keys stay held. With `guests`, those are seated instead, and all devices
    /// act as their one person.
    void begin(const match::Match& match, const std::optional<Party>& guests);
    const Party& party() const { return party_; }
    /// The first seat that a person has.
    Seat host() const { return people_.front().seat; }

    /// Call once a frame. True if anyone has made a first move.
    bool observe(const platform::Input& input);
    void let_go();
    void choose(Seat seat, std::uint8_t choice);
    /// Someone has let a missile go, and the next command will launch it.
    bool launching() const;

    /// Call one of these once a tick. Each gives a command for every seat, but the bot's are blank in the
    /// first.
    std::vector<Command> peoples_commands(const Frame& frame, const view::Camera& camera);
    std::vector<Command> commands(const Frame& frame, const view::Camera& camera);

    /// The host's.
    NextLock next_lock(const Frame& frame, const view::Camera& camera) const;
    /// For a screen that several people share: only an enemy that one of them has found too far off.
    NextLock lock_out_of_range(const Frame& frame, const view::Camera& camera) const;
    /// In pixels, for a tank that is drawn `at` that place. Nothing unless a person is aiming it.
    std::optional<Vec2> crosshair(Seat seat, Vec2 at, const view::Camera& camera) const;
    void rumble(const Frame& frame) const;

private:
    struct Person {
        Seat seat = 0;
        PlayerInput input;
        FirstMove first_move;
        std::optional<LockOnAim> lock_on; ///< if that is all the aim that they have
        LockAdviser adviser;
    };

    /// Null while all devices act as one.
    const Grip* grip_of(Seat seat) const;
    void seat_bots();

    const Screen& screen_;
    const match::Match* match_ = nullptr;
    Party party_;
    bool is_users_party_ = false;
    std::vector<Person> people_;
    std::optional<bot::Crew> crew_;
};

} // namespace ib::client
