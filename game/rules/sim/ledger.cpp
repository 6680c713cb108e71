#include "rules/sim/ledger.hpp"

namespace ib::sim {
namespace {

/// To move for this long, faster than a crawl, is to have driven once.
constexpr Ticks one_drive = to_ticks(0.4F);
constexpr float crawl = 1; // tiles a second

std::optional<Deed> deed_in(const World& world, const Event& event) {
    const auto own = [&](Deed deed) {
        return world.find_player(event.subject) != nullptr ? std::optional(deed) : std::nullopt;
    };
    switch (event.kind) {
    case EventKind::shell_fired: return own(Deed::fire);
    case EventKind::missile_fired:
    case EventKind::lob_fired: return own(Deed::missile);
    case EventKind::mine_laid: return own(Deed::mine);
    case EventKind::flare_fired: return own(Deed::flare);
    case EventKind::boost_began: return own(Deed::boost);
    case EventKind::lock_gained:
        return world.find_player(event.by) != nullptr ? std::optional(Deed::lock) : std::nullopt;
    case EventKind::tank_destroyed:
        return event.team == Team::enemy ? std::optional(Deed::kill) : std::nullopt;
    case EventKind::phase_changed: return Deed::phase;
    case EventKind::picked_up: return Deed::pickup;
    case EventKind::prop_broken:
    case EventKind::wall_broken: return Deed::smash;
    case EventKind::seeker_fooled:
        return event.team == Team::enemy ? std::optional(Deed::decoy) : std::nullopt;
    case EventKind::noticed: return event.team == Team::enemy ? std::optional(Deed::seen) : std::nullopt;
    default: return std::nullopt;
    }
}

Count& times_done(Story& story, Deed deed) {
    return story.deeds[static_cast<std::size_t>(deed)];
}

void enter_deed(World& world, Deed deed, const Particulars& what) {
    std::vector<LedgerLine>& ledger = world.story.ledger;
    const auto alike = std::ranges::find_if(
        ledger, [&](const LedgerLine& line) { return line.deed == deed && line.what == what; });
    (alike != ledger.end() ? *alike : ledger.emplace_back(LedgerLine{deed, what})).count.add(world.tick);
    times_done(world.story, deed).add(world.tick);
}

Blow* last_blow_on(Story& story, Id victim) {
    const auto found = std::ranges::find(story.blows.rbegin(), story.blows.rend(), victim, &Blow::victim);
    return found != story.blows.rend() ? &*found : nullptr;
}

Particulars particulars_of(World& world, Deed deed, const Event& event) {
    if (deed == Deed::kill || deed == Deed::phase) {
        // A trigger destroys with no blow.
        const Blow* last = last_blow_on(world.story, event.subject);
        return last != nullptr ? last->what : Particulars{.of = event.name};
    }
    if (deed == Deed::missile) {
        return {.weapon = find_named(world.rules.weapons, event.name)};
    }
    return {.of = event.name};
}

bool passes(const Particulars& what, const DeedFilter& only) {
    return (only.of.empty() || only.of == what.of) && (only.who == Tag::none || only.who == what.who) &&
           (only.weapon.empty() || (what.weapon != nullptr && what.weapon->name == only.weapon)) &&
           (!only.with || what.has(*only.with)) && (!only.without || !what.has(*only.without));
}

} // namespace

void note_blow(World& world, const Tank& victim, int lost, Team side, Id shooter, const Weapon* weapon) {
    if (world.outcome != Outcome::running) {
        return;
    }
    Particulars what{victim.is_player ? "player" : victim.kind->name, victim.tag(), weapon};
    if (side == Team::neutral) {
        what.add(Manner::blast);
    } else if (side == Team::friendly && world.find_player(shooter) == nullptr) {
        what.add(Manner::ally);
    } else {
        what.add(weapon != nullptr ? from_name<Manner>(name_of(weapon->round)).value_or(Manner::blast)
                                   : Manner::ram);
    }
    world.story.blows.push_back({victim.id, victim.team == Team::enemy ? Deed::hit : Deed::hurt, what});
    if (victim.is_player) {
        note_best(world, Measure::damage,
                  std::min<int>(world.story.of(Measure::damage), most_of_a_thing) + lost);
    }
}

void note_manner(World& world, const Tank& victim, Manner manner) {
    if (Blow* blow = last_blow_on(world.story, victim.id)) {
        if (manner == Manner::ground) { // which, like a blast, is of no side
            blow->what.manners.reset();
        }
        blow->what.add(manner);
    }
}

void note_best(World& world, Measure measure, int amount) {
    int& best = world.story.measures[static_cast<std::size_t>(measure)];
    best = std::max(best, amount);
}

void note_miss(World& world, const Missile& missile) {
    if (world.outcome == Outcome::running && world.find_player(missile.origin.shooter) != nullptr) {
        enter_deed(world, Deed::miss, {});
    }
}

void note_deeds(World& world) {
    Story& story = world.story;
    for (const Event& event : world.events) {
        if (const auto deed = deed_in(world, event)) {
            enter_deed(world, *deed, particulars_of(world, *deed, event));
        } else if (event.kind == EventKind::trick) {
            story.tricks[static_cast<std::size_t>(from_name<Trick>(event.name).value())].add(world.tick);
        }
    }
    for (const Blow& blow : story.blows) {
        enter_deed(world, blow.deed, blow.what);
    }
    story.blows.clear();
    for (const Tank& player : world.players()) {
        if (length(player.velocity) > crawl && ++story.driven % one_drive == 0) {
            times_done(story, Deed::drive).add(world.tick);
        }
        if (player.lock != Id::none) { // to hold a lock is to go on doing it
            times_done(story, Deed::lock).last = world.tick;
        }
    }
    note_best(world, Measure::streak, world.tally.best_streak);
}

Count count_of(const Story& story, const when::Did& did) {
    const Deed* deed = std::get_if<Deed>(&did.what);
    if (deed == nullptr) {
        return story.tricks[static_cast<std::size_t>(std::get<Trick>(did.what))];
    }
    if (did.only == DeedFilter{}) {
        return story.deeds[static_cast<std::size_t>(*deed)];
    }
    Count sum;
    for (const LedgerLine& line : story.ledger) {
        if (line.deed == *deed && passes(line.what, did.only)) {
            sum = {sum.times + line.count.times, std::max(sum.last, line.count.last)};
        }
    }
    return sum;
}

} // namespace ib::sim
