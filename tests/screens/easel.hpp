#pragma once

#include "client/platform/graphics/canvas.hpp"
#include "client/ui/pen.hpp"
#include "support/folders.hpp"

namespace ib::test {

/// A pen of its own, on a canvas of a `Sitting`'s usual size.
struct Easel {
    platform::Canvas canvas{640, 360};
    platform::Atlas atlas{source_folder() / "data/sprites"};
    platform::Fonts fonts{ui::type_family};
    platform::Painter painter{canvas, atlas};
    ui::Pen pen{painter, fonts};
};

} // namespace ib::test
