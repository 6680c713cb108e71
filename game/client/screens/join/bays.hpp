#pragma once

#include "base/core/tile.hpp"
#include "client/shell/party.hpp"

namespace ib::client {

/// The four places of the join screen, who is in each, and what they point at. It draws nothing.
class Bays {
public:
    /// A bay's, from the top; and then the row of buttons under them all.
    enum class Row : std::uint8_t { driver, livery, hull, side, seat, footer };

    struct Cursor {
        std::size_t column = 0;
        Row row = Row::livery;

        friend bool operator==(Cursor, Cursor) = default;
    };

    /// A bay keeps its colour and hull while it is empty.
    struct Bay {
        bool taken = false;
        Player player;
        Cursor cursor; ///< a person's
    };

    struct Choices {
        std::size_t liveries = 0;
        std::vector<std::string> hulls;
        std::vector<std::string> skills;
    };

    static constexpr Cursor on_start{most_seats - 1, Row::footer};

    Bays(const Party& party, Choices choices, const std::string& usual_hull);

    const Bay& operator[](std::size_t bay) const { return bays_[bay]; }
    /// With no gaps between its seats.
    Party party() const;
    std::optional<std::size_t> bay_of(Hands hands) const;
    /// Whether those hands are still free to take a seat.
    bool can_join(Hands hands) const;
    /// The rows on which something is chosen.
    std::span<const Row> rows() const;
    /// Whether `change` would do anything there.
    bool has_choice(Cursor place) const;

    /// In that bay, or else the first that is empty, or else the last bot's. Returns which, if there was
    /// room.
    std::optional<std::size_t> join(Hands hands, std::optional<std::size_t> bay = std::nullopt);
    void hand_over(std::size_t bay, Hands hands) { bays_[bay].player.hands = hands; }
    /// Empties a bay, or gives an empty one to the bot.
    void toggle_seat(std::size_t bay);
    /// To the choice before, for -1, or after.
    void change(Cursor place, int step);

    /// A press of a direction by the person in that bay. They can enter no other person's.
    void step(std::size_t bay, Tile step);
    void point(std::size_t bay, Cursor place) { bays_[bay].cursor = place; }

    bool friendly_fire = false;
    bool versus = false;

private:
    void take(std::size_t bay, std::optional<Hands> hands);
    void change_livery(std::size_t bay, int step);
    std::vector<Hands> keyboards_for(std::size_t bay) const;
    bool may_enter(std::size_t person, std::size_t bay) const;
    void step_up_or_down(std::size_t bay, int step);
    void bring_strays_back();

    std::array<Bay, most_seats> bays_;
    Choices choices_;
};

} // namespace ib::client
