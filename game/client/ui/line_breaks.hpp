#pragma once

#include <string_view>
#include <vector>

namespace ib::ui {

/// Cuts text wherever a line may end: after spaces and line feeds, and between Chinese or Japanese
/// characters, though never just inside a bracket or before a stop.
std::vector<std::string_view> unbreakable_runs(std::string_view text);

} // namespace ib::ui
