#pragma once

namespace ib {

class Fields;

/// How one kind of tank thinks. Its keys stand beside the kind's other stats.
struct MindTraits {
    float attack_range = 0;    ///< tiles
    float awareness_range = 0; ///< tiles, through walls
};

void describe(Fields& fields, MindTraits& traits);

/// What all minds share.
struct MindTuning {};

void describe(Fields& fields, MindTuning& tuning);

} // namespace ib
