#pragma once

#include "client/audio/soundscape.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/battle_view.hpp"

namespace ib::client {

/// A boss wakes and is named, while its battle waits for the first move. It changes only the picture.
class BossEntrance {
public:
    explicit BossEntrance(const TankState& boss) : boss_(boss.id), kind_(boss.kind) {}

    bool over() const;
    /// Call once a tick, with a copy of the battle's first frame, and then give that to the view.
    void stage(Frame& frame, view::BattleView& view, audio::Soundscape& sound);
    void draw(ui::Pen& pen, const ui::Words& words) const;

private:
    void fit_parts(Frame& frame, audio::Soundscape& sound) const;

    Id boss_;
    std::string kind_;
    Ticks age_ = 0;
};

} // namespace ib::client
