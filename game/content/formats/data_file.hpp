#pragma once

#include "content/formats/data_table.hpp"
#include "content/formats/versions.hpp"

#include <filesystem>

// Reads any of the game's TOML files:
//
//     read_data_file(path, formats::data, diagnostics, [&](DataTable& file) {
//         file.number("volume", volume, {0, 1});
//         file.each_table([&](const std::string& name, DataTable& table) { describe(table, sounds[name]); });
//     });

namespace ib {

enum class ReadResult : std::uint8_t { good, bad, too_new };

/// Upgrades the file from the version that its `format` key gives, or from 1 if it has none, and hands its
/// top table to `read`. False if there was any error.
bool read_data_file(const std::filesystem::path& path, const TomlFormat& format, Diagnostics& diagnostics,
                    const DataTable::Reader& read);

/// The same for a file's bytes.
ReadResult parse_data(std::string_view bytes, std::string file_name, const TomlFormat& format,
                      Diagnostics& diagnostics, const DataTable::Reader& read);

} // namespace ib
