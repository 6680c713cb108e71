#pragma once

#include "base/core/folders.hpp"
#include "client/ui/words.hpp"
#include "client/view/looks.hpp"
#include "content/library/library.hpp"

#include <map>

namespace ib::client {

/// All that a screen plays with: a campaign and its rules, and the looks and words of the same mod.
struct GameData : LoadedCampaign {
    view::Looks looks;
    ui::Words words;
    /// Sprites and sounds are slow to make, so they are kept unless these differ.
    Stamp sprites_stamp = 0;
    Stamp sounds_stamp = 0;
    /// The campaign's that have been read so far, by their place in it. Nothing for a bad one.
    std::map<std::size_t, std::optional<LoadedLevel>> levels;
    /// What the sprites hold that cannot be drawn.
    Diagnostics sprite_flaws;

    /// The levels are the game's own, with a mod or without.
    bool is_games_own_list() const { return path == mod->folder; }
};

/// The rest of what goes with a campaign, with its words in the first of `languages` that there is. It is not
/// fit to play if `diagnostics` gains an error.
std::shared_ptr<GameData> game_data_with(LoadedCampaign campaign, const Library& library,
                                         std::span<const std::string> languages, Diagnostics& diagnostics);

/// As the files are now, for what `Library::campaign` takes. Null if any has a mistake, be it only a sprite
/// or a sound.
std::shared_ptr<GameData> read_game_data(const Library& library, const std::filesystem::path& campaign,
                                         std::span<const std::string> languages, Diagnostics& diagnostics);

} // namespace ib::client
