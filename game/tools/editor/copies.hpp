#pragma once

#include "content/library/library.hpp"

// New level files. Each takes a name that is free, and fit for any system, so nothing is ever overwritten.
// Each gives its file, or nothing and an error.

namespace ib::editor {

/// A TOML file in `folder` that is not there yet, in any letter case, and named as nearly `name` as can be.
std::filesystem::path free_file(const std::filesystem::path& folder, std::string_view name);

/// From a level's name to its copy's, which is then numbered as its file is. Empty keeps the name.
using CopyNamer = std::function<std::string(const std::string&)>;

/// Copies any level as TOML, with its answer if it is a trick shot. It goes in the user's `levels/`, unless
/// it has a mod: then it goes beside the original, and a zip is first unpacked into `mods/`. What is
/// unpacked is the copy, and keeps its name.
std::optional<std::filesystem::path> copy_to_edit(const Library& library, const std::filesystem::path& level,
                                                  Diagnostics& diagnostics, const CopyNamer& namer = {});

/// The same, but into a folder where it will be played by the rules `there`. An error if it cannot do without
/// its own mod, and a warning if it can, but may play differently.
std::optional<std::filesystem::path> copy_into(const Library& library, const std::filesystem::path& level,
                                               const std::filesystem::path& folder, const Ruleset& there,
                                               Diagnostics& diagnostics, const CopyNamer& namer = {});

/// A blank level with that name, in that one of the wardrobe's worlds.
std::optional<std::filesystem::path> create_level(const std::filesystem::path& folder, std::string_view name,
                                                  std::string_view world, Diagnostics& diagnostics);

} // namespace ib::editor
