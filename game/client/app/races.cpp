#include "client/app/races.hpp"

#include "client/battle/battle_mode.hpp"
#include "client/clips/showing.hpp"
#include "client/screens/board/board_screen.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "records/replay/verify.hpp"

namespace ib::client {
namespace {

/// Lies unseen beneath a race. The player has the rival's conditions for as long as that is open.
class BorrowedConditions final : public Screen {
public:
    BorrowedConditions(Context context, RaceConditions conditions)
        : Screen(std::move(context)), before_(user().borrow_conditions(std::move(conditions))) {}
    ~BorrowedConditions() override { user().borrow_conditions(std::move(before_)); }

    void came_to_top() override { close(); }
    void show(ui::Gui& /*gui*/) override {}

private:
    /// Of a race whose result led to this one.
    std::optional<RaceConditions> before_;
};

RaceConditions conditions_of(const replay::Replay& rival, const replay::Battle& battle,
                             const Context& context) {
    const Rules& rules = *context.data->rules;
    RaceConditions conditions{context.user.difficulty(rules), rival.loadout, battle.seed};
    Diagnostics harmless;
    if (const Difficulty* named = find_named(rules.difficulties, rival.difficulty)) {
        conditions.difficulty = *named;
    } else if (const std::optional<match::Setup> played = replay::setup_of(rival, battle, harmless)) {
        conditions.difficulty = played->difficulty;
    }
    return conditions;
}

/// Null unless that level of the context's campaign is the battle's, to the letter.
const LoadedLevel* same_level(const Context& context, std::size_t index, const replay::Battle& battle) {
    const LoadedLevel* level = context.data->campaign.levels[index].file.filename() == battle.level.name
                                   ? context.campaign_level(index)
                                   : nullptr;
    return level != nullptr && replay::same_text(level->level->source.bytes, battle.level.bytes) ? level
                                                                                                 : nullptr;
}

/// Of the context's campaign. Nothing unless the rival wins just the levels of a world, or of it all.
std::optional<speedrun::Course> course_run_by(const replay::Replay& rival, const Context& context) {
    std::vector<const replay::Battle*> wins;
    for (const replay::Battle& battle : rival.battles) {
        if (battle.outcome == Outcome::won) {
            wins.push_back(&battle);
        }
    }
    const Campaign& campaign = context.data->campaign;
    const auto extent =
        rival.scope == replay::Scope::world ? speedrun::Extent::world : speedrun::Extent::campaign;
    for (speedrun::Course& course :
         speedrun::courses_of(campaign, std::vector<std::string>(campaign.levels.size()))) {
        const auto is_won = [&](const speedrun::Leg& leg, const replay::Battle* win) {
            return same_level(context, leg.index, *win) != nullptr;
        };
        if (course.extent == extent && std::ranges::equal(course.legs, wins, is_won)) {
            for (speedrun::Leg& leg : course.legs) {
                leg.name = context.campaign_level(leg.index)->level->name;
            }
            return std::move(course);
        }
    }
    return std::nullopt;
}

/// Nothing if what the replay carries cannot be read.
std::optional<Destination> track_for(App& app, const to::Race& race, const Context& context) {
    const replay::Replay& rival = race.rival;
    const replay::Battle& battle = rival.battles[race.battle];
    const GameData& data = *context.data;
    Diagnostics problems;
    if (rival.scope == replay::Scope::survival) {
        std::optional<survival::Plan> plan = survival::parse_plan(battle.level, *data.rules, problems);
        if (!plan) {
            return std::nullopt;
        }
        const std::optional<SourceFile> own = context.library.data_file("survival.toml", problems, *data.mod);
        return to::Survival{.plan = std::make_shared<const survival::Plan>(std::move(*plan)),
                            .seed = battle.seed,
                            .counts = !has_mod(rival.rule_files) && own &&
                                      replay::same_text(own->bytes, battle.level.bytes)};
    }
    if (!has_mod(rival.rule_files)) {
        const bool is_whole_run = rival.scope != replay::Scope::level && race.battle == 0;
        if (std::optional<speedrun::Course> course =
                is_whole_run ? course_run_by(rival, context) : std::nullopt) {
            return to::Speedrun{std::move(*course), app.split_book()};
        }
        for (std::size_t index = 0; index < data.campaign.levels.size(); ++index) {
            if (const LoadedLevel* own = same_level(context, index, battle)) {
                return to::Battle{*own};
            }
        }
    }
    std::optional<LoadedLevel> carried = context.library.level(
        battle.level, context.library.user_folder / "raced" / replay::file_stem_of(rival), data, problems);
    return carried ? std::optional<Destination>(to::Battle{std::move(*carried)}) : std::nullopt;
}

/// Null unless one lies beneath.
BoardScreen* board_beneath(const App& app) {
    BoardScreen* highest = nullptr;
    for (const std::unique_ptr<Screen>& screen : app.screens.all()) {
        if (auto* board = dynamic_cast<BoardScreen*>(screen.get())) {
            highest = board;
        }
    }
    return highest;
}

} // namespace

std::shared_ptr<GameData> data_for(const App& app, const replay::Replay& replay,
                                   const std::shared_ptr<GameData>& present) {
    if (std::optional<CarriedMod> carried = mod_carried_by(replay, app.launch.library.data)) {
        auto data = std::make_shared<GameData>(*app.data);
        data->rules = std::move(carried->rules);
        data->looks = carried->looks.value_or(app.data->looks);
        data->levels.clear();
        data->sprites_stamp = present->sprites_stamp + 1;
        return data;
    }
    const auto is_played = [&](const CampaignLevel& level) {
        return level.file.filename() == replay.battles.front().level.name;
    };
    for (const std::shared_ptr<GameData>& own : app.own_lists()) {
        if (std::ranges::any_of(own->campaign.levels, is_played)) {
            return own;
        }
    }
    return present->is_custom() ? app.data : present;
}

void open_race(App& app, Context context, to::Race race) {
    context.data = data_for(app, race.rival, context.data);
    const replay::Battle& battle = race.rival.battles.at(race.battle);
    std::optional<Destination> track = track_for(app, race, context);
    if (!track) {
        context.tell(context.data->words("notice.bad_level", {{"file", battle.level.name}}));
        return;
    }
    app.screens.push(
        std::make_unique<BorrowedConditions>(context, conditions_of(race.rival, battle, context)));
    app.screens.go(context, std::move(*track));
    set_rival(*app.screens.top(), std::move(race.rival));
}

void set_rival(Screen& screen, std::optional<replay::Replay> rival) {
    if (auto* level = dynamic_cast<LevelScreen*>(&screen)) {
        level->race_against(std::move(rival));
    } else if (auto* run = dynamic_cast<SpeedrunScreen*>(&screen); run != nullptr && rival) {
        run->race_against(std::move(*rival));
    } else if (auto* mode = dynamic_cast<BattleMode*>(&screen)) {
        mode->race(std::move(rival));
    }
}

RaceNews race_news(const App& app, const to::Result& result) {
    const auto* level = dynamic_cast<const LevelScreen*>(app.screens.top());
    if (level == nullptr || result.last_frame.outcome != Outcome::won) {
        return {};
    }
    BoardScreen* board = result.counted ? board_beneath(app) : nullptr;
    return {level->rival_time(),
            board != nullptr ? board->offer_for(level->battle().replay()) : std::nullopt};
}

RaceNews race_news(const App& app, const to::SpeedrunResult& result) {
    const auto* run = dynamic_cast<const SpeedrunScreen*>(app.screens.top());
    BoardScreen* board = board_beneath(app);
    return {run != nullptr ? run->rival_time() : std::nullopt,
            board != nullptr ? board->offer_for(result.replay) : std::nullopt};
}

} // namespace ib::client
