#pragma once

#include "client/audio/effects/effect.hpp"
#include "client/audio/music/score.hpp"
#include "content/kinds/mod.hpp"

#include <filesystem>
#include <map>

namespace ib::audio {

/// All that `sounds/` and `music/` in the data folder say.
struct Repertoire {
    std::vector<Effect> effects;
    std::map<std::string, Score, std::less<>> scores;
};

/// A mistake costs only the effect or the piece that it is in.
Repertoire read_repertoire(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                           const Mod& mod = {});

/// `name`.ogg or `name`.wav in the folder, in any case of letters, if there is one. A mod's comes first.
std::optional<std::filesystem::path> recording_of(std::string_view name, const std::filesystem::path& folder,
                                                  const Mod& mod = {});

} // namespace ib::audio
