#pragma once

#include "tools/editor/toml/node.hpp"

namespace ib::editor {

/// Finds where each value stands in UTF-8 text that is known to be good TOML.
Node scan_toml(std::string_view text);
/// The same, but it parses nothing if only the letters of the map differ from `old_text`, whose scan is
/// `old`.
Node rescan_toml(std::string_view text, std::string_view old_text, Node old);

/// Where the line that holds `offset` begins.
std::size_t line_start(std::string_view text, std::size_t offset);
/// Where the line after it begins.
std::size_t next_line(std::string_view text, std::size_t offset);
/// The text's own line end: that of its first line.
std::string_view newline_in(std::string_view text);

} // namespace ib::editor
