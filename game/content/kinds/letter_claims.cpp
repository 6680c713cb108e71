#include "content/kinds/letter_claims.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

/// Those of the first release. Mods may have taken any other since, so the game's own kinds give those up.
constexpr std::string_view reserved_letters = "P.#%~*,_=xo+SRFEWHMgdkshtcnbmlrje";

} // namespace

void LetterClaims::claim(DataTable& table, char letter, const std::string& kind, RuleLayer layer) {
    const Claim wanted{kind, layer};
    const auto [held, is_free] = claims_.emplace(letter, wanted);
    if (is_free || letter == 0) {
        return;
    }
    if (held->second.layer == layer || reserved_letters.find(letter) != std::string_view::npos) {
        table.error("letter", fmt::format("the letter '{}' already stands for {}; choose another", letter,
                                          in_quotes(held->second.owner)));
    } else if (layer == RuleLayer::mod) {
        held->second = wanted;
    }
}

void LetterClaims::give_up(char letter, const std::string& kind) {
    if (holds(letter, kind)) {
        claims_.erase(letter);
    }
}

bool LetterClaims::holds(char letter, const std::string& kind) const {
    const auto held = claims_.find(letter);
    return held != claims_.end() && held->second.owner == kind;
}

} // namespace ib
