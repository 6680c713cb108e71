#pragma once

#include "base/core/random.hpp"
#include "base/protocol/command.hpp"
#include "tools/bot/hazards.hpp"
#include "tools/bot/travel.hpp"

namespace ib::bot {

/// The hand on the keys. It imagines each of the eight directions, and standing still, held for a moment or
/// for longer, and takes the one that best trades danger against getting on.
class Driver {
public:
    explicit Driver(Random random) : random_(random) {}

    /// `way` spreads from where it is to go.
    void drive(const Knowledge& known, const Travel& way, Command& command);

private:
    struct Keys {
        Tile way;
        bool boost = false;
    };
    struct Forecast {
        Vec2 rest; ///< where the tank comes to a stop
        float danger = 0;
        bool burnt = false; ///< the ground would hurt it
    };
    /// One step of an imagined drive.
    struct Stretch {
        Vec2 start;
        Vec2 end;
        Seconds from = 0;
        Seconds until = 0;
        Degrees hull = 0;
    };

    Keys choose(const Knowledge& known, const Travel& way);
    Forecast imagine(const Knowledge& known, Keys keys, Seconds held);
    /// Raises each of `exposures_` to what that stretch would bring.
    void expose(const Knowledge& known, const Stretch& stretch);
    bool is_stuck(const Knowledge& known, const Travel& way);

    Random random_;
    Keys keys_;
    Ticks until_next_choice_ = 0;
    std::vector<Hazard> hazards_;
    std::vector<float> exposures_;
    Vec2 anchor_; ///< where it last was when it was getting on
    Ticks anchored_at_ = 0;
};

} // namespace ib::bot
