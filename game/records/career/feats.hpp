#pragma once

#include "records/career/records.hpp"

namespace ib::career {

/// What a battle is part of.
enum class Mode : std::uint8_t { campaign, speedrun, survival, puzzle };
constexpr auto names_of(Mode /*tag*/) {
    return name_list("campaign", "speedrun", "survival", "puzzle");
}

/// One table of data/feats.toml. Each member that is set narrows it.
struct FeatKind {
    std::string name;

    // Where.
    std::optional<Mode> mode; ///< with none, anywhere but in a puzzle
    std::string level;        ///< a `LoadedLevel::id`
    std::string campaign;     ///< the folder whose every level must be won

    // How.
    std::string difficulty; ///< that or any after it, and with no assist
    std::string hull;
    /// With neither of these, no modifier may be on.
    std::string modifier;
    int mixed = 0; ///< at least so many modifiers

    // What. With none of these, it is to win.
    std::optional<Challenge> demands;
    bool at_once = false; ///< it has only a `once`, and so needs no win
    Medal medal = Medal::none;
    int wave = 0;    ///< of survival, begun
    int puzzles = 0; ///< solved at par

    /// Whether records can prove it, with no battle to watch.
    bool is_on_record() const {
        return !demands && hull.empty() && modifier.empty() && mixed == 0 &&
               (medal == Medal::none || difficulty.empty()) &&
               (wave > 0 || puzzles > 0 || !campaign.empty() || (!level.empty() && !mode));
    }
};

/// In the file's order.
std::optional<std::vector<FeatKind>> parse_feats(const SourceFile& source, const Rules& rules,
                                                 Diagnostics& diagnostics);

/// The folder in a level's id, which names its campaign.
std::string_view campaign_of(std::string_view level);

} // namespace ib::career
