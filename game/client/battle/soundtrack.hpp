#pragma once

#include "client/audio/soundscape.hpp"
#include "client/view/looks.hpp"

namespace ib::client {

/// Chooses one battle's music and surroundings, be it live or in a replay.
class Soundtrack {
public:
    Soundtrack() = default;
    Soundtrack(const view::Looks& looks, const Scene& scene);

    /// Call with the first frame, and after each tick.
    void follow(const Frame& frame, audio::Soundscape& sound);
    /// A trigger's choice, or the level's, or else its world's, which changes for good when a boss has come.
    const std::string& music() const;
    bool boss_met() const { return boss_met_; }

private:
    view::WorldLook look_;
    std::vector<std::string> pieces_; ///< that can be played here: a replay may name a mod's
    std::string cued_;
    bool boss_met_ = false;
};

} // namespace ib::client
