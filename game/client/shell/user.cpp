#include "client/shell/user.hpp"

#include "client/platform/text/locale.hpp"
#include "records/replay/testimony.hpp"

namespace ib::client {
namespace {

career::Settings settings_with(career::Bindings bindings) {
    career::Settings settings;
    settings.bindings = std::move(bindings);
    return settings;
}

} // namespace

User::User(const std::filesystem::path& settings_file, std::string difficulty, std::uint64_t seed,
           Browser* page, std::function<void()> on_change)
    : browser(page), saved_(settings_file, settings_with(default_bindings())),
      difficulty_for_now_(std::move(difficulty)), seed_(seed), on_change_(std::move(on_change)),
      controls_(saved_.value().bindings) {
    settings = saved_.value();
    last_saved_ = settings;
}

void User::settings_changed() {
    unsaved_ = true;
    controls_ = Controls(settings.bindings);
    take_grips();
    on_change_();
}

void User::toggle_full_screen() {
    settings.fullscreen = !settings.fullscreen;
    settings_changed();
}

std::vector<career::Notice> User::save_settings() {
    if (std::exchange(unsaved_, false)) {
        saved_.update([before = std::exchange(last_saved_, settings),
                       after = settings](career::Settings& saved) { apply_changes(saved, before, after); });
    }
    return saved_.take_notices();
}

void User::load_settings() {
    saved_.load();
    settings = last_saved_ = saved_.value();
    settings_changed();
}

career::Bindings User::default_bindings() const {
    return browser != nullptr ? career::default_browser_bindings() : career::default_bindings();
}

std::vector<std::string> User::languages() const {
    std::vector<std::string> wishes = platform::preferred_locales();
    wishes.insert(wishes.begin(), settings.language);
    return wishes;
}

view::Options User::view_options() const {
    std::array<bool, most_seats> bots{};
    for (Seat seat = 0; seat < party_.players.size(); ++seat) {
        bots[seat] = !party_.players[seat].hands;
    }
    return {.shake = settings.shake,
            .flash = settings.flash,
            .brighten = settings.brighten,
            .quality = from_name<view::Quality>(settings.quality).value_or(governor.quality()),
            .palette = from_name<view::Palette>(settings.palette).value_or(view::Palette::standard),
            .trail = party_.players.size() > 1 ? std::vector<std::uint32_t>{} : trail_colours,
            .liveries = party_.liveries(),
            .bots = bots};
}

std::string User::name() const {
    return replay::player_name_from(name_for_now.value_or(settings.name));
}

Difficulty User::difficulty(const Rules& rules) const {
    if (race_ && race_->difficulty) {
        return *race_->difficulty;
    }
    const std::string& name = difficulty_for_now_.empty() ? settings.difficulty : difficulty_for_now_;
    if (name == custom_difficulty && !settings.custom.name.empty()) {
        Difficulty custom = settings.custom;
        custom.name = custom_difficulty;
        return custom;
    }
    const Difficulty* named = find_named(rules.difficulties, name);
    return named != nullptr ? *named : *find_named(rules.difficulties, "normal");
}

void User::choose_difficulty(std::string name) {
    if (race_) {
        race_->difficulty.reset();
    }
    difficulty_for_now_.clear();
    settings.difficulty = std::move(name);
    settings_changed();
}

Loadout User::loadout(const Rules& rules) const {
    return within(rules,
                  race_ && race_->loadout ? *race_->loadout : loadout_for_now_.value_or(settings.loadout));
}

void User::choose_loadout(Loadout loadout) {
    if (race_) {
        race_->loadout.reset();
    }
    loadout_for_now_.reset();
    settings.loadout = std::move(loadout);
    settings_changed();
}

match::Setup User::setup_for(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> level) const {
    match::Setup setup{nullptr, std::move(level), difficulty(*rules), settings.assists,
                       race_ ? race_->seed : seed_};
    setup.loadout = loadout(*rules);
    setup.rules = std::move(rules);
    return setup;
}

match::Setup User::with_party(match::Setup setup) const {
    if (!together()) {
        return setup;
    }
    const auto hull_of = [&](const Player& player) { return within(*setup.rules, {player.hull, {}}).hull; };
    setup.seats = party_.players.size();
    setup.loadout.hull = hull_of(party_.players.front());
    setup.later_hulls.clear();
    std::ranges::transform(std::span(party_.players).subspan(1), std::back_inserter(setup.later_hulls),
                           hull_of);
    setup.friendly_fire = party_.friendly_fire && setup.seats > 1;
    if (party_.versus) {
        setup.teams = party_.teams();
    }
    return setup;
}

void User::set_party(Party party) {
    party_ = std::move(party);
    last_to_press_.reset();
    take_grips();
}

void User::disband() {
    if (together()) {
        disbanded_ = party_;
    }
    set_party({});
}

void User::take_grips() {
    grips_.clear();
    for (const Player& player : party_.players) {
        std::optional<Grip>& grip = grips_.emplace_back();
        if (player.hands) {
            grip.emplace(*player.hands, settings, party_.has({Hands::Kind::right_keys}));
        }
    }
}

void User::notice(const platform::Input& input) {
    device = input.device();
    pads = input.pads();
    if (input.presses().empty()) {
        return;
    }
    // Esc is anyone's, so it changes no prompt.
    for (Seat seat = 0; seat < grips_.size() && !input.pressed("Escape"); ++seat) {
        if (grips_[seat] && !grips_[seat]->own(input).presses().empty()) {
            last_to_press_ = seat;
        }
    }
}

const Controls& User::controls_in_hand() const {
    const Grip* last = last_to_press_ && device != platform::Device::pad ? grip(*last_to_press_) : nullptr;
    return last != nullptr ? last->controls() : controls_;
}

bool User::pressed(const platform::Input& input, Action action) const {
    if (!together()) {
        return controls_.pressed(input, action);
    }
    return std::ranges::any_of(grips_, [&](const std::optional<Grip>& grip) {
        return grip && grip->controls().pressed(grip->own(input), action);
    });
}

void User::rumble(platform::Rumble rumble) {
    if (device == platform::Device::pad) {
        add_rumble(rumble);
    }
}

void User::rumble(Seat seat, platform::Rumble rumble) {
    if (const Grip* owner = grip(seat); owner != nullptr && owner->hands().kind == Hands::Kind::pad) {
        rumble.pad = owner->hands().pad;
        add_rumble(rumble);
    }
}

void User::add_rumble(platform::Rumble rumble) {
    rumble.strength *= settings.rumble;
    const auto same_pad = std::ranges::find(rumbles_, rumble.pad, &platform::Rumble::pad);
    if (same_pad == rumbles_.end() && rumble.strength > 0) {
        rumbles_.push_back(rumble);
    } else if (same_pad != rumbles_.end() && rumble.strength > same_pad->strength) {
        *same_pad = rumble;
    }
}

} // namespace ib::client
