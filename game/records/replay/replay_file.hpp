#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/files.hpp"
#include "records/replay/replay.hpp"

#include <filesystem>

namespace ib::replay {

inline constexpr std::string_view replay_extension = ".ibr";
/// On disk, and unpacked.
inline constexpr std::size_t largest_replay = 200 * megabyte;

/// A file's two layers: the fields, and round them a signature, compression and a checksum.
std::string replay_body(Replay replay);
std::string sealed_replay(std::string_view body);

std::string replay_bytes(const Replay& replay);
/// Nothing, and an error that names the file and the cause, if it is no replay, is damaged or is too new.
/// After the very first, its frames are checked only as they are read.
std::optional<Replay> parse_replay(std::string_view bytes, const std::string& file_name,
                                   Diagnostics& diagnostics);

/// As far as they go: a file that is being copied may have none yet.
bool begins_as_replay(std::string_view bytes);
bool is_of_newer_format(std::string_view bytes);
/// By its first bytes, whatever it is called.
bool is_replay(const std::filesystem::path& path);

/// All or nothing.
bool write_replay(const std::filesystem::path& path, const Replay& replay, Diagnostics& diagnostics);
std::optional<Replay> read_replay(const std::filesystem::path& path, Diagnostics& diagnostics);

/// The message for a file in which `damage` was found.
std::string damage_message(const Damaged& damage);

} // namespace ib::replay
