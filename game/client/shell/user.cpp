#include "client/shell/user.hpp"

#include "client/platform/text/locale.hpp"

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
    on_change_();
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
    return {.shake = settings.shake,
            .flash = settings.flash,
            .brighten = settings.brighten,
            .quality = from_name<view::Quality>(settings.quality).value_or(governor.quality()),
            .palette = from_name<view::Palette>(settings.palette).value_or(view::Palette::standard),
            .trail = trail_colours};
}

Difficulty User::difficulty(const Rules& rules) const {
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
    difficulty_for_now_.clear();
    settings.difficulty = std::move(name);
    settings_changed();
}

Loadout User::loadout(const Rules& rules) const {
    return within(rules, loadout_for_now_.value_or(settings.loadout));
}

void User::choose_loadout(Loadout loadout) {
    loadout_for_now_.reset();
    settings.loadout = std::move(loadout);
    settings_changed();
}

match::Setup User::setup_for(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> level) const {
    match::Setup setup{nullptr, std::move(level), difficulty(*rules), settings.assists, seed_};
    setup.loadout = loadout(*rules);
    setup.rules = std::move(rules);
    return setup;
}

void User::rumble(platform::Rumble rumble) {
    rumble.strength *= settings.rumble;
    if (device == platform::Device::pad && rumble.strength > rumble_.strength) {
        rumble_ = rumble;
    }
}

} // namespace ib::client
