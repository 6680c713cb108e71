#pragma once

#include "base/protocol/command.hpp"
#include "tools/bot/marks.hpp"
#include "tools/bot/mouse.hpp"

namespace ib::bot {

/// The hand on the mouse: it shares the turret between cannon and missiles, and works the lock.
class Gunner {
public:
    explicit Gunner(Random random) : mouse_(random) {}

    void shoot(const Picture& picture, const Errand& errand, Command& command);

    /// The foes that its missiles are about to finish.
    const std::vector<Id>& doomed() const { return doomed_; }

private:
    /// A missile that is being lined up.
    struct Plan {
        Id target = Id::none;
        Launch launch;
        Ticks deadline = 0;
    };
    /// Damage that is on its way.
    struct Pledge {
        Id target = Id::none;
        int damage = 0;
        Ticks seen_by = 0;
    };

    void count_pledges(const Picture& picture);
    void plan_missile(const Picture& picture, const Errand& errand);
    void work_lock(const Picture& picture, Command& command);
    void line_up_missile(const Picture& picture, const Foe& target, Command& command);
    void lay_cannon(const Picture& picture, const Errand& errand, Command& command);
    void point_at(const Picture& picture, Degrees heading, float range, Command& command);

    Mouse mouse_;
    std::optional<CannonMark> mark_;
    std::optional<Plan> plan_;
    std::vector<Pledge> pledges_;
    std::vector<Id> doomed_;
    std::size_t turn_ = 0; ///< which of the other foes gets the next look
    Ticks until_next_glance_ = 0;
    Ticks until_next_plan_ = 0;
    Ticks until_next_press_ = 0;
};

} // namespace ib::bot
