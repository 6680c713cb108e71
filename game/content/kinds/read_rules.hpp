#pragma once

#include "base/core/diagnostics.hpp"
#include "content/kinds/mod.hpp"
#include "content/kinds/rules.hpp"

#include <filesystem>
#include <optional>

namespace ib {

inline constexpr std::string_view hulls_file = "hulls.toml";
inline constexpr std::string_view modifiers_file = "modifiers.toml";

/// Nothing if there was any error. A mod's table adds a kind, or changes the keys it gives of one that
/// exists.
std::optional<Rules> read_rules(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod = {});

/// The same from the `sources` of other rules, without opening any file.
std::optional<Rules> parse_rules(std::vector<SourceFile> sources, Diagnostics& diagnostics);

/// The mod's sprites that the rules carry, named from `data/sprites`.
std::vector<SourceFile> mod_sprites(const Rules& rules);

} // namespace ib
