#pragma once

#include "client/platform/graphics/canvas.hpp"
#include "client/ui/widgets.hpp"

#include <gtest/gtest.h>

namespace ib::ui {

/// A canvas with a pen on it, at one pixel to a unit.
struct Desk : testing::Test {
    int inked_pixels() {
        painter.flush();
        return static_cast<int>(std::ranges::count_if(canvas.image().pixels(),
                                                      [](Colour pixel) { return pixel != platform::black; }));
    }

    platform::Canvas canvas{1280, 720};
    platform::Atlas atlas{""};
    platform::Painter painter{canvas, atlas};
    platform::Fonts fonts{type_family};
    Pen pen{painter, fonts};
};

} // namespace ib::ui
