#pragma once

#include "content/levels/level_keys.hpp"
#include "content/levels/read_level.hpp"
#include "content/tiled/import/import_level.hpp"

#include <map>

namespace ib::tiled {

/// A level as a person would type it, which remembers where in the Tiled files each value came from.
class LevelText {
public:
    /// Reports a player who cannot start where the map says.
    LevelText(ImportedLevel imported, const Rules& rules, LevelCheck check, MapFiles& files);

    const std::string& toml() const { return toml_; }
    FileOffset origin_at(Place place) const;

private:
    void write(std::string_view text);
    void mark(const DataValue& value) { origins_[end_] = origin_of(value); }
    void write_map(const DataValue& map);
    void write_heading(std::string_view heading, const DataValue& table, const LevelKey& keys);
    void write_key(const DataValue& item, const LevelKey& keys);
    void write_value(const DataValue& value, const LevelKey& keys);

    std::string toml_;
    Place end_;
    std::map<Place, FileOffset> origins_; ///< each holds until the next
};

} // namespace ib::tiled
