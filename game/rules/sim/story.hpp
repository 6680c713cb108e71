#pragma once

#include "base/protocol/frame.hpp"
#include "content/levels/script.hpp"

#include <bitset>

// What a battle remembers for its triggers: all that a condition can ask, and all that an action leaves.

namespace ib::sim {

struct World;

/// How often something has happened, and when it last did.
struct Count {
    int times = 0;
    Ticks last = 0;

    void add(Ticks now) { *this = {times + 1, now}; }
};

/// The total counts things that are sure to come.
struct Share {
    int done = 0;
    int total = 0;
};

/// What triggers have told the tanks of one tag, those still to land included.
struct Orders {
    bool woken = false;
    std::optional<Tile> post; ///< where they are sent
    int postings = 0;
};

struct TagRecord {
    std::array<Share, all_fates.size()> fates;
    std::vector<Id> bodies; ///< tanks and props in the field
    std::vector<Id> pickups;
    Orders orders;
    int extras_destroyed = 0; ///< which a condition that counts to a number leaves out

    Share& of(Fate fate) { return fates[static_cast<std::size_t>(fate)]; }
    const Share& of(Fate fate) const { return fates[static_cast<std::size_t>(fate)]; }
};

struct TriggerRecord {
    Count fired;
    /// It is sure to fire, or has, so the totals count what it brings. Never true of one that repeats.
    bool promised = false;
    // For one that repeats.
    bool lapsed = true; ///< its condition has failed since it last fired
    int occasions = 0;  ///< as of then
};

/// What a `DeedFilter` may ask of a deed.
struct Particulars {
    std::string of;
    Tag who = Tag::none;
    const Weapon* weapon = nullptr;
    std::bitset<names_of(Manner{}).size()> manners;

    void add(Manner manner) { manners.set(static_cast<std::size_t>(manner)); }
    bool has(Manner manner) const { return manners[static_cast<std::size_t>(manner)]; }
    friend bool operator==(const Particulars&, const Particulars&) = default;
};

/// All the deeds of a battle that were alike.
struct LedgerLine {
    Deed deed{};
    Particulars what;
    Count count;
};

/// A tank's loss of health in this tick.
struct Blow {
    Id victim = Id::none;
    Deed deed{}; ///< `hit` or `hurt`
    Particulars what;
};

struct ChallengeRecord {
    bool done_once = false;
    bool broken = false;
    bool holds = false; ///< a win now would meet it
};

struct Story {
    std::vector<TriggerRecord> triggers; ///< parallel to the script's
    std::vector<Count> cues;
    std::vector<TagRecord> tags;
    std::array<Count, names_of(Deed{}).size()> deeds;
    std::array<Count, trick_count> tricks;
    std::vector<LedgerLine> ledger;
    std::vector<Blow> blows;
    std::array<int, names_of(Measure{}).size()> measures{};
    std::vector<ChallengeRecord> challenges; ///< parallel to the level's
    Ticks driven = 0;
    int left = 0; ///< `enemies_left`, as of the last roll call
    Id last_enrolled = Id::none;

    Objective objective;
    Ticks goal_set = 0;
    Ticks countdown_set = 0;
    int enemies = 0; ///< that have come, or are sure to
    int marked = 0;
    const then::End* ending = nullptr;
    bool hopeless = false;

    std::vector<const then::Say*> radio; ///< the first is on the air
    Ticks radio_age = 0;
    HintState hint;
    std::string music; ///< as in `Frame`

    TagRecord& of(Tag tag) { return tags[index_of(tag)]; }
    const TagRecord& of(Tag tag) const { return tags[index_of(tag)]; }
    int of(Measure measure) const { return measures[static_cast<std::size_t>(measure)]; }
    const Count& of(Cue cue) const { return cues[index_of(cue)]; }
};

/// Call it once, when the level's things are in their places.
void begin_story(World& world);

/// Notes which tagged things have come and gone, and how many enemies are left.
void call_the_roll(World& world);

/// Adds things that are about to come to the totals.
void count_in(Story& story, const then::Bring& things);
/// The same, for all that a trigger brings, unless it repeats or they have been added.
void promise(World& world, std::size_t trigger);
/// Promises each wave, and each trigger that waits for nothing more than the clock.
void promise_what_is_sure(World& world);

/// For how long it shows.
Ticks air_time(const then::Say& line);

} // namespace ib::sim
