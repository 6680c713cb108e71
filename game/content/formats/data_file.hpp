#pragma once

#include "content/formats/data_table.hpp"

#include <filesystem>

// Reads any of the game's TOML files:
//
//     read_data_file(path, diagnostics, [&](DataTable& file) {
//         file.number("volume", volume, {0, 1});
//         file.each_table([&](const std::string& name, DataTable& table) { describe(table, sounds[name]); });
//     });

namespace ib {

/// The newest `format` that this release reads, and the one that it writes. A file with none is format 1.
inline constexpr int data_format = 1;

enum class ReadResult : std::uint8_t { good, bad, too_new };

/// Hands the file's top table to `read`. False if there was any error.
bool read_data_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                    const DataTable::Reader& read);

/// The same for a file's bytes.
ReadResult parse_data(std::string_view bytes, std::string file_name, Diagnostics& diagnostics,
                      const DataTable::Reader& read);

} // namespace ib
