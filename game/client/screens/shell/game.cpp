#include "client/screens/shell/game.hpp"

#include "base/core/files.hpp"
#include "client/platform/text/locale.hpp"
#include "content/library/custom.hpp"

#include <fmt/core.h>

namespace ib::screens {
namespace {

/// Settings hold these as words, because only the picture and the devices know what they may be.
void warn_of_unknown_words(const Game& game, const std::string& file, Diagnostics& diagnostics) {
    const career::Settings& settings = game.settings;
    const auto check = [&](bool known, std::string_view what, const std::string& word) {
        if (!known) {
            diagnostics.warning(file, fmt::format("'{}' is not a {}; choose one in the options", word, what));
        }
    };
    check(settings.quality == career::automatic_quality ||
              from_name<view::Quality>(settings.quality).has_value(),
          "quality", settings.quality);
    check(from_name<view::Palette>(settings.palette).has_value(), "palette", settings.palette);
    check(settings.language.empty() || game.words.speaks(settings.language), "language", settings.language);
    check(settings.difficulty == custom_difficulty ||
              find_named(game.rules->difficulties, settings.difficulty) != nullptr,
          "difficulty", settings.difficulty);
    for (const career::Binding& binding : settings.bindings.actions) {
        for (const std::string& name : binding.slots) {
            check(name.empty() || platform::control_named(name).has_value(), "key or button", name);
        }
    }
}

} // namespace

Game::Game(std::shared_ptr<const Rules> game_rules, Launch how, Diagnostics& diagnostics)
    : GameData(game_data_with(std::move(game_rules), how, {}, {}, diagnostics)), launch(std::move(how)),
      sound(launch.data), career(launch.user_folder), shelf(launch.user_folder / "replays"),
      saved_settings_(launch.user_folder / "settings.toml"), first_rules_(rules) {
    settings = saved_settings_.value();
    warn_of_unknown_words(*this, (launch.user_folder / "settings.toml").string(), diagnostics);
    apply_settings();
    tell_notices(saved_settings_.take_notices());
}

Game::~Game() {
    save_settings();
}

void Game::settings_changed() {
    settings_unsaved_ = true;
    apply_settings();
}

void Game::apply_settings() {
    std::vector<std::string> languages = platform::preferred_locales();
    languages.insert(languages.begin(), settings.language);
    words.choose(languages);
    controls = Controls(settings.bindings);
    sound.set_volumes({settings.master_volume, settings.effects_volume, settings.music_volume});
}

void Game::save_settings() {
    if (std::exchange(settings_unsaved_, false)) {
        saved_settings_.update([&](career::Settings& saved) { saved = settings; });
        tell_notices(saved_settings_.take_notices());
    }
}

const std::string& Game::difficulty_name() const {
    return launch.difficulty.empty() ? settings.difficulty : launch.difficulty;
}

Difficulty Game::difficulty() const {
    if (difficulty_name() == custom_difficulty && !settings.custom.name.empty()) {
        Difficulty custom = settings.custom;
        custom.name = custom_difficulty;
        return custom;
    }
    const Difficulty* named = find_named(rules->difficulties, difficulty_name());
    return named != nullptr ? *named : *find_named(rules->difficulties, "normal");
}

career::Category Game::category() const {
    return career::category_of(difficulty(), settings.assists, *rules);
}

match::Setup Game::setup_for(std::shared_ptr<const Level> level) const {
    return {rules, std::move(level), difficulty(), settings.assists, launch.seed};
}

view::Options Game::view_options() const {
    return {.shake = settings.shake,
            .flash = settings.flash,
            .quality = from_name<view::Quality>(settings.quality).value_or(governor.quality()),
            .palette = from_name<view::Palette>(settings.palette).value_or(view::Palette::standard)};
}

std::shared_ptr<const Level> Game::campaign_level(std::size_t index) {
    const auto [entry, fresh] = campaign_levels.try_emplace(index);
    if (fresh) {
        const std::filesystem::path& file = campaign.levels[index].file;
        Diagnostics problems;
        if (std::optional<Level> level =
                career::read_custom_level(file, launch.user_folder, *rules, problems)) {
            first_levels_.try_emplace(campaign.levels[index].id, level->source.bytes);
            entry->second = std::make_shared<const Level>(std::move(*level));
        } else {
            fmt::print(stderr, "{}", problems.text());
            tell(words("notice.bad_level", {{"file", file.filename().string()}}));
        }
    }
    return entry->second;
}

GameData Game::exchange(GameData other) {
    std::swap<GameData>(*this, other);
    if (sounds_stamp != other.sounds_stamp) {
        sound.reload(launch.data, mod);
    }
    apply_settings();
    return other;
}

bool Game::rules_are_unedited() const {
    return std::ranges::all_of(first_rules_->sources, [&](const SourceFile& first) {
        return std::ranges::count(rules->sources, first) > 0;
    });
}

bool Game::is_unedited(std::size_t index, const Level& level) {
    const std::string& bytes = level.source.bytes;
    return first_levels_.try_emplace(campaign.levels[index].id, bytes).first->second == bytes;
}

void Game::export_file(const std::filesystem::path& file, std::string_view text) {
    const std::filesystem::path path = launch.user_folder / file;
    Diagnostics problems;
    const bool written = write_file(path, text, problems);
    tell(words(written ? "replay.exported" : "notice.not_saved", {{"file", path.string()}}));
}

void Game::tell(std::string message) {
    if (messages_.empty() || messages_.back() != message) {
        messages_.push_back(std::move(message));
    }
}

void Game::tell_notices(const std::vector<career::Notice>& notices) {
    for (const career::Notice& notice : notices) {
        fmt::print(stderr, "{}\n", notice.detail);
        tell(words(fmt::format("notice.{}", name_of(notice.kind)),
                   {{"file", notice.file.filename().string()}}));
    }
}

std::optional<std::string> Game::take_message() {
    if (messages_.empty()) {
        return std::nullopt;
    }
    std::string message = std::move(messages_.front());
    messages_.pop_front();
    return message;
}

void Game::rumble(platform::Rumble rumble) {
    rumble.strength *= settings.rumble;
    if (device == platform::Device::pad && rumble.strength > rumble_.strength) {
        rumble_ = rumble;
    }
}

} // namespace ib::screens
