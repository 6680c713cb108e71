#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// The lowest layer of a replay file: variable-length numbers, counted strings, and compression.

namespace ib::replay {

/// Thrown at the first thing in a replay that cannot be so. `what()` ends the sentence "it is damaged: ".
struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Seven bits a byte, lowest first.
void put_number(std::string& bytes, std::uint64_t number);
/// Small numbers of either sign take one byte.
void put_signed(std::string& bytes, std::int64_t number);
void put_text(std::string& bytes, std::string_view text);

// Each takes from the front of `bytes`.
std::uint64_t take_number(std::string_view& bytes, std::uint64_t most = UINT64_MAX);
std::int64_t take_signed(std::string_view& bytes);
std::string_view take_text(std::string_view& bytes);

/// As one Zstandard frame. `level` is Zstandard's.
std::string compressed(std::string_view bytes, int level);
std::string decompressed(std::string_view bytes, std::size_t most_bytes);

/// 64-bit FNV-1a. It finds damage; `verify` is what finds forgery.
std::uint64_t checksum_of(std::string_view bytes);

} // namespace ib::replay
