#pragma once

#include "content/formats/data_value.hpp"

#include <span>
#include <string>

namespace ib {

/// The versions of one kind of file. Its reader knows only the newest, and steps bring older files up to
/// that.
template <class Content>
struct Format {
    using Step = void (*)(Content&);

    /// The first turns version 1 into version 2, and so on. A released step never changes.
    std::span<const Step> steps;

    /// The version that this release writes. It refuses any higher.
    constexpr int newest() const { return static_cast<int>(steps.size()) + 1; }

    /// `version` is the one that `content` is in, from 1 to `newest()`.
    void upgrade(Content& content, int version) const {
        for (const Step step : steps.subspan(static_cast<std::size_t>(version) - 1)) {
            step(content);
        }
    }
};

/// Its steps change the file's top table, before any key but `format` is read.
using TomlFormat = Format<DataValue>;

/// Every kind of file, and the one place for their steps. To raise a version, add a step to its list:
///
///     void rename_par_to_gold(DataValue& level);
///     inline constexpr std::array level_steps{rename_par_to_gold};
///     inline constexpr TomlFormat level{level_steps};
namespace formats {

inline constexpr TomlFormat level;
inline constexpr TomlFormat campaign;
inline constexpr TomlFormat pack;
/// The packs that a player has had installed.
inline constexpr TomlFormat packs;
/// Any file of `data/`, and a mod's changes to it.
inline constexpr TomlFormat data;
inline constexpr TomlFormat settings;
inline constexpr TomlFormat progress;
inline constexpr TomlFormat records;
inline constexpr TomlFormat earned;
inline constexpr TomlFormat splits;
/// Its steps change one line at a time.
inline constexpr Format<std::string> script;
/// Its steps change the unpacked body. The level and data in it have versions of their own.
inline constexpr Format<std::string> replay;

} // namespace formats
} // namespace ib
