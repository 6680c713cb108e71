#pragma once

#include "client/audio/effects/effect.hpp"
#include "client/audio/music/score.hpp"
#include "content/kinds/mod.hpp"

#include <filesystem>
#include <map>

namespace ib::audio {

/// All that `sounds/` and `music/` in the data folder say.
struct SoundData {
    std::vector<Effect> effects;
    std::map<std::string, Score, std::less<>> scores;
};

/// A mistake costs only the effect or the piece that it is in.
SoundData read_sound_data(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                          const Mod& mod = {});

/// A WAV or Ogg file.
struct Recording {
    std::string path; ///< for messages
    std::string bytes;
};

/// `name`.ogg or `name`.wav in the folder, in any case of letters, if one can be read. A mod's comes first.
std::optional<Recording> recording_of(std::string_view name, const std::filesystem::path& folder,
                                      Diagnostics& diagnostics, const Mod& mod = {});

} // namespace ib::audio
