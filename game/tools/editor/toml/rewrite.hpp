#pragma once

#include "tools/editor/toml/node.hpp"

namespace ib::editor {

/// `before` is the scan of `text`, and `after` a changed copy of it. Only what differs is retyped, so
/// comments, spacing and the order of keys stay. A comment goes only with the thing that it stands on or
/// over.
std::string rewrite_toml(std::string_view text, const Node& before, const Node& after);

/// A copy of an item of a bracketed list in `text`, which takes its comments along to another list.
Node lifted(std::string_view text, const Node& list, std::size_t index);

/// A value as it could be typed on one line.
std::string spelling_of(const Node& node);

} // namespace ib::editor
