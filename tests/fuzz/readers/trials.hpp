#pragma once

#include "base/core/diagnostics.hpp"
#include "content/formats/source_file.hpp"
#include "support/soundness.hpp"

#include <filesystem>

// What the readers' trials share.

namespace ib::fuzz {

/// The game's own, read once.
const std::shared_ptr<const Rules>& own_rules();

match::Setup setup_of(std::shared_ptr<const Rules> rules, Level level, std::uint64_t seed = 0);

/// Throws `test::Unsound` unless it `holds`.
void insist(bool holds, std::string_view what);
/// Returns `accepted`. A reader must give an error when it refuses, and only then.
bool verdict(bool accepted, const Diagnostics& diagnostics);

/// Every file of that ending under a folder of the project, in order, named by its path from there.
std::vector<SourceFile> project_files(const std::filesystem::path& folder, std::string_view ending);

/// For a reader of several kinds of file, an input's first line names the kind.
std::string joined(const SourceFile& file);
SourceFile parted(std::string_view input);

} // namespace ib::fuzz
