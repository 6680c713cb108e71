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

/// Checks what the table's own keys say of other things: its sprite, wreck, drop, parts, next
/// phase and special weapons. Those names are put in lower case. `rules` must hold every kind already.
void check_links(DataTable& table, TankKind& kind, const Rules& rules);

/// The same for the player's tank or the base, which can have no parts or phases.
void check_friendly_links(DataTable& table, TankKind& kind, const Rules& rules);

} // namespace ib
