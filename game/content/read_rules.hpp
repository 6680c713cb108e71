#pragma once

#include "content/rules.hpp"
#include "core/diagnostics.hpp"

#include <filesystem>
#include <optional>

namespace ib {

/// Nothing if there was any error.
std::optional<Rules> read_rules(const std::filesystem::path& data_folder, Diagnostics& diagnostics);

/// The same from the `sources` of other rules, without opening any file.
std::optional<Rules> parse_rules(std::vector<SourceFile> sources, Diagnostics& diagnostics);

} // namespace ib
