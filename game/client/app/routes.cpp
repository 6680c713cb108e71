#include "client/app/routes.hpp"

#include "base/core/overloaded.hpp"
#include "client/app/arrivals.hpp"
#include "client/app/pack_arrival.hpp"
#include "client/app/races.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/campaign/opening_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/campaign/world_end_screen.hpp"
#include "client/screens/chooser/chooser_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/screens/custom/pack_screen.hpp"
#include "client/screens/editor/dialogues/level_list_screen.hpp"
#include "client/screens/editor/dialogues/pack_form_screen.hpp"
#include "client/screens/editor/dialogues/question_screen.hpp"
#include "client/screens/editor/dialogues/text_prompt_screen.hpp"
#include "client/screens/garage/garage_screen.hpp"
#include "client/screens/join/join_screen.hpp"
#include "client/screens/join/shared_keys_screen.hpp"
#include "client/screens/menus/difficulty_screen.hpp"
#include "client/screens/menus/guide_screen.hpp"
#include "client/screens/menus/options_screen.hpp"
#include "client/screens/menus/rebind_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "client/screens/pause/standby_screen.hpp"
#include "client/screens/practice/practice_screen.hpp"
#include "client/screens/puzzles/answer_screen.hpp"
#include "client/screens/puzzles/solved_screen.hpp"
#include "client/screens/replays/clip_screen.hpp"
#include "client/screens/replays/replay_list_screen.hpp"
#include "client/screens/speedrun/speedrun_result_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "client/screens/survival/party_upgrade_screen.hpp"
#include "client/screens/survival/survival_result_screen.hpp"
#include "client/screens/survival/survival_screen.hpp"
#include "client/screens/survival/upgrade_screen.hpp"
#include "client/screens/title/hub_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "client/screens/title/unlocked_screen.hpp"
#include "client/screens/versus/match_result_screen.hpp"
#include "client/screens/versus/match_screen.hpp"

namespace ib::client {
namespace {

/// Each hands a screen what it needs of the app.
struct PlainRoutes : Router {
    void operator()(to::Title /*to*/) {
        open<TitleScreen>(app.career, app.rewards, app.campaigns, app.modes);
    }
    void operator()(to::Garage garage) {
        open<GarageScreen>(app.career, app.rewards, app.campaigns, garage.tab);
    }
    void operator()(to::Options /*to*/) { open<OptionsScreen>(); }
    void operator()(to::FieldGuide /*to*/) { open<GuideScreen>(career_in_play().progress()); }
    void operator()(to::Custom custom) {
        open<CustomScreen>(career_in_play(), std::move(custom), pack_intake(app));
    }
    void operator()(to::PackPage page) {
        open<PackScreen>(career_in_play(), std::move(page), pack_intake(app));
    }
    void operator()(const to::Chooser& chooser) { open<ChooserScreen>(chooser); }
    void operator()(const to::Dropped& dropped) { open_dropped(app, dropped.file); }
    void operator()(const to::Link& link) { open_link(app, link.text); }
    void operator()(to::ReplayList /*to*/) { open<ReplayListScreen>(app.replay_store, app.campaigns); }
    void operator()(to::WorldEnd end) { open<WorldEndScreen>(career_in_play(), std::move(end)); }
    void operator()(to::Opening /*to*/) { open<OpeningScreen>(); }
    void operator()(to::Ending /*to*/) { open<EndingScreen>(career_in_play()); }
    void operator()(to::DifficultyChoice choice) { open<DifficultyScreen>(choice); }
    void operator()(to::Rebind slot) { open<RebindScreen>(slot); }
    void operator()(to::Join join) { open<JoinScreen>(std::move(join)); }
    void operator()(to::SharedKeys /*to*/) { open<SharedKeysScreen>(); }
    void operator()(to::Standby standby) { open<StandbyScreen>(std::move(standby)); }
    void operator()(to::Speedrun run) { open<SpeedrunScreen>(app.scorekeeper, std::move(run)); }
    void operator()(const to::Survival& run) { open<SurvivalScreen>(scorekeeper_in_play(), run); }
    void operator()(to::UpgradeChoice choice) { open<UpgradeScreen>(std::move(choice)); }
    void operator()(to::UpgradeChoices choices) { open<PartyUpgradeScreen>(std::move(choices)); }
    void operator()(to::SurvivalResult result) {
        open<SurvivalResultScreen>(career_in_play(), std::move(result));
    }
    void operator()(to::LevelList list) { open<LevelListScreen>(std::move(list)); }
    void operator()(to::Question question) { open<QuestionScreen>(std::move(question)); }
    void operator()(to::TextPrompt prompt) { open<TextPromptScreen>(std::move(prompt)); }
    void operator()(to::Solved solved) { open<SolvedScreen>(std::move(solved)); }
    void operator()(to::Answer answer) { open<AnswerScreen>(app.scorekeeper, std::move(answer)); }
    void operator()(to::Race race) { open_race(app, context, std::move(race)); }
    void operator()(to::SaveClip clip) { open<ClipScreen>(std::move(clip)); }
    void operator()(to::Practice from) {
        open<PracticeScreen>(std::move(from), dynamic_cast<BattleMode&>(*app.screens.top()).battle());
    }
    void operator()(to::VersusMatch terms) {
        open<MatchScreen>(app.scorekeeper, std::move(terms), match_seed());
    }
    void operator()(to::VersusResult result) { open<MatchResultScreen>(std::move(result)); }
    void operator()(to::PackForm form) { open<PackFormScreen>(std::move(form)); }

    void operator()(to::Pause pause) {
        const auto* mode = dynamic_cast<const BattleMode*>(app.screens.top());
        using enum PauseScreen::Over;
        const bool in_puzzle = mode != nullptr && mode->battle().match().setup().level->puzzle;
        const bool in_arena = dynamic_cast<const MatchScreen*>(app.screens.top()) != nullptr;
        PauseScreen::Over over = in_puzzle ? puzzle : (in_arena ? arena : battle);
        const LiveBattle* paused = nullptr;
        for (const Screen* screen : app.screens.visible()) {
            if (const auto* playing = dynamic_cast<const BattleMode*>(screen)) {
                paused = &playing->battle();
            } else if (const auto* practising = dynamic_cast<const PracticeScreen*>(screen)) {
                over = practising->is_of_replay() ? taken_over : practice;
                paused = &practising->battle();
            }
        }
        open<PauseScreen>(std::move(pause), over, paused);
    }

    void operator()(to::SpeedrunResult result) {
        RaceNews news = race_news(app, result);
        open<SpeedrunResultScreen>(std::move(result), std::move(news));
    }

    void operator()(to::Hub hub) {
        if (hub.page == to::Hub::Page::coop && !app.user.together()) {
            go(to::Join{.then = [&game = app, hub] { game.go(hub); }});
            return;
        }
        open<HubScreen>(
            hub.page, app.modes,
            HubScreen::Saves{career_in_play(), app.coop_career, app.replay_store, app.split_book()},
            campaign_in_hand(app.campaigns, career_in_play().progress()).get());
    }

    void operator()(to::Unlocked way) {
        if (auto news = UnlockedScreen::take_news(app.rewards, app.modes); !news.empty()) {
            context.data = app.data;
            open<UnlockedScreen>(std::move(news), std::move(way), app.career, app.modes);
        } else if (way.go_on) {
            way.go_on();
        }
    }

    void operator()(to::Result result) {
        RaceNews news = race_news(app, result);
        open<ResultScreen>(std::move(result), app.rewards.track(), std::move(news));
    }
};

} // namespace

bool Router::read_data(const std::filesystem::path& campaign) {
    Diagnostics mistakes;
    std::shared_ptr<GameData> data =
        read_game_data(context.library, campaign, app.user.languages(), mistakes);
    if (!data) {
        tell_mistakes(context, mistakes);
        return false;
    }
    context.data = std::move(data);
    return true;
}

std::shared_ptr<GameData> Router::later_campaign(const std::filesystem::path& list) const {
    std::error_code ignored;
    const auto found = std::ranges::find_if(app.campaigns, [&](const auto& own) {
        return std::filesystem::equivalent(own->path, list, ignored);
    });
    return found != app.campaigns.end() ? *found : nullptr;
}

void Router::refuse(const Diagnostics& problems) const {
    context.tell(headline_of(problems.gravest()));
}

void route(App& app, const Context& from, Destination destination) {
    const Router router{app, from};
    std::visit(Overloaded{PlainRoutes{router}, LevelRoutes{router}, ModeRoutes{router}, ReplayRoutes{router},
                          EditorRoutes{router}},
               std::move(destination));
}

} // namespace ib::client
