#pragma once

#include "tools/bot/driver.hpp"

namespace ib::bot {

/// The ways of playing that take no skill, and so should win nothing.
class Shirker {
public:
    explicit Shirker(Random random) : random_(random) {}

    /// Drives to a sheltered nook, a different one with each seed, and stays there without a shot.
    Command hide(const Knowledge& known, Driver& driver);
    /// Drives round and round with every trigger held, and leaves the aiming to the lock.
    Command circle_and_fire(const Knowledge& known);

private:
    Tile choose_nook(const Knowledge& known);

    Random random_;
    TileMap<Seconds> tolls_;
    Travel way_;
    std::optional<Tile> nook_;
    bool hidden_ = false;
    Ticks leg_ = 0; ///< of each of the circle's eight sides; 0 until chosen
};

} // namespace ib::bot
