#pragma once

#include "content/formats/data_table.hpp"
#include "content/kinds/rules.hpp"

#include <map>

namespace ib {

/// The game's own files, and a mod's over them.
enum class RuleLayer : std::uint8_t { game, mod };

/// Which kind each letter of a level's map stands for, while the rules are read.
class LetterClaims {
public:
    /// A mod may take a letter from one of the game's later kinds. Any other clash is an error.
    void claim(DataTable& table, char letter, const std::string& kind, RuleLayer layer);
    /// If that kind holds it.
    void give_up(char letter, const std::string& kind);

    /// Leaves each kind whose letter another has taken with none.
    template <class Kind>
    void take_lost_from(std::vector<Kind>& kinds) const {
        for (Kind& kind : kinds) {
            kind.letter = holds(kind.letter, kind.name) ? kind.letter : '\0';
        }
    }

private:
    struct Claim {
        std::string owner;
        RuleLayer layer = RuleLayer::game;
    };

    bool holds(char letter, const std::string& kind) const;

    std::map<char, Claim> claims_{{player_letter, {"player"}}};
};

} // namespace ib
