#include "client/shell/party.hpp"

#include <algorithm>

namespace ib::client {

std::vector<Seat> Party::peoples_seats() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < players.size(); ++seat) {
        if (players[seat].hands) {
            seats.push_back(seat);
        }
    }
    return seats;
}

bool Party::has(Hands hands) const {
    return std::ranges::any_of(players, [&](const Player& player) { return player.hands == hands; });
}

std::vector<platform::PadId> Party::pads() const {
    std::vector<platform::PadId> seated;
    for (const Player& player : players) {
        if (player.hands && player.hands->kind == Hands::Kind::pad) {
            seated.push_back(player.hands->pad);
        }
    }
    return seated;
}

std::optional<Seat> Party::unplugged(const std::set<platform::PadId>& plugged_in) const {
    for (Seat seat = 0; seat < players.size(); ++seat) {
        const std::optional<Hands>& hands = players[seat].hands;
        if (hands && hands->kind == Hands::Kind::pad && !plugged_in.contains(hands->pad)) {
            return seat;
        }
    }
    return std::nullopt;
}

Liveries Party::liveries() const {
    Liveries all{};
    for (Seat seat = 0; seat < all.size(); ++seat) {
        if (seat < players.size()) {
            all[seat] = players[seat].livery;
            continue;
        }
        while (std::ranges::count(std::span(all).first(seat), all[seat]) > 0) {
            ++all[seat];
        }
    }
    return all;
}

std::vector<Team> Party::teams() const {
    std::vector<Team> all;
    for (std::size_t taken = 0; const Player& player : players) {
        const auto first =
            static_cast<Seat>(std::ranges::find(players, player.side, &Player::side) - players.begin());
        const Team team =
            player.side != Player::Side::alone && first < all.size() ? all[first] : player_teams[taken++];
        all.push_back(team);
    }
    return all;
}

Party party_at_hand(std::size_t seats, std::span<const platform::PadId> pads, const std::string& hull) {
    std::vector<Hands> at_hand(pads.size() < seats ? 1 : 0);
    for (const platform::PadId pad : pads) {
        at_hand.push_back({Hands::Kind::pad, pad});
    }
    Party party;
    for (Seat seat = 0; seat < seats; ++seat) {
        party.players.push_back({.hands = seat < at_hand.size() ? std::optional(at_hand[seat]) : std::nullopt,
                                 .livery = first_liveries[seat],
                                 .hull = hull});
    }
    return party;
}

} // namespace ib::client
