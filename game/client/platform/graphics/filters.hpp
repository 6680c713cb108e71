#pragma once

#include "client/platform/graphics/image.hpp"

namespace ib::platform {

/// The smallest box round all that can be seen.
Box visible_part(const Image& image);

/// No two neighbouring pixels differ by more than this, out of 255, whatever they are laid on.
int contrast_of(const Image& image);

/// Each new pixel is the mean of those that it covers.
Image scaled(const Image& image, float scale);

/// Every colour turned to the paint's hue, as light and as strong as it was. Greys are kept.
Image repainted(Image image, Colour paint);

/// That share of the way to white, with the same alpha.
Image paled(Image image, float share);

/// A soft white silhouette, larger by twice `radius` on each side.
Image blurred_silhouette(const Image& image, int radius);

/// Adds a transparent margin, and gives clear pixels the colour of a neighbour. Filtering mixes
/// colours whatever their alpha, so without this every sprite would have a dark fringe.
Image with_bleed(const Image& image, int margin);

} // namespace ib::platform
