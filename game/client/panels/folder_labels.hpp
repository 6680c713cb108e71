#pragma once

#include "client/ui/pen.hpp"

#include <filesystem>

namespace ib::client {

/// From the root, with no slash at its end.
std::filesystem::path in_full(const std::filesystem::path& folder);
/// Its own name, or all of it for a root, fit to be shown.
std::string folder_name(const std::filesystem::path& folder);
void draw_folder_sign(platform::Painter& painter, Vec2 at, ui::Colour colour);

} // namespace ib::client
