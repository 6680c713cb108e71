#pragma once

#include "base/protocol/terms.hpp"
#include "client/input/grip.hpp"

namespace ib::client {

/// Whoever sits in one seat.
struct Player {
    /// In versus.
    enum class Side : std::uint8_t { alone, first, second };

    std::optional<Hands> hands;    ///< with none, it is the bot
    std::string skill = "average"; ///< the bot's, as bots.toml names it
    LiveryId livery = 0;
    std::string hull{standard_hull};
    Side side = Side::alone;

    friend bool operator==(const Player&, const Player&) = default;
};
constexpr auto names_of(Player::Side /*tag*/) {
    return name_list("alone", "first", "second");
}

/// Those who are playing together.
struct Party {
    std::vector<Player> players; ///< by seat
    bool friendly_fire = false;
    bool versus = false;

    /// The players who are not the bot.
    std::size_t people() const { return peoples_seats().size(); }
    std::vector<Seat> peoples_seats() const;
    bool has(Hands hands) const;
    /// Those that have a seat, plugged in or not.
    std::vector<platform::PadId> pads() const;
    /// The first whose pad is not among `plugged_in`.
    std::optional<Seat> unplugged(const std::set<platform::PadId>& plugged_in) const;

    /// All different, even for the seats that are empty.
    Liveries liveries() const;
    /// By seat, each being one of `player_teams`, in the order in which they first appear.
    std::vector<Team> teams() const;

    friend bool operator==(const Party&, const Party&) = default;
};

/// The pads take seats, the keyboard and mouse take the first if there are too few, and the bot has the rest.
Party party_at_hand(std::size_t seats, std::span<const platform::PadId> pads, const std::string& hull);

} // namespace ib::client
