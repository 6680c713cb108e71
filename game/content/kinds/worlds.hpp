#pragma once

#include "base/core/names.hpp"

namespace ib {

/// The looks that a battlefield can have. The first is the default.
inline constexpr auto world_names = name_list("desert", "marsh", "glacier");

} // namespace ib
