#include "client/screens/join/join_screen.hpp"

#include "tools/bot/skill.hpp"

namespace ib::client {
namespace {

constexpr Seconds time_to_object = 3;

} // namespace

JoinScreen::JoinScreen(Context context, to::Join join)
    : Screen(std::move(context)), join_(std::move(join)), forms_(!user().together()),
      bays_(bays_for(user().last_party())) {}

JoinScreen::~JoinScreen() {
    if (forms_) {
        user().disband();
    }
}

Bays JoinScreen::bays_for(Party party) const {
    Bays::Choices choices{.liveries = data().looks.liveries.size()};
    // Every one, since playing together earns no stars to open them with.
    for (const Hull& hull : data().rules->hulls) {
        choices.hulls.push_back(hull.name);
    }
    Diagnostics told_in_battle;
    for (const bot::Skill& skill :
         bot::read_skills(library().data, told_in_battle).value_or(std::vector<bot::Skill>{})) {
        choices.skills.push_back(skill.name);
    }
    if (forms_) {
        party.versus = join_.versus;
        while (const std::optional<Seat> gone = party.unplugged(user().pads)) {
            party.players.erase(party.players.begin() + static_cast<std::ptrdiff_t>(*gone));
        }
    }
    return {party, std::move(choices), user().loadout(*data().rules).hull};
}

void JoinScreen::came_to_top() {
    if (std::exchange(started_, false)) {
        bays_ = bays_for(user().last_party());
    }
    readers_ = {};
    newcomers_ = {};
}

bool JoinScreen::moving() const {
    return starts_in_ || newcomers_.listening() || std::ranges::any_of(readers_, &ui::MenuReader::repeating);
}

Grip JoinScreen::grip_for(Hands hands) const {
    return {hands, user().settings, bays_.bay_of({Hands::Kind::right_keys}).has_value()};
}

bool JoinScreen::is_unplugged(std::size_t bay) const {
    const std::optional<Hands>& hands = bays_[bay].player.hands;
    return hands && hands->kind == Hands::Kind::pad && !user().pads.contains(hands->pad);
}

std::string_view JoinScreen::hitch() const {
    const Party party = bays_.party();
    if (party.people() == 0) {
        return "join.needs_person";
    }
    // The last to stay may go on with co-op alone.
    if (party.players.size() < 2 && (forms_ || party.versus)) {
        return "join.needs_two";
    }
    const std::vector<Team> teams = party.teams();
    return party.versus && std::ranges::count(teams, teams.front()) == std::ssize(teams) ? "join.needs_rival"
                                                                                         : "";
}

void JoinScreen::update(const platform::Input& input, Seconds elapsed) {
    input_ = input;
    if (input.any_pressed({"Escape", "Backspace", "mouse_back"})) {
        activate({static_cast<std::size_t>(Button::back), Row::footer}, std::nullopt);
        return;
    }
    // Who had a seat as the frame began, so that the press that takes or gives up one does no more.
    const std::vector<platform::PadId> seated_pads = bays_.party().pads();
    const Bays before = bays_;
    hear_keyboard(input);
    for (std::size_t bay = 0; bay < most_seats && on_top(); ++bay) {
        const std::optional<Hands> hands = bays_[bay].player.hands;
        if (hands && hands == before[bay].player.hands) {
            hear_person(bay, grip_for(*hands).own(input), elapsed);
        } else {
            readers_[bay] = {};
        }
    }
    if (const std::optional<platform::Source> press = newcomers_.update(input, seated_pads, elapsed)) {
        hear_newcomer(*press);
    }
    if (bays_.party() != before.party() || !on_top()) {
        starts_in_.reset();
    }
    if (starts_in_) {
        *starts_in_ -= elapsed;
        if (*starts_in_ <= 0) {
            start();
        }
    }
}

void JoinScreen::hear_person(std::size_t bay, const platform::Input& own, Seconds elapsed) {
    const ui::MenuInput menu = readers_[bay].read(own, elapsed);
    const Cursor cursor = bays_[bay].cursor;
    if (menu.step != Tile{}) {
        const Party before = bays_.party();
        bays_.step(bay, menu.step);
        const bool changed = bays_.party() != before;
        arrived_[cursor.column] = changed ? gui_memory().age : arrived_[cursor.column];
        starts_in_.reset();
        sound().play(changed ? "toggle" : "move");
    } else if (own.pressed("pad_start")) {
        bays_.point(bay, Bays::on_start);
        ask_to_start(false);
    } else if (menu.confirm) {
        activate(cursor, bay);
    } else if (menu.back) {
        const bool at_home = cursor.column == bay && cursor.row != Row::footer;
        if (!std::exchange(starts_in_, std::nullopt) && at_home) {
            bays_.toggle_seat(bay);
        }
        bays_.point(bay, {bay});
        sound().play("back");
    }
}

/// A key of either cluster takes a seat for it. Any other letter takes one for the whole keyboard, if that is
/// free.
void JoinScreen::hear_keyboard(const platform::Input& input) {
    using enum Hands::Kind;
    for (const Hands::Kind side : {left_keys, right_keys}) {
        if (bays_.can_join({side}) && !grip_for({side}).own(input).presses().empty()) {
            join({side});
            return;
        }
    }
    const bool typed = std::ranges::any_of(input.presses(), [](platform::Control control) {
        return control.device == platform::Device::keyboard && platform::control_name(control).size() == 1;
    });
    if (typed && bays_.can_join({desk}) && bays_.can_join({right_keys})) {
        join({desk});
    }
}

void JoinScreen::hear_newcomer(platform::Source press) {
    const Hands hands{Hands::Kind::pad, press.pad};
    for (std::size_t bay = 0; bay < most_seats; ++bay) {
        if (is_unplugged(bay)) {
            bays_.hand_over(bay, hands);
            sound().play("confirm");
            return;
        }
    }
    if (press.control == platform::control_named("pad_b") && bays_.party().people() == 0) {
        activate({static_cast<std::size_t>(Button::back), Row::footer}, std::nullopt);
    } else {
        join(hands);
    }
}

void JoinScreen::join(Hands hands, std::optional<std::size_t> bay) {
    bay = bays_.join(hands, bay);
    if (bay) {
        arrived_[*bay] = gui_memory().age;
    }
    sound().play(bay ? "confirm" : "denied");
}

void JoinScreen::activate(Cursor place, std::optional<std::size_t> person) {
    if (place == Bays::on_start) {
        ask_to_start(!person);
        return;
    }
    if (place.row < Row::seat) {
        bays_.point(*person, Bays::on_start);
    } else if (place.row == Row::seat) {
        bays_.toggle_seat(place.column);
        arrived_[place.column] = gui_memory().age;
        if (person && bays_[place.column].taken) {
            bays_.point(*person, {place.column, Row::driver});
        }
    } else if (const auto button = static_cast<Button>(place.column); button == Button::friendly_fire) {
        bays_.friendly_fire = !bays_.friendly_fire;
    } else if (button == Button::keys) {
        go(to::SharedKeys{});
    } else {
        close();
        sound().play("back");
        return;
    }
    sound().play("confirm");
}

/// Nobody has to wait for the others, but those who are still choosing get a moment to object.
void JoinScreen::ask_to_start(bool at_once) {
    if (!hitch().empty()) {
        sound().play("denied");
        return;
    }
    bool all_ready = true;
    for (std::size_t bay = 0; bay < most_seats; ++bay) {
        all_ready = all_ready && (!bays_[bay].player.hands || bays_[bay].cursor == Bays::on_start);
    }
    if (at_once || all_ready) {
        start();
    } else if (!starts_in_) {
        starts_in_ = time_to_object;
        sound().play("confirm");
    }
}

void JoinScreen::start() {
    starts_in_.reset();
    const bool changed = bays_.party() != user().party();
    user().set_party(bays_.party());
    sound().play("start");
    started_ = true;
    if (!forms_) {
        close();
    }
    if (join_.then && (forms_ || changed)) {
        join_.then();
    }
}

} // namespace ib::client
