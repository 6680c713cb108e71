#include "client/screens/custom/opening.hpp"

#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/shell/detour.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/tiled/load_level.hpp"

namespace ib::screens {

void open_campaign_level(Game& game, std::size_t index) {
    LiveLevel files(game.launch, game.venue, game.campaign.levels[index].file);
    std::optional<LiveLevel::Version> version = files.read();
    if (!version) {
        // A copy from before the mistake will do.
        if (std::shared_ptr<const Level> level = game.campaign_level(index)) {
            version = {static_cast<const GameData&>(game), std::move(level)};
        }
    }
    if (version) {
        game.open<Detour>(std::move(version->data));
        game.open<LevelScreen>(std::move(version->level), std::move(files));
    }
}

LevelScreen* open_level_file(Game& game, const std::filesystem::path& file) {
    LiveLevel files(game.launch, {.mod = mod_holding(file, game.launch.user_folder)}, file);
    std::optional<LiveLevel::Version> version = files.read();
    if (!version) {
        game.tell(files.mistake()->in_brief());
        return nullptr;
    }
    game.open<Detour>(std::move(version->data));
    return &game.open<LevelScreen>(std::move(version->level), std::move(files));
}

void open_campaign(Game& game, const Venue& venue) {
    Diagnostics mistakes;
    if (std::optional<GameData> data = read_game_data(game.launch, venue, mistakes)) {
        game.open<Detour>(std::move(*data));
        game.open<MapScreen>();
    } else {
        tell_mistakes(game, mistakes);
    }
}

void watch_replay(Game& game, replay::Replay replay) {
    // With other data the picture would only be a little plainer, so a mistake is no reason to refuse.
    Diagnostics harmless;
    const bool modded = has_mod(replay.rule_files);
    if (auto data =
            modded || game.venue.is_custom() ? read_game_data(game.launch, {}, harmless) : std::nullopt) {
        if (auto rules = modded ? parse_rules(replay.rule_files, harmless) : std::nullopt) {
            data->rules = std::make_shared<const Rules>(std::move(*rules));
            data->sprites_stamp = game.sprites_stamp + 1;
        }
        game.open<Detour>(std::move(*data));
    }
    game.open<ViewerScreen>(std::move(replay));
}

void open_dropped(Game& game, const std::filesystem::path& file) {
    // Reading a pipe could wait for ever.
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        game.tell(game.words("custom.not_a_file", {{"file", file.filename().string()}}));
    } else if (tiled::format_of(file)) {
        open_level_file(game, file);
    } else {
        open_replay(game, file);
    }
}

} // namespace ib::screens
