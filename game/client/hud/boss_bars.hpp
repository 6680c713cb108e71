#pragma once

#include "base/protocol/frame.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"

#include <map>

namespace ib::client {

/// One bar for the whole of each boss's fight, with a stretch for each phase.
class BossBars {
public:
    /// Call once a tick.
    void advance(const Frame& frame);
    /// `flash` is the option, from 0 to 1.
    void draw(ui::Pen& pen, const ui::Words& words, const std::string& name, const TankState& boss,
              ui::Rect box, float flash) const;

private:
    struct Bar {
        BossState fight;
        float trailing = 0; ///< follows its health down, to show what the last hits took
        Ticks since_hit = to_ticks(60);
    };

    std::map<Id, Bar> bars_;
};

/// Such as "Phase 2 / 4".
std::string phase_text(const BossState& fight, const TankState& boss, const ui::Words& words);

} // namespace ib::client
