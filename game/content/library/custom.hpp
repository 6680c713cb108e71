#pragma once

#include "content/library/library.hpp"

// The older spellings of `Library`'s functions.

namespace ib::career {

using ib::CustomEntry;

std::vector<CustomEntry> list_custom(const std::filesystem::path& user_folder);
std::optional<Level> read_custom_level(const std::filesystem::path& file,
                                       const std::filesystem::path& user_folder, const Rules& rules,
                                       Diagnostics& diagnostics, LevelCheck check = LevelCheck::runnable);
std::optional<Campaign> read_custom_campaign(const std::filesystem::path& file,
                                             const std::filesystem::path& user_folder, const Mod& mod,
                                             const Rules& rules, Diagnostics& diagnostics);
std::string custom_id(const std::filesystem::path& file, const std::filesystem::path& user_folder);
std::string custom_record(const std::string& id, std::string_view level_bytes, const Rules& rules);

} // namespace ib::career
