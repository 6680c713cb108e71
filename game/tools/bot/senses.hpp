#pragma once

#include "base/core/random.hpp"
#include "base/protocol/scene.hpp"
#include "tools/bot/bot.hpp"
#include "tools/bot/knowledge.hpp"

#include <array>
#include <map>
#include <set>

namespace ib::bot {

/// The only part of the bot that reads frames. It holds each back for the reaction time, and passes on
/// no more than the screen would have shown.
class Senses {
public:
    /// `rules`, `own_kind` and `skill` must outlive it.
    Senses(const Rules& rules, const Scene& scene, const TankKind& own_kind, const Skill& skill,
           Handicap handicap, Seat seat, People people, Random random);

    /// Call once a tick.
    const Knowledge& observe(const Frame& now);

private:
    void place_screen(Vec2 player);
    bool on_screen(Vec2 point) const;
    bool is_hostile(Team team) const { return team != known_.self.team && team != Team::neutral; }
    bool notices(Id id, Vec2 at) const;
    bool hidden(const Frame& seen, const TankState& tank) const;

    void follow_events(const Frame& seen);
    void watch_tanks(const Frame& seen);
    void follow_lead(const Frame& seen, const Frame& before);
    Vec2 present_place_of(const Frame& seen, const TankState& tank) const;
    Foe contact_from(const Frame& seen, const TankState& tank) const;
    Foe foe_from(const Frame& seen, const TankState& tank) const;
    void watch_ordnance(const Frame& seen, const Frame& before);
    void watch_ground(const Frame& seen);
    void watch_scenery(const Frame& seen);
    void watch_friends(const Frame& seen);
    Friend friend_from(const Frame& seen, Seat seat) const;
    bool is_lit(const Frame& seen, Vec2 point) const;
    void mark_looked(const Frame& seen);

    /// The bot's own copy of the walls, built from the scene, so that it can cast rays as the rules do.
    sim::Terrain terrain_;
    std::size_t changes_seen_ = 0;
    Knowledge known_;

    Seat seat_;
    People people_;
    std::array<Ticks, most_seats> last_stirred_{}; ///< when each player last drove or fired
    std::vector<Frame> recent_;                    ///< a ring
    std::size_t frames_ = 0;
    std::uint64_t attention_ = 0; ///< decides which shots go unnoticed
    Vec2 screen_centre_;
    bool sees_all_ = false; ///< in an arena, where the screen is shared with those that it fights
    std::map<Id, Ticks> gave_itself_away_;
    std::set<Id> pickups_seen_;
    std::vector<Foe> former_foes_;
};

} // namespace ib::bot
