#pragma once

namespace ib::audio {

/// The positions of three sliders, each from 0 to 1.
struct Volumes {
    float master = 1;
    float effects = 1;
    float music = 1;
};

} // namespace ib::audio
