#include "rules/sim/triggers/actions.hpp"

#include "rules/sim/battle/casualties.hpp"
#include "rules/sim/battle/groundworks.hpp"
#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/darkness.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/tanks/elbow_room.hpp"

namespace ib::sim {
namespace {

// A trigger that repeats could otherwise fill any memory.
constexpr std::size_t most_by_repeating = 500; // of tanks, of props, of pick-ups and of groundworks
constexpr std::size_t most_tile_changes = 200'000;
constexpr std::size_t longest_radio_queue = 8;

/// Whether a trigger that repeats must leave out a thing for that place, this time.
template <class Thing>
bool has_no_room(const std::vector<Thing>& things, Vec2 place) {
    return things.size() >= most_by_repeating || std::ranges::any_of(things, [&](const Thing& thing) {
               return tile_at(thing.position) == tile_at(place);
           });
}

/// Does each sort of action.
struct Stagehand {
    World& world;
    bool repeats = false;
    Story& story = world.story;

    void operator()(const then::Lay& lay) const {
        if (!repeats || (world.terrain.changes().size() < most_tile_changes &&
                         world.progress.groundworks.size() < most_by_repeating)) {
            begin_groundwork(world, lay);
            call_the_roll(world);
        }
    }

    void operator()(const then::Bring& things) const {
        const std::vector<Arrival>& arrivals = world.progress.arrivals;
        then::Bring brought;
        for (const EnemyPlacement& tank : things.tanks) {
            if (!repeats ||
                (!has_no_room(world.tanks, start_of(tank)) && arrivals.size() < most_by_repeating &&
                 std::ranges::count(arrivals, &tank, &Arrival::placement) == 0)) {
                call_in(world, tank);
                brought.tanks.push_back(tank);
            }
        }
        for (const Placement& prop : things.props) {
            if (!repeats || !(has_no_room(world.props, centre_of(prop.at)) ||
                              has_no_room(world.relays, centre_of(prop.at)))) {
                place_prop(world, prop);
                brought.props.push_back(prop);
            }
        }
        for (const Placement& pickup : things.pickups) {
            if (!repeats || !has_no_room(world.pickups, centre_of(pickup.at))) {
                place_pickup(world, pickup);
                brought.pickups.push_back(pickup);
            }
        }
        if (repeats) { // any other was counted when it was promised
            count_in(story, brought);
        }
        call_the_roll(world);
    }

    void operator()(const then::Wake& wake) const { story.of(wake.tanks).orders.woken = true; }

    void operator()(const then::Send& send) const {
        Orders& orders = story.of(send.tanks).orders;
        orders.post = send.to;
        ++orders.postings;
    }

    void operator()(const then::Move& move) const {
        for (Tank& tank : world.tanks) {
            if (tank.alive() && (move.tanks == Tag::none ? tank.is_player : tank.tag() == move.tanks)) {
                set_down(world, tank, move.to);
            }
        }
    }

    void operator()(const then::Destroy& destroy) const {
        for (const Id id : story.of(destroy.things).bodies) {
            if (Prop* prop = find_by_id(world.props, id)) {
                break_prop(*prop);
            } else if (Tank* tank = find_by_id(world.tanks, id); tank != nullptr && tank->living_parts == 0) {
                tank->health = 0;
            }
        }
        clear_casualties(world);
        call_the_roll(world);
    }

    void operator()(const then::Reset& reset) const {
        for (Switch& plate : world.switches) {
            plate.pressed = plate.pressed && plate.tag != reset.switches;
        }
        story.of(reset.switches).of(Fate::pressed).done = 0;
    }

    void operator()(const then::SetObjective& set) const {
        const Objective former = std::exchange(story.objective, set.objective);
        if (set.keeps_goal) {
            story.objective.goal = former.goal;
            story.objective.at = former.at;
            story.objective.seconds = former.seconds;
        } else {
            story.goal_set = world.tick;
        }
        story.countdown_set = world.tick;
        world.post({.kind = EventKind::objective_changed, .at = world.first_living_player().position});
    }

    /// A line that is already waiting is not said twice, and in a long queue the stalest gives way.
    void operator()(const then::Say& line) const {
        if (std::ranges::count(story.radio, &line) == 0) {
            story.radio.push_back(&line);
        }
        if (story.radio.size() > longest_radio_queue) {
            story.radio.erase(story.radio.begin() + 1);
        }
    }

    void operator()(const then::ChangeLight& change) const { change_light(world, change.to, change.fade); }
    void operator()(const then::PlayMusic& music) const { story.music = music.piece; }

    void operator()(const then::End& end) const {
        story.ending = story.ending != nullptr ? story.ending : &end;
    }

    void operator()(const then::OpenGate& gate) const {
        for (const Tile tile : gate.tiles) {
            world.terrain.open(tile);
        }
        world.post({.kind = EventKind::gate_opened, .at = gate.tiles.middle()});
    }
    void operator()(const then::AnnounceWave& /*wave*/) const { announce_wave(world); }
    void operator()(const then::ShowHint& hint) const { story.hint = {hint.number, world.tick}; }
    void operator()(const then::PassHint& /*hint*/) const { story.hint.followed = world.tick; }
};

} // namespace

void perform_actions(World& world, const Trigger& trigger) {
    for (const Action& action : trigger.actions) {
        std::visit(Stagehand{world, trigger.repeats}, action);
    }
}

void play_radio(World& world) {
    Story& story = world.story;
    if (!story.radio.empty() && story.radio_age >= air_time(*story.radio.front())) {
        story.radio.erase(story.radio.begin());
        story.radio_age = 0;
    }
    if (!story.radio.empty() && story.radio_age++ == 0) {
        const Event event{.kind = EventKind::radio,
                          .at = world.first_living_player().position,
                          .name = story.radio.front()->text};
        world.post(event);
    }
}

} // namespace ib::sim
