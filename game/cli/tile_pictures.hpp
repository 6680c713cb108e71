#pragma once

#include "client/platform/graphics/atlas.hpp"
#include "client/view/looks.hpp"
#include "content/tiled/classes.hpp"

namespace ib::cli {

/// A PNG of a tank, a prop or a pick-up as the game draws it, for a Tiled map. Empty for any other role.
std::string tile_picture(const tiled::Meaning& thing, const Rules& rules, const view::Looks& looks,
                         platform::Atlas& atlas);

} // namespace ib::cli
