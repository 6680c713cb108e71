#pragma once

#include "client/audio/music/score.hpp"

namespace ib {
class DataTable;
}

namespace ib::audio {

struct Instrument {
    std::string name;
    Patch layers;
};

std::vector<Instrument> read_instruments(DataTable& file);

/// The score is fit to play only if no error was reported.
Score read_score(DataTable& file, const std::vector<Instrument>& instruments);

} // namespace ib::audio
