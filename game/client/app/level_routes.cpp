#include "client/app/races.hpp"
#include "client/app/routes.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/campaign/opening_screen.hpp"
#include "client/screens/puzzles/puzzle_screen.hpp"
#include "client/screens/puzzles/sets_screen.hpp"
#include "client/screens/versus/match_screen.hpp"

namespace ib::client {

void LevelRoutes::operator()(const to::Map& map) {
    if (std::error_code ignored;
        std::filesystem::equivalent(map.path, context.library.own_puzzles(), ignored)) {
        go(to::Puzzles{});
    } else if (auto own = map.path.empty() ? app.data : later_campaign(map.path)) {
        context.data = std::move(own);
        open<MapScreen>(career_in_play(), app.rewards, true);
    } else if (read_data(map.path)) {
        open<MapScreen>(career_in_play(), app.rewards, false);
    }
}

void LevelRoutes::operator()(to::Puzzles /*to*/) {
    if (app.puzzles) {
        context.data = app.puzzles;
        open<SetsScreen>(app.career);
    } else {
        context.tell(context.data->words("notice.bad_level",
                                         {{"file", context.library.own_puzzles().filename().string()}}));
    }
}

void LevelRoutes::operator()(to::Continue /*to*/) {
    context.data = campaign_in_hand(app.campaigns, app.career.progress());
    go(to::CampaignLevel{career::next_level(app.career.progress(), context.data->campaign).value_or(0)});
}

void LevelRoutes::operator()(to::CampaignLevel level) {
    while (passes_over(level.index)) {
        if (++level.index == context.data->campaign.levels.size()) {
            return;
        }
    }
    LiveLevel files(context, context.data->path, context.data->campaign.levels[level.index].file);
    const auto play = [&](LoadedLevel loaded) {
        if (!open_arena(loaded, files)) {
            open_level(std::move(loaded), std::move(files));
        }
    };
    if (std::optional<LiveLevel::Version> version = files.read()) {
        context.data = std::move(version->data);
        play(std::move(version->level));
    } else if (const LoadedLevel* before_the_mistake = context.campaign_level(level.index)) {
        play(*before_the_mistake);
    } else {
        return;
    }
    const Campaign& campaign = context.data->campaign;
    if (level.index == 0 && !campaign.opening.empty() &&
        !career_in_play().progress().has_passed(campaign.levels.front().id)) {
        open<OpeningScreen>(app.screens.top());
    }
}

void LevelRoutes::operator()(to::LevelFile level) {
    const bool in_a_set = app.puzzles && find_level(app.puzzles->campaign, level.file);
    LiveLevel files(context, in_a_set ? app.puzzles->path : context.library.mod_holding(level.file),
                    level.file);
    std::optional<LiveLevel::Version> version = files.read();
    if (!version) {
        context.tell(files.mistake()->in_brief());
        return;
    }
    context.data = std::move(version->data);
    if (open_arena(version->level, files, level.record_to)) {
        return;
    }
    auto& screen = open_level(std::move(version->level), std::move(files));
    screen.record_to(std::move(level.record_to));
    set_rival(screen, std::move(level.rival));
}

void LevelRoutes::operator()(to::Battle battle) {
    if (!open_arena(battle.level)) {
        set_rival(open_level(std::move(battle.level)), std::move(battle.rival));
    }
}

BattleMode& LevelRoutes::open_level(LoadedLevel level, std::optional<LiveLevel> files) {
    if (level.level->puzzle) {
        return open<PuzzleScreen>(app.scorekeeper, app.career, std::move(level), std::move(files));
    }
    return open<LevelScreen>(scorekeeper_in_play(), std::move(level), std::move(files));
}

bool LevelRoutes::open_arena(const LoadedLevel& level, const std::optional<LiveLevel>& files,
                             const std::filesystem::path& record_to) {
    if (level.level->is_arena()) {
        open<MatchScreen>(app.scorekeeper, to::VersusMatch{.arenas = {level}, .record_to = record_to},
                          match_seed(), files);
    }
    return level.level->is_arena();
}

bool LevelRoutes::passes_over(std::size_t index) {
    const LoadedLevel* level = app.user.together() ? context.campaign_level(index) : nullptr;
    if (level == nullptr || !level->level->puzzle) {
        return false;
    }
    app.coop_scorekeeper.enter_skip(context.data->campaign, index);
    context.tell(context.data->words("party.no_puzzles"));
    return true;
}

} // namespace ib::client
