#include "client/screens/join/bays.hpp"

#include <algorithm>

namespace ib::client {
namespace {

/// Round and round. One that is not in the list becomes the first.
template <class Value>
void step_through(Value& value, const std::vector<Value>& all, int step) {
    const auto found = std::ranges::find(all, value);
    if (!all.empty()) {
        value =
            all[found == all.end() ? 0 : (found - all.begin() + step + std::ssize(all)) % std::ssize(all)];
    }
}

/// The mouse goes with the left of the keyboard.
bool hands_collide(Hands one, Hands other) {
    const auto is_leftward = [](Hands hands) {
        return hands.kind == Hands::Kind::desk || hands.kind == Hands::Kind::left_keys;
    };
    return one == other || (is_leftward(one) && is_leftward(other));
}

} // namespace

Bays::Bays(const Party& party, Choices choices, const std::string& usual_hull)
    : friendly_fire(party.friendly_fire), versus(party.versus), choices_(std::move(choices)) {
    const Liveries liveries = party.liveries();
    for (std::size_t bay = 0; bay < bays_.size(); ++bay) {
        const bool taken = bay < party.players.size();
        bays_[bay] = {
            taken, taken ? party.players[bay] : Player{.livery = liveries[bay], .hull = usual_hull}, {bay}};
    }
}

Party Bays::party() const {
    Party party{.friendly_fire = friendly_fire, .versus = versus};
    for (const Bay& bay : bays_) {
        if (bay.taken) {
            party.players.push_back(bay.player);
        }
    }
    return party;
}

std::optional<std::size_t> Bays::bay_of(Hands hands) const {
    for (std::size_t bay = 0; bay < bays_.size(); ++bay) {
        if (bays_[bay].player.hands == hands) {
            return bay;
        }
    }
    return std::nullopt;
}

bool Bays::can_join(Hands hands) const {
    return std::ranges::none_of(
        bays_, [&](const Bay& bay) { return bay.player.hands && hands_collide(*bay.player.hands, hands); });
}

std::span<const Bays::Row> Bays::rows() const {
    static constexpr std::array all{Row::driver, Row::livery, Row::hull, Row::side};
    return std::span(all).first(versus ? all.size() : all.size() - 1);
}

/// Their own, and those that nobody else has. None unless they are at the keyboard.
std::vector<Hands> Bays::keyboards_for(std::size_t bay) const {
    const Hands own = *bays_[bay].player.hands;
    std::vector<Hands> free;
    for (const Hands::Kind kind : {Hands::Kind::desk, Hands::Kind::left_keys, Hands::Kind::right_keys}) {
        if (own.kind != Hands::Kind::pad && (can_join({kind}) || hands_collide(own, {kind}))) {
            free.push_back({kind});
        }
    }
    return free;
}

bool Bays::has_choice(Cursor place) const {
    if (place.row == Row::driver && bays_[place.column].player.hands) {
        return keyboards_for(place.column).size() > 1;
    }
    return place.row != Row::hull || choices_.hulls.size() > 1;
}

std::optional<std::size_t> Bays::join(Hands hands, std::optional<std::size_t> bay) {
    for (std::size_t empty = 0; !bay && empty < bays_.size(); ++empty) {
        bay = bays_[empty].taken ? bay : empty;
    }
    for (std::size_t bots = bays_.size(); !bay && bots-- > 0;) {
        bay = bays_[bots].player.hands ? bay : bots;
    }
    if (!bay || !can_join(hands)) {
        return std::nullopt;
    }
    take(*bay, hands);
    return bay;
}

void Bays::take(std::size_t bay, std::optional<Hands> hands) {
    bays_[bay].taken = true;
    bays_[bay].player.hands = hands;
    bays_[bay].cursor = {bay};
    bring_strays_back();
}

void Bays::toggle_seat(std::size_t bay) {
    if (!bays_[bay].taken) {
        take(bay, std::nullopt);
        return;
    }
    bays_[bay].taken = false;
    bays_[bay].player.hands.reset();
    bring_strays_back();
}

void Bays::change(Cursor place, int step) {
    using enum Player::Side;
    Player& player = bays_[place.column].player;
    switch (place.row) {
    case Row::driver:
        player.hands ? step_through(*player.hands, keyboards_for(place.column), step)
                     : step_through(player.skill, choices_.skills, step);
        break;
    case Row::livery: change_livery(place.column, step); break;
    case Row::hull: step_through(player.hull, choices_.hulls, step); break;
    case Row::side: step_through(player.side, {alone, first, second}, step); break;
    case Row::seat:
    case Row::footer: break;
    }
}

/// It passes over other people's. A bot, or an empty bay, is given the old one in exchange.
void Bays::change_livery(std::size_t bay, int step) {
    LiveryId& own = bays_[bay].player.livery;
    std::vector<LiveryId> free;
    for (std::size_t livery = 0; livery < choices_.liveries; ++livery) {
        const auto keeps_it = [&](const Bay& other) {
            return other.player.livery == livery && other.taken &&
                   (other.player.hands || !bays_[bay].player.hands);
        };
        if (livery == own || std::ranges::none_of(bays_, keeps_it)) {
            free.push_back(static_cast<LiveryId>(livery));
        }
    }
    LiveryId wanted = own;
    step_through(wanted, free, step);
    for (Bay& other : bays_) {
        other.player.livery = other.player.livery == wanted ? own : other.player.livery;
    }
    own = wanted;
}

bool Bays::may_enter(std::size_t person, std::size_t bay) const {
    return bay == person || (bays_[bay].taken && !bays_[bay].player.hands);
}

void Bays::step(std::size_t bay, Tile step) {
    Cursor& cursor = bays_[bay].cursor;
    if (step.y != 0) {
        step_up_or_down(bay, step.y);
    } else if (cursor.row < Row::seat) {
        change(cursor, step.x);
    } else if (const int next = static_cast<int>(cursor.column) + step.x;
               next >= 0 && next < std::ssize(bays_)) {
        cursor.column = next;
    }
}

void Bays::step_up_or_down(std::size_t bay, int step) {
    Cursor& cursor = bays_[bay].cursor;
    const Row last_choice = rows().back();
    if (cursor.row == Row::footer) {
        cursor = step < 0 ? Cursor{bay, Row::seat} : cursor;
    } else if (cursor.row == Row::seat) {
        cursor =
            step > 0 ? on_start : Cursor{may_enter(bay, cursor.column) ? cursor.column : bay, last_choice};
    } else if (step > 0 && cursor.row == last_choice) {
        cursor.row = Row::seat;
    } else {
        cursor.row = static_cast<Row>(std::max(static_cast<int>(cursor.row) + step, 0));
    }
}

void Bays::bring_strays_back() {
    for (std::size_t bay = 0; bay < bays_.size(); ++bay) {
        Cursor& cursor = bays_[bay].cursor;
        cursor.row = cursor.row < Row::seat && !may_enter(bay, cursor.column) ? Row::seat : cursor.row;
    }
}

} // namespace ib::client
