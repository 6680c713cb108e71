#include "client/app/app.hpp"
#include "client/app/arrivals.hpp"
#include "client/app/pack_arrival.hpp"
#include "client/app/races.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/board/board_screen.hpp"
#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/campaign/opening_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/campaign/world_end_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/screens/editor/campaign/campaign_editor_screen.hpp"
#include "client/screens/editor/campaign/campaign_files.hpp"
#include "client/screens/editor/dialogues/arena_trial_screen.hpp"
#include "client/screens/editor/dialogues/bot_trial_screen.hpp"
#include "client/screens/editor/dialogues/level_list_screen.hpp"
#include "client/screens/editor/dialogues/pack_form_screen.hpp"
#include "client/screens/editor/dialogues/question_screen.hpp"
#include "client/screens/editor/dialogues/text_prompt_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/editor/file_actions.hpp"
#include "client/screens/editor/test_play_screen.hpp"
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
#include "client/screens/puzzles/puzzle_screen.hpp"
#include "client/screens/puzzles/sets_screen.hpp"
#include "client/screens/puzzles/solved_screen.hpp"
#include "client/screens/range/range_drive_screen.hpp"
#include "client/screens/range/range_screen.hpp"
#include "client/screens/replays/clip_screen.hpp"
#include "client/screens/replays/replay_list_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/speedrun/course_screen.hpp"
#include "client/screens/speedrun/speedrun_result_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "client/screens/survival/lobby_screen.hpp"
#include "client/screens/survival/party_upgrade_screen.hpp"
#include "client/screens/survival/survival_result_screen.hpp"
#include "client/screens/survival/survival_screen.hpp"
#include "client/screens/survival/upgrade_screen.hpp"
#include "client/screens/title/hub_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "client/screens/title/unlocked_screen.hpp"
#include "client/screens/versus/arenas_screen.hpp"
#include "client/screens/versus/match_result_screen.hpp"
#include "client/screens/versus/match_screen.hpp"
#include "client/shell/first_error.hpp"
#include "client/shell/today.hpp"
#include "content/tiled/tiled.hpp"
#include "records/replay/replay_file.hpp"
#include "rules/survival/plan.hpp"
#include "tools/editor/collections.hpp"

namespace ib::client {
namespace {

/// The only place that knows every screen.
struct Routes {
    App& app;
    Context context;

    template <class Kind, class... Needs>
    Kind& open(Needs&&... needs) {
        auto screen = std::make_unique<Kind>(context, std::forward<Needs>(needs)...);
        Kind& opened = *screen;
        app.screens.push(std::move(screen));
        return opened;
    }

    /// For whatever a party can play. A mode for one names the app's own.
    career::Career& career_in_play() const { return app.user.together() ? app.coop_career : app.career; }
    results::Scorekeeper& scorekeeper_in_play() const {
        return app.user.together() ? app.coop_scorekeeper : app.scorekeeper;
    }

    BattleMode& open_level(LoadedLevel level, std::optional<LiveLevel> files = std::nullopt) {
        if (level.level->puzzle) {
            return open<PuzzleScreen>(app.scorekeeper, app.career, std::move(level), std::move(files));
        }
        return open<LevelScreen>(scorekeeper_in_play(), std::move(level), std::move(files));
    }

    /// An arena that is opened alone is played at once, to the usual score. False for any other level.
    bool open_arena(const LoadedLevel& level, const std::optional<LiveLevel>& files = std::nullopt,
                    const std::filesystem::path& record_to = {}) {
        if (level.level->is_arena()) {
            open<MatchScreen>(app.scorekeeper, to::VersusMatch{.arenas = {level}, .record_to = record_to},
                              match_seed(), files);
        }
        return level.level->is_arena();
    }

    /// Makes it the data of the screen that opens next.
    bool read_data(const std::filesystem::path& campaign) {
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

    /// Of survival or of the range. Nothing, and the player is told, if its file is bad.
    template <class Plan>
    std::optional<Plan> read_plan(std::string_view file,
                                  std::optional<Plan> parse(const SourceFile&, const Rules&,
                                                            Diagnostics&)) const {
        Diagnostics problems;
        const std::optional<SourceFile> source =
            context.library.data_file(file, problems, *context.data->mod);
        std::optional<Plan> plan = source ? parse(*source, *context.data->rules, problems) : std::nullopt;
        if (!plan) {
            refuse(problems);
        }
        return plan;
    }

    /// Null unless that list is one of the game's own, after the first.
    std::shared_ptr<GameData> later_campaign(const std::filesystem::path& list) const {
        std::error_code ignored;
        const auto found = std::ranges::find_if(app.campaigns, [&](const auto& own) {
            return std::filesystem::equivalent(own->path, list, ignored);
        });
        return found != app.campaigns.end() ? *found : nullptr;
    }

    /// Of the campaign in play. Nothing, and the player is told, if one of its levels is bad.
    std::optional<std::vector<speedrun::Course>> read_courses() const {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < context.data->campaign.levels.size(); ++index) {
            const LoadedLevel* level = context.campaign_level(index);
            if (level == nullptr) {
                return std::nullopt;
            }
            names.push_back(level->level->name);
        }
        return speedrun::courses_of(context.data->campaign, names);
    }

    void refuse(const Diagnostics& problems) const { context.tell(headline_of(problems.all().front())); }

    void operator()(to::Title /*to*/) {
        open<TitleScreen>(app.career, app.rewards, app.campaigns, app.modes);
    }
    void operator()(to::Garage garage) {
        open<GarageScreen>(app.career, app.rewards, app.campaigns, garage.tab);
    }
    void operator()(to::Options /*to*/) { open<OptionsScreen>(); }
    void operator()(to::FieldGuide /*to*/) { open<GuideScreen>(career_in_play().progress()); }
    void operator()(to::Custom custom) {
        open<CustomScreen>(career_in_play(), std::move(custom),
                           [&game = app] { take_in_copied_packs(game); });
    }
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
    void operator()(to::Pause pause) {
        const auto* mode = dynamic_cast<const BattleMode*>(app.screens.top());
        using enum PauseScreen::Over;
        const bool in_puzzle = mode != nullptr && mode->battle().match().setup().level->puzzle;
        const bool in_arena = dynamic_cast<const MatchScreen*>(app.screens.top()) != nullptr;
        PauseScreen::Over over = in_puzzle ? puzzle : (in_arena ? arena : battle);
        for (const Screen* screen : app.screens.visible()) {
            if (const auto* practising = dynamic_cast<const PracticeScreen*>(screen)) {
                over = practising->is_of_replay() ? taken_over : practice;
            }
        }
        open<PauseScreen>(std::move(pause), over);
    }
    void operator()(to::Standby standby) { open<StandbyScreen>(std::move(standby)); }
    void operator()(to::Speedrun run) { open<SpeedrunScreen>(app.scorekeeper, std::move(run)); }
    void operator()(to::SpeedrunResult result) {
        const auto* run = dynamic_cast<const SpeedrunScreen*>(app.screens.top());
        open<SpeedrunResultScreen>(std::move(result), run != nullptr ? run->rival_time() : std::nullopt);
    }
    void operator()(const to::Survival& run) { open<SurvivalScreen>(scorekeeper_in_play(), run); }
    void operator()(to::UpgradeChoice choice) { open<UpgradeScreen>(std::move(choice)); }
    void operator()(to::UpgradeChoices choices) { open<PartyUpgradeScreen>(std::move(choices)); }
    void operator()(to::SurvivalResult result) {
        open<SurvivalResultScreen>(career_in_play(), std::move(result));
    }
    void operator()(to::LevelList list) { open<LevelListScreen>(std::move(list)); }
    void operator()(to::Question question) { open<QuestionScreen>(std::move(question)); }
    void operator()(to::TextPrompt prompt) { open<TextPromptScreen>(std::move(prompt)); }

    void operator()(to::Hub hub) {
        if (hub.page == to::Hub::Page::coop && !app.user.together()) {
            (*this)(to::Join{.then = [&game = app, hub] { game.go(hub); }});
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

    void operator()(const to::Map& map) {
        if (std::error_code ignored;
            std::filesystem::equivalent(map.path, context.library.own_puzzles(), ignored)) {
            (*this)(to::Puzzles{});
        } else if (auto own = map.path.empty() ? app.data : later_campaign(map.path)) {
            context.data = std::move(own);
            open<MapScreen>(career_in_play(), app.rewards, true);
        } else if (read_data(map.path)) {
            open<MapScreen>(career_in_play(), app.rewards, false);
        }
    }

    void operator()(to::Solved solved) { open<SolvedScreen>(std::move(solved)); }
    void operator()(to::Answer answer) { open<AnswerScreen>(app.scorekeeper, std::move(answer)); }

    void operator()(to::Puzzles /*to*/) {
        if (app.puzzles) {
            context.data = app.puzzles;
            open<SetsScreen>(app.career);
        } else {
            context.tell(context.data->words("notice.bad_level",
                                             {{"file", context.library.own_puzzles().filename().string()}}));
        }
    }

    void operator()(to::TestPlay play) {
        if (play.level->puzzle) {
            open<PuzzleScreen>(app.scorekeeper, app.career, std::move(play));
        } else if (play.level->is_arena()) {
            open<MatchScreen>(app.scorekeeper, std::move(play), match_seed());
        } else {
            open<TestPlayScreen>(app.scorekeeper, std::move(play));
        }
    }

    void operator()(to::Continue /*to*/) {
        context.data = campaign_in_hand(app.campaigns, app.career.progress());
        (*this)(
            to::CampaignLevel{career::next_level(app.career.progress(), context.data->campaign).value_or(0)});
    }

    void operator()(to::Result result) {
        const auto* level = dynamic_cast<const LevelScreen*>(app.screens.top());
        open<ResultScreen>(std::move(result), app.rewards.track(),
                           level != nullptr ? level->rival_time() : std::nullopt);
    }

    void operator()(to::Battle battle) {
        if (!open_arena(battle.level)) {
            set_rival(open_level(std::move(battle.level)), std::move(battle.rival));
        }
    }

    /// A trick shot is for one, so a party goes round it.
    bool passes_over(std::size_t index) {
        const LoadedLevel* level = app.user.together() ? context.campaign_level(index) : nullptr;
        if (level == nullptr || !level->level->puzzle) {
            return false;
        }
        app.coop_scorekeeper.enter_skip(context.data->campaign, index);
        context.tell(context.data->words("party.no_puzzles"));
        return true;
    }

    void operator()(to::CampaignLevel level) {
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
            open<OpeningScreen>();
        }
    }

    void operator()(to::LevelFile level) {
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

    void operator()(to::Viewer viewer) {
        context.data = data_for(app, viewer.replay, context.data);
        open<ViewerScreen>(std::move(viewer.replay));
    }

    void operator()(to::Race race) { open_race(app, context, std::move(race)); }

    void operator()(const to::Board& board) {
        auto* const already = dynamic_cast<BoardScreen*>(app.screens.top());
        BoardScreen& screen =
            already != nullptr ? *already : open<BoardScreen>(app.replay_store, app.board_drops);
        if (!board.folder.empty()) {
            screen.take(board.folder);
        }
    }

    void operator()(to::SaveClip clip) { open<ClipScreen>(std::move(clip)); }

    void operator()(const to::ReplayFile& replay) {
        Diagnostics problems;
        if (std::optional<replay::Replay> read = replay::read_replay(replay.file, problems)) {
            (*this)(to::Viewer{std::move(*read)});
        } else {
            context.tell(first_error(problems));
        }
    }

    void operator()(const to::TakeOver& from) {
        Diagnostics problems;
        if (std::optional<TakenOver> moment = take_over(from.replay, from.battle, from.tick, from.seat,
                                                        app.user.settings.ghost, problems)) {
            context.data = data_for(app, from.replay, context.data);
            open<PracticeScreen>(std::move(*moment));
        } else {
            context.tell(
                context.data->words("rehearsal.unplayable", {{"why", problems.all().front().message}}));
        }
    }

    void operator()(to::Practice from) {
        open<PracticeScreen>(std::move(from), dynamic_cast<BattleMode&>(*app.screens.top()).battle());
    }

    void operator()(to::SpeedrunChoice /*to*/) {
        const bool is_own = !context.data->is_custom() || later_campaign(context.data->path);
        std::vector<CourseScreen::Circuit> circuits;
        for (const std::shared_ptr<GameData>& data : is_own ? app.campaigns : Campaigns{context.data}) {
            context.data = data;
            if (std::optional<std::vector<speedrun::Course>> courses = read_courses()) {
                circuits.push_back({data, std::move(*courses)});
            }
        }
        if (!circuits.empty()) {
            open<CourseScreen>(std::move(circuits), app.split_book());
        }
    }

    void operator()(const to::SurvivalLobby& lobby) {
        if (!lobby.mod.empty() && !read_data(lobby.mod)) {
            return;
        }
        if (auto plan = read_plan("survival.toml", survival::parse_plan)) {
            open<LobbyScreen>(career_in_play(), std::make_shared<const survival::Plan>(std::move(*plan)),
                              lobby.seed.value_or(app.launch.seed.value_or(todays_seed())));
        }
    }

    std::uint64_t match_seed() const { return app.launch.seed.value_or(fresh_seed()); }

    /// A party is formed first.
    void operator()(const to::Versus& versus) {
        if (!app.user.together()) {
            (*this)(to::Join{true, [&game = app, versus] { game.go(versus); }});
            return;
        }
        Diagnostics problems;
        std::vector<LoadedLevel> arenas = versus.arena
                                              ? std::vector{*versus.arena}
                                              : arenas_on_offer(context.library, *context.data, problems);
        if (problems.has_errors()) {
            tell_mistakes(context, problems);
        }
        if (!arenas.empty()) {
            open<ArenasScreen>(std::move(arenas));
        }
    }
    void operator()(to::VersusMatch terms) {
        open<MatchScreen>(app.scorekeeper, std::move(terms), match_seed());
    }
    void operator()(to::VersusResult result) { open<MatchResultScreen>(std::move(result)); }

    void operator()(to::Range /*to*/) {
        if (auto plan = read_plan("range.toml", range::parse_plan)) {
            open<RangeScreen>(std::move(*plan));
        }
    }

    void operator()(to::RangeDrive drive) {
        if (auto ground = read_plan("practice.toml", range::parse_ground)) {
            open<RangeDriveScreen>(app.scorekeeper, std::make_shared<const Level>(std::move(*ground)),
                                   drive.law);
        }
    }

    /// Whatever is in a mod is edited with that mod, and anything else with none.
    bool read_data_to_edit(const std::filesystem::path& file) {
        const std::filesystem::path mod = file.empty() ? "" : context.library.mod_holding(file);
        context.data = context.data->mod->folder.empty() ? context.data : app.data;
        return mod.empty() || read_data(mod);
    }

    void operator()(const to::Editor& level) {
        if (editor::names_a_campaign(context.library, level.file)) {
            (*this)(to::CampaignEditor{level.file});
            return;
        }
        const auto file =
            tiled::is_tiled_map(level.file) ? editing::make_copy(context, level.file) : level.file;
        if (!file || !read_data_to_edit(*file)) {
            return;
        }
        if (std::optional<editor::Document> document = editing::read_document(context, *file)) {
            editing::EditorState& state = open<EditorScreen>(std::move(*document), *file).state();
            state.over_campaign = level.over_campaign;
            editing::offer_unsaved_copy(state, *file);
        }
    }

    void operator()(const to::CampaignEditor& campaign) {
        if (editing::offer_changed_copy(context, campaign.list)) {
            return;
        }
        std::optional<editor::CampaignDocument> document = editing::read_campaign_document(context, campaign);
        const auto list = document ? editing::out_of_its_zip(context, campaign.list) : std::nullopt;
        if (list && read_data_to_edit(*list)) {
            editing::offer_unsaved_copy(open<CampaignEditorScreen>(std::move(*document), *list).state());
        }
    }

    void operator()(to::PackForm form) { open<PackFormScreen>(std::move(form)); }

    void operator()(to::BotTrial trial) {
        Diagnostics problems;
        if (std::optional<std::vector<bot::Skill>> skills =
                bot::read_skills(context.library.data, problems)) {
            if (trial.level->is_arena()) {
                open<ArenaTrialScreen>(std::move(trial.level), *find_named(*skills, "expert"));
            } else {
                open<BotTrialScreen>(std::move(trial), std::move(*skills));
            }
        } else {
            refuse(problems);
        }
    }
};

} // namespace

void route(App& app, const Context& from, Destination destination) {
    std::visit(Routes{app, from}, std::move(destination));
}

} // namespace ib::client
