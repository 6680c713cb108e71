#pragma once

#include "tools/editor/toml/node.hpp"

namespace ib::editor {

/// `before` is the scan of `text`, and `after` a changed copy of it. Only what differs is retyped, so
/// comments, spacing and the order of keys stay. A comment goes only with the thing that it stands on or
/// over.
std::string rewrite_toml(std::string_view text, const Node& before, const Node& after);

} // namespace ib::editor
