#pragma once

#include "records/replay/replay.hpp"

#include <filesystem>
#include <map>

// Whether a replay was played on what this copy of the game ships. Line ends are not compared.

namespace ib::replay {

bool same_text(std::string a, std::string b);

bool has_shipped_rules(const Replay& replay, const std::filesystem::path& data_folder);

/// The levels under a folder, known by their text. The name in a replay is never opened as a path: it could
/// lead anywhere.
class ShippedLevels {
public:
    explicit ShippedLevels(const std::filesystem::path& folder);

    /// The file, as a path from the folder, that is that battle's level. Nothing if none is.
    std::optional<std::string> name_of(const Battle& battle) const;

private:
    std::map<std::string, std::string> names_;
};

} // namespace ib::replay
