#include "client/battle/drivers.hpp"

#include "client/panels/mistakes.hpp"

namespace ib::client {

void Drivers::begin(const match::Match& match, const std::optional<Party>& guests) {
    const User& user = screen_.user();
    const match::Setup& setup = match.setup();
    match_ = &match;
    is_users_party_ = !guests && user.party().players.size() == setup.seats;
    party_ =
        is_users_party_ ? user.party() : guests.value_or(party_at_hand(setup.seats, {}, setup.loadout.hull));

    const auto asks_for_a_bend = [](const Hint& hint) {
        return hint.until == std::variant<Deed, Trick>(Trick::bend);
    };
    const bool teaches_locking =
        user.settings.hints && std::ranges::any_of(setup.level->hints, asks_for_a_bend);
    const std::vector<Person> before = std::exchange(people_, {});
    for (Seat seat = 0; seat < setup.seats; ++seat) {
        if (const std::optional<Hands>& hands = party_.players[seat].hands) {
            const auto same = std::ranges::find(before, seat, &Person::seat);
            people_.push_back(
                {.seat = seat,
                 .input = same != before.end() && !is_users_party_ ? same->input : PlayerInput(seat),
                 .lock_on = hands->is_cluster() ? std::optional(LockOnAim(seat)) : std::nullopt,
                 .adviser = LockAdviser(seat, teaches_locking)});
            people_.back().input.use_both_triggers(setup.level->puzzle && !setup.level->player.gun);
        }
    }
    expects(!people_.empty(), "a party has a person in it");
    seat_bots();
}

void Drivers::seat_bots() {
    crew_.reset();
    if (people_.size() == party_.players.size()) {
        return;
    }
    Diagnostics mistakes;
    const std::optional<std::vector<bot::Skill>> all = bot::read_skills(screen_.library().data, mistakes);
    if (!all) {
        tell_mistakes(screen_.context(), mistakes);
        return;
    }
    std::vector<std::optional<bot::Skill>> skills;
    for (const Player& player : party_.players) {
        const bot::Skill* chosen = find_named(*all, player.skill);
        skills.push_back(player.hands ? std::nullopt
                                      : std::optional(chosen != nullptr ? *chosen : all->front()));
    }
    crew_.emplace(*match_, skills);
}

const Grip* Drivers::grip_of(Seat seat) const {
    return is_users_party_ ? screen_.user().grip(seat) : nullptr;
}

bool Drivers::observe(const platform::Input& input) {
    const float dead_zone = screen_.user().settings.dead_zone;
    bool moved = false;
    for (Person& person : people_) {
        const Grip* grip = grip_of(person.seat);
        const Controls& controls = grip != nullptr ? grip->controls() : screen_.user().controls();
        const platform::Input own = grip != nullptr ? grip->own(input) : input;
        person.input.observe(own, controls, dead_zone);
        moved = person.first_move.made(own, controls, dead_zone) || moved;
    }
    return moved;
}

void Drivers::let_go() {
    for (Person& person : people_) {
        person.input.let_go();
        person.first_move = {};
    }
}

void Drivers::choose(Seat seat, std::uint8_t choice) {
    if (const auto person = std::ranges::find(people_, seat, &Person::seat); person != people_.end()) {
        person->input.choose(choice);
    }
}

bool Drivers::launching() const {
    return std::ranges::any_of(people_, [](const Person& person) { return person.input.launching(); });
}

std::vector<Command> Drivers::peoples_commands(const Frame& frame, const view::Camera& camera) {
    std::vector<Command> all(party_.players.size());
    for (Person& person : people_) {
        Command& command = all[person.seat] = person.input.command(frame, camera);
        person.adviser.note(command, frame);
        if (person.lock_on) {
            command = person.lock_on->steer(command, person.input.held(Action::unlock), frame, *match_);
        }
    }
    return all;
}

std::vector<Command> Drivers::commands(const Frame& frame, const view::Camera& camera) {
    const std::vector<Command> peoples = peoples_commands(frame, camera);
    std::vector<Command> all = crew_ ? crew_->act(frame) : peoples;
    for (const Person& person : people_) {
        all[person.seat] = peoples[person.seat];
    }
    return all;
}

NextLock Drivers::next_lock(const Frame& frame, const view::Camera& camera) const {
    const Person& person = people_.front();
    const NextLock next =
        person.lock_on ? NextLock{person.lock_on->next_target(frame)} : person.input.next_lock(frame, camera);
    return person.adviser.advise(next, frame, camera, *match_);
}

NextLock Drivers::lock_out_of_range(const Frame& frame, const view::Camera& camera) const {
    for (const Person& person : people_) {
        if (const NextLock next = person.adviser.advise({}, frame, camera, *match_); next.out_of_range) {
            return next;
        }
    }
    return {};
}

std::optional<Vec2> Drivers::crosshair(Seat seat, Vec2 at, const view::Camera& camera) const {
    const auto person = std::ranges::find(people_, seat, &Person::seat);
    if (person == people_.end()) {
        return std::nullopt;
    }
    if (!person->lock_on) {
        return person->input.crosshair(at, camera);
    }
    const std::optional<Vec2> sight = person->lock_on->sight();
    return sight ? std::optional(camera.to_screen(at + *sight)) : std::nullopt;
}

void Drivers::rumble(const Frame& frame) const {
    for (const Person& person : people_) {
        const platform::Rumble felt = rumble_of(frame, person.seat);
        is_users_party_ ? screen_.user().rumble(person.seat, felt) : screen_.user().rumble(felt);
    }
}

} // namespace ib::client
