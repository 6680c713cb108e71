#include "client/app/app.hpp"

#include "base/core/system.hpp"
#include "client/panels/mistakes.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ib::client {
namespace {

/// Settings hold these as words, because only the picture and the devices know what they may be.
void warn_of_unknown_words(const career::Settings& settings, const GameData& data, const std::string& file,
                           Diagnostics& diagnostics) {
    const auto check = [&](bool known, std::string_view what, const std::string& word) {
        if (!known) {
            diagnostics.warning(file, fmt::format("'{}' is not a {}; choose one in the options", word, what));
        }
    };
    check(settings.quality == career::automatic_quality ||
              from_name<view::Quality>(settings.quality).has_value(),
          "quality", settings.quality);
    check(from_name<view::Palette>(settings.palette).has_value(), "palette", settings.palette);
    check(settings.language.empty() || data.words.speaks(settings.language), "language", settings.language);
    check(settings.difficulty == custom_difficulty ||
              find_named(data.rules->difficulties, settings.difficulty) != nullptr,
          "difficulty", settings.difficulty);
    for (const career::Binding& binding : settings.bindings.actions) {
        for (const std::string& name : binding.slots) {
            check(name.empty() || platform::control_named(name).has_value(), "key or button", name);
        }
    }
    for (const career::Cluster& cluster : settings.clusters.sides) {
        for (const std::string& name : cluster) {
            check(name.empty() || platform::control_named(name).has_value(), "key", name);
        }
    }
}

/// Of any kind that an earlier release wrote.
bool has_saves(const std::filesystem::path& user_folder) {
    return std::ranges::any_of(name_list("settings.toml", "progress.toml", "records.toml", "splits.toml"),
                               [&](std::string_view file) { return career::is_present(user_folder / file); });
}

} // namespace

App::App(Launch how, LoadedCampaign campaign, Diagnostics& diagnostics)
    : launch(std::move(how)), user(launch.library.user_folder / "settings.toml", launch.difficulty,
                                   launch.seed.value_or(1), launch.browser, [this] { apply_settings(); }),
      sound(launch.library.data), career(launch.library.user_folder),
      replay_store(launch.library.user_folder / "replays"),
      data(game_data_with(std::move(campaign), launch.library, user.languages(), diagnostics)),
      rewards(launch.library.user_folder, career,
              career::read_offering(launch.library, *data->rules, diagnostics)),
      scorekeeper(career, rewards, replay_store, data->rules, std::bind_front(&App::first_reading_of, this)),
      coop_scorekeeper(coop_career, rewards, replay_store, data->rules,
                       std::bind_front(&App::first_reading_of, this)),
      screens([this](const Context& from, Destination destination) {
          route(*this, from, std::move(destination));
      }) {
    for (const char* folder :
         {"", "replays/best", "replays/recent", "levels", "exports", "inputs", "unsaved"}) {
        clear_abandoned_drafts(launch.library.user_folder / folder);
    }
    for (const Diagnostic& warning : user.settings_file().warnings().all()) {
        diagnostics.add(warning);
    }
    warn_of_unknown_words(user.settings, *data, (launch.library.user_folder / "settings.toml").string(),
                          diagnostics);
    // A mistake in a later campaign costs only that campaign.
    Diagnostics mistakes;
    campaigns = read_campaigns(launch.library, data, mistakes);
    puzzles = read_puzzles(launch.library, *data, mistakes);
    modes.read(launch.library, mistakes);
    if (!has_saves(launch.library.user_folder)) {
        career.begin();
    }
    apply_settings();
    own_context().tell(user.save_settings());
    if (mistakes.has_errors()) {
        tell_mistakes(own_context(), mistakes);
    }
}

/// The last chance for any write that has failed. Screens save as they close, so they go first.
App::~App() {
    screens.close_all();
    screens.settle();
    user.settings_file().retry();
    career.retry();
    coop_career.retry();
    rewards.retry();
    replay_store.retry();
    const Context context = own_context();
    context.tell(user.save_settings());
    context.tell(career.take_notices());
    context.tell(coop_career.take_notices());
    context.tell(rewards.take_notices());
    std::cerr << replay_store.take_problems().text();
    if (split_book_) {
        split_book_->retry();
        context.tell(split_book_->take_notices());
    }
}

std::shared_ptr<career::Store<speedrun::SplitBook>> App::split_book() {
    if (!split_book_) {
        split_book_ = std::make_shared<career::Store<speedrun::SplitBook>>(launch.library.user_folder /
                                                                           speedrun::SplitBook::file_name);
    }
    split_book_->load();
    return split_book_;
}

Context App::context() {
    return screens.top() != nullptr ? screens.top()->context() : own_context();
}

Campaigns App::own_lists() const {
    Campaigns lists = campaigns;
    if (puzzles) {
        lists.push_back(puzzles);
    }
    return lists;
}

/// A reading that failed is not the first: a level that has been mended since counts as it now is.
const Level* App::first_reading_of(const std::filesystem::path& file) {
    Context reader = own_context();
    for (const std::shared_ptr<GameData>& own : own_lists()) {
        std::erase_if(own->levels, [](const auto& reading) { return !reading.second; });
        if (const std::optional<std::size_t> index = find_level(own->campaign, file)) {
            reader.data = own;
            const LoadedLevel* first = reader.campaign_level(*index);
            return first != nullptr ? first->level.get() : nullptr;
        }
    }
    return nullptr;
}

void App::put_away_unearned() {
    using enum career::Prize::Kind;
    Loadout& loadout = user.settings.loadout;
    if (!rewards.is_open(hull, loadout.hull, user.settings)) {
        loadout.hull = standard_hull;
    }
    std::erase_if(loadout.modifiers,
                  [&](const std::string& name) { return !rewards.is_open(modifier, name, user.settings); });
}

void App::apply_settings() {
    const career::Settings& settings = user.settings;
    if (std::exchange(everything_open_, settings.open_everything) && !settings.open_everything) {
        put_away_unearned();
    }
    sound.set_volumes({settings.master_volume, settings.effects_volume, settings.music_volume});
    const career::Prize* trail = find_prize(rewards.track(), career::Prize::Kind::trail, settings.trail);
    user.trail_colours = trail != nullptr && rewards.is_open(trail->kind, trail->name, settings)
                             ? trail->colours
                             : std::vector<std::uint32_t>{};
    apply_language();
}

void App::apply_language() {
    const std::vector<std::string> languages = user.languages();
    const auto speak = [&](GameData& speaker) {
        if (const Diagnostics mistakes = speaker.words.choose(languages); mistakes.has_errors()) {
            tell_mistakes(context(), mistakes);
        }
    };
    for (const std::shared_ptr<GameData>& own : own_lists()) {
        speak(*own);
    }
    for (const std::unique_ptr<Screen>& screen : screens.all()) {
        speak(*screen->context().data);
    }
}

} // namespace ib::client
