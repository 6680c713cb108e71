#pragma once

#include "records/career/career.hpp"

namespace ib::career {

/// What is counted over a whole career. The last four are bests, and the others sums.
enum class Figure : std::uint8_t {
    battles,
    wins,
    seconds,
    kills,
    missiles,
    bends,
    hairpins,
    banks,
    intercepts,
    widest_bend,  ///< degrees
    longest_shot, ///< tiles
    best_streak,
    most_at_once, ///< destroyed by one shot
};
constexpr auto names_of(Figure /*tag*/) {
    return name_list("battles", "wins", "seconds", "kills", "missiles", "bends", "hairpins", "banks",
                     "intercepts", "widest_bend", "longest_shot", "best_streak", "most_at_once");
}
inline constexpr std::size_t figure_count = names_of(Figure{}).size();

struct Figures {
    std::array<int, figure_count> values{};

    int& operator[](Figure figure) { return values[static_cast<std::size_t>(figure)]; }
    int operator[](Figure figure) const { return values[static_cast<std::size_t>(figure)]; }
    /// Takes in one battle's.
    void add(const Figures& more);
};

/// The best that has been done on one of the game's own levels, in any of its versions.
struct LevelAwards {
    std::string level; ///< its `LoadedLevel::id`
    Medal medal = Medal::none;
    std::array<bool, most_challenges> challenges{};
    /// The last of the game's own difficulties on which it has been won with no assist. Empty if none.
    std::string hardest;
    Medal unaided_medal = Medal::none; ///< of such wins
    UnknownKeys unknown;

    int stars() const {
        return (medal != Medal::none ? 1 : 0) + static_cast<int>(std::ranges::count(challenges, true));
    }
    friend bool operator==(const LevelAwards&, const LevelAwards&) = default;
};

/// All that a player has earned. Nothing is ever taken out of it.
struct Earned {
    static constexpr TomlFormat format = formats::earned;

    std::vector<LevelAwards> levels;
    NameSet feats;
    NameSet announced; ///< prizes, as "hull/NAME"
    Figures figures;
};

/// Null if it has none.
const LevelAwards* find_awards(const Earned& earned, std::string_view level);

/// Keeps the better of each. `difficulties` are their names, easiest first.
void merge(LevelAwards& awards, const LevelAwards& more, std::span<const std::string> difficulties);
void enter(Earned& earned, const LevelAwards& more, std::span<const std::string> difficulties);

/// Whether `difficulty` is `asked` or comes after it. Any is, if none is asked.
bool is_as_hard(std::string_view difficulty, std::string_view asked,
                std::span<const std::string> difficulties);

/// Adds whatever damage has cost `earned`.
void fill_gaps(Earned& earned, const Earned& spare);
void describe(Fields& fields, Figures& figures);
void describe(Fields& fields, LevelAwards& awards);
void describe(Fields& fields, Earned& earned);

} // namespace ib::career
