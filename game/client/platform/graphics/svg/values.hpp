#pragma once

#include "client/platform/graphics/colour.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The little languages inside an SVG's attributes.

namespace ib::platform::svg {

/// In order, whatever parts them. A percentage is that share of `whole`.
std::vector<float> numbers_in(std::string_view text, float whole = 1);

/// Nothing if it is not in hexadecimal, `rgb()` or one of the commonest names.
std::optional<Colour> colour_in(std::string_view text);

/// Nothing if it is not a list such as "translate(3 4) rotate(90)".
std::optional<std::string> plain_transform(std::string_view text);

/// With a blank after each flag of an arc, which optimisers run together.
std::string plain_path(std::string_view path);

} // namespace ib::platform::svg
