#pragma once

#include "base/core/folders.hpp"
#include "base/core/game_folder.hpp"
#include "client/ui/words.hpp"
#include "client/view/looks.hpp"
#include "content/kinds/mod.hpp"
#include "content/levels/level.hpp"
#include "content/library/campaign.hpp"

#include <map>
#include <memory>

namespace ib::screens {

/// What the command line says.
struct Launch {
    std::filesystem::path user_folder;
    std::filesystem::path campaign_file;
    /// For this sitting only. Empty for the player's saved choice.
    std::string difficulty;
    std::uint64_t seed = 1;
    bool seed_given = false;
    std::filesystem::path data = data_folder();
};

/// Whose data and whose campaign are played. Empty paths stand for the game's own.
struct Venue {
    std::filesystem::path mod;
    std::filesystem::path campaign;

    bool is_custom() const { return !mod.empty() || !campaign.empty(); }
};

/// All that is read from `data/`, a mod and a list of levels. A mod or a reload replaces it whole.
struct GameData {
    std::shared_ptr<const Rules> rules;
    view::Looks looks;
    ui::Words words;
    career::Campaign campaign;
    Venue venue;
    Mod mod;
    /// Sprites and sounds are slow to make, so they are kept unless these differ.
    Stamp sprites_stamp = 0;
    Stamp sounds_stamp = 0;
    /// Those read so far, by their place in the campaign. Null for a bad one.
    std::map<std::size_t, std::shared_ptr<const Level>> campaign_levels;
};

/// The rest of what goes with `rules`. It is not fit to play if `diagnostics` gains an error.
GameData game_data_with(std::shared_ptr<const Rules> rules, const Launch& launch, Venue venue, Mod mod,
                        Diagnostics& diagnostics);

/// As the files are now. Nothing if any has a mistake, be it only a sprite or a sound.
std::optional<GameData> read_game_data(const Launch& launch, const Venue& venue, Diagnostics& diagnostics);

} // namespace ib::screens
