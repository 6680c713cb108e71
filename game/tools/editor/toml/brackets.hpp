#pragma once

#include "tools/editor/toml/node.hpp"

// Values that stand after an equals sign: scalars, [lists] and { tables }.

namespace ib::editor {

/// As this project's own levels would spell it.
std::string spelt_afresh(const Node& node, std::string_view newline);

/// `after`, in as much of the spelling of `before` as still applies.
std::string respelt(std::string_view text, const Node& before, const Node& after);

/// The item of `parent` that `node` is a copy of, or that is a copy of it. Null if there is none.
const Node* counterpart_in(const Node& parent, const Node& node);

} // namespace ib::editor
