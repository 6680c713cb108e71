#pragma once

#include "base/core/diagnostics.hpp"
#include "content/formats/source_file.hpp"

#include <string>
#include <vector>

namespace ib::client {

/// Other people's work that the game uses, in the order of `data/credits.toml`.
struct Credits {
    struct Work {
        std::string name;
        std::string licence;
    };

    std::vector<Work> libraries;
    std::vector<Work> fonts;
};

Credits parse_credits(const SourceFile& file, Diagnostics& diagnostics);

} // namespace ib::client
