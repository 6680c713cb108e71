#include "base/core/files.hpp"
#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/menus/difficulty_screen.hpp"
#include "client/screens/menus/guide_screen.hpp"
#include "client/screens/menus/options_screen.hpp"
#include "client/screens/menus/rebind_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "client/screens/range/range_screen.hpp"
#include "client/screens/replays/replay_list_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/speedrun/course_screen.hpp"
#include "client/screens/speedrun/speedrun_result_screen.hpp"
#include "client/screens/survival/lobby_screen.hpp"
#include "client/screens/survival/survival_result_screen.hpp"
#include "client/screens/survival/survival_screen.hpp"
#include "first_wave.hpp"
#include "party_of.hpp"
#include "support/every_trigger.hpp"
#include "support/manual.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

// Tours every screen in every language. With IRONBEARING_GALLERY naming a folder, it also leaves a
// picture of each there.

namespace ib::client {
namespace {

void add_to_gallery(test::Sitting& sitting, const std::string& name) {
    if (const char* gallery = std::getenv("IRONBEARING_GALLERY")) {
        Diagnostics problems;
        EXPECT_TRUE(write_file(std::filesystem::path(gallery) / (name + ".png"), png_of(sitting.picture()),
                               problems));
    }
}

constexpr std::string_view crowded_hud = R"(
name = "A level whose maker could not think of a shorter name for it than this one, 也没有中文名"
map = '''
##############################################
#............................................#
#.PSRW......................................g#
#............................................#
#............................................#
#............................................#
#............................................#
#............................................#
##############################################
'''
player = { health = 9 }
medals = { gold = 30, silver = 40, bronze = 60 }
enemy = [{ kind = "colossus", at = [24, 2] }, { kind = "carrier", at = [13, 6], alert = true }]
wave = [{ after = 2, enemies = [{ kind = "drone", at = [9, 6] }] }, { after = 99, enemies = [{ kind = "drone", at = [9, 6] }] }]
hint = [{ text = "Aim above the wall and hold {missile}. Let go when the arc ends on the target", until = "mine" }]
)";

struct Viewing {
    std::string language;
    int height = 0;
    float interface_size = 1;
};

struct Tour : testing::TestWithParam<Viewing> {
    static std::string name_of(const Viewing& viewing) {
        return viewing.language.substr(0, 2) + "_" + std::to_string(viewing.height) + "_" +
               std::to_string(std::lround(viewing.interface_size * 100));
    }

    Tour() {
        app.user.settings.language = GetParam().language;
        app.user.settings.interface_size = GetParam().interface_size;
        app.user.settings_changed();
    }

    void TearDown() override { EXPECT_EQ(sitting.data().words.missing(), std::set<std::string>{}); }

    void expect_it_fits(const std::string& name) const {
        for (const ui::DrawnText& line : sitting.runner().transcript()) {
            EXPECT_FALSE(line.overflows) << name << ": " << line.text;
        }
    }

    /// With the focus on each widget in turn, since each may have more to say.
    void look_at(const std::string& name, Seconds after = 1) {
        sitting.frame();
        sitting.wait(after);
        add_to_gallery(sitting, name_of(GetParam()) + "_" + name);
        expect_it_fits(name);
        ui::GuiMemory& memory = app.screens.top()->gui_memory();
        for (auto one = memory.widgets.begin(); one != memory.widgets.end(); ++one) {
            for (auto other = memory.widgets.begin(); other != one; ++other) {
                EXPECT_TRUE(overlap(box_round(one->inset(1)), box_round(other->inset(1))).empty())
                    << name << ": two widgets overlap near " << one->x << ", " << one->y;
            }
        }
        const int focus = memory.focus;
        for (int widget = 0; widget < static_cast<int>(memory.widgets.size()); ++widget) {
            memory.focus = widget;
            sitting.frame(0.2F);
            expect_it_fits(name);
        }
        memory.focus = focus;
    }

    void look_at_pages(const std::string& name, std::size_t pages) {
        for (std::size_t page = 1; page <= pages; ++page) {
            look_at(name + std::to_string(page), 0.3F);
            sitting.tap({"Tab"});
        }
    }

    void win_levels(std::size_t count) {
        for (std::size_t index = 0; index < std::min(count, sitting.data().campaign.levels.size()); ++index) {
            for (const career::Category& category : {career::Category{}, {"custom", true}}) {
                app.career.win_campaign_level(sitting.data().campaign.levels[index], category,
                                              1700 + static_cast<Ticks>(index) * 431, {30, 45, 60});
            }
        }
        sitting.hear_the_news();
    }

    /// Wins so many levels of the campaigns, with most of their stars.
    void earn_on_levels(int count, bool every_star) {
        for (int index = 0; const std::shared_ptr<GameData>& own : app.campaigns) {
            for (const CampaignLevel& level : own->campaign.levels) {
                if (index++ < count) {
                    app.career.win_campaign_level(level, {}, 1500 + index * 97, {30, 45, 60});
                    app.rewards.enter(
                        {career::LevelAwards{level.id,
                                             career::Medal::bronze,
                                             {every_star || index % 4 != 0, every_star || index % 2 == 0}}});
                }
            }
        }
    }

    void look_round(const std::string& stage) {
        look_at(stage + "_title");
        for (const to::Hub::Page page : {to::Hub::Page::battles, to::Hub::Page::workshop}) {
            app.go(to::Hub{page});
            look_at(stage + "_" + std::string(ib::name_of(page)), 0.3F);
        }
        app.go(to::Garage{});
        for (const std::string_view tab : names_of(to::Garage::Tab{})) {
            look_at(stage + "_" + std::string(tab), 0.6F);
            for (int page = 0; tab == "feats" && page < 2; ++page) {
                sitting.tap({"wheel_down"});
                expect_it_fits("feats");
                add_to_gallery(sitting, name_of(GetParam()) + "_" + stage + "_feats" + std::to_string(page));
            }
            sitting.tap({"Tab"});
        }
        app.go(to::Map{});
        look_at(stage + "_map", 0.3F);
    }

    test::Sitting sitting{Vec2{16.0F / 9, 1} * static_cast<float>(GetParam().height),
                          test::source_folder() / "levels/campaign.toml"};
    App& app = sitting.app();
};

TEST_P(Tour, Survival) {
    app.go(to::SurvivalLobby{});
    look_at("survival");
    SurvivalScreen& run = test::win_first_wave(sitting, test::plan_of_one(sitting, "drone"));
    look_at("survival_cards");
    test::show_result(sitting, run);
    look_at("survival_tally");
}

/// Only at the largest interface size, where there is least room.
struct CoopTour : Tour {};

TEST_P(CoopTour, Survival) {
    test::seat_party(sitting, 4, 1);
    app.go(to::SurvivalLobby{});
    look_at("coop_survival", 0.3F);
    SurvivalScreen& run = test::let_bot_win_first_wave(sitting);
    look_at("coop_cards", 0);
    sitting.tap({"1"});
    look_at("coop_cards_taken", 0);
    Frame last = run.battle().frame();
    const auto plan = std::make_shared<const survival::Plan>(test::plan_of_one(sitting, "drone"));
    for (std::size_t first = 0; first < plan->upgrades.size(); first += 3) {
        last.standing->offer.clear();
        for (std::size_t index = first; index < first + 3; ++index) {
            last.standing->offer.push_back({plan->upgrades[index % plan->upgrades.size()].name});
        }
        app.screens.close_above(run);
        app.go(to::UpgradeChoices{plan, [&]() -> const Frame& { return last; }});
        look_at("coop_every_card", 0);
    }
    app.screens.close_above(run);
    const career::Category category = run.chosen_category();
    for (int place = 1; place <= 9; ++place) {
        app.coop_career.enter_survival_run({90'000 / place, 20 - place, 7, "2026-12-25", category});
    }
    app.go(to::SurvivalResult{.last_frame = last, .seed = 7, .category = category, .place = 8});
    look_at("coop_tally", 1.8F);

    run.close();
    test::seat_party(sitting, 2);
    SurvivalScreen& pair = test::let_bot_win_first_wave(sitting);
    look_at("coop_pair_cards", 0);
    app.screens.close_above(pair);
    test::show_result(sitting, pair);
    look_at("coop_pair_tally", 1.3F);
}

TEST_P(CoopTour, Campaign) {
    win_levels(6);
    test::seat_party(sitting, 4, 1);
    app.coop_career.win_campaign_level(sitting.data().campaign.levels[0], {.players = 4, .bots = 2}, 1234,
                                       {30, 45, 60});
    app.go(to::Hub{to::Hub::Page::coop});
    look_at("coop", 0.3F);
    app.go(to::Map{});
    look_at("coop_map", 0.3F);
    auto& battle = sitting.go<BattleMode>(to::CampaignLevel{1});
    battle.battle().step();
    to::Result result{.level = battle.battle().match().setup().level,
                      .number = "1-2",
                      .last_frame = battle.battle().frame(),
                      .category = battle.battle().category(),
                      .verdict = {career::Medal::gold, 4000, true}};
    const auto look_at_result = [&](const std::string& name, Outcome outcome,
                                    const std::array<Contribution, most_seats>& done) {
        result.last_frame.outcome = outcome;
        for (Seat seat = 0; seat < most_seats; ++seat) {
            result.last_frame.cockpits[seat].contribution = done[seat];
        }
        app.screens.close_above(battle);
        app.go(result);
        look_at(name, 1.8F);
    };
    result.way_on = Offer{sitting.data().words("result.next")};
    look_at_result("coop_won", Outcome::won,
                   {{{12, 9, 30, 0, 0, 1}, {3, 0, 11, 7, 0, 0}, {5, 1, 20, 0, 3, 0}, {14, 2, 41, 1, 0, 2}}});
    result.way_on.reset();
    result.downfall = {Defeat::destroyed, {"sniper", "sniper"}, {Headway::Unit::tanks, 3, 9}};
    result.help = {{sitting.data().words("defeat.watch")}, {sitting.data().words("defeat.skip")}};
    look_at_result("coop_lost", Outcome::lost,
                   {{{0, 0, 9, 0, 0, 1}, {0, 0, 0, 0, 0, 4}, {0, 0, 2, 0, 0, 1}, {0, 0, 0, 0, 0, 1}}});
    battle.close();
    app.screens.settle();
    app.go(to::ReplayList{});
    look_at("coop_replays", 0.3F);
    app.go(to::ReplayFile{app.replay_store.recents().at(0)});
    look_at("coop_viewer", 0.3F);
}

TEST_P(Tour, Menus) {
    app.go(to::DifficultyChoice{});
    look_at_pages("difficulty", sitting.data().rules->difficulties.size() + 1);
    app.user.settings.bindings.actions[static_cast<std::size_t>(Action::mine)].slots[1] = "Space";
    app.user.settings_changed();
    app.go(to::Options{});
    look_at_pages("options", 5);
    app.go(to::Rebind{Action::lock, 0});
    look_at("rebind");
}

TEST_P(Tour, Joining) {
    app.go(to::Join{.versus = true, .then = [&] { app.go(to::CampaignLevel{0}); }});
    look_at("join_empty", 0.3F);
    sitting.tap({"F", "L", "pad_a", "Down", "Right", "F"});
    sitting.wait(0.3F);
    sitting.click(sitting.data().words("join.add_bot"));
    look_at("join_full", 0.5F);
    sitting.tap({"C", "W", "A"});
    sitting.send({.kind = platform::InputEvent::Kind::pad_lost});
    look_at("join_unplugged", 0.5F);
    sitting.click(sitting.data().words("join.start"));
    sitting.tap({"P"});
    look_at("join_pause", 0.3F);
    app.go(to::SharedKeys{});
    look_at("join_keys", 0.3F);
    app.go(to::Rebind{Action::lock, 1, true});
    look_at("join_rebind", 0.3F);
}

TEST_P(Tour, FieldGuide) {
    app.career.meet_enemy("gunner");
    app.go(to::FieldGuide{});
    look_at("guide0");
    for (const TankKind& kind : sitting.data().rules->enemies) {
        app.career.meet_enemy(kind.sprite);
    }
    for (const PickupKind& kind : sitting.data().rules->pickups) {
        app.career.meet_weapon(kind.name);
    }
    app.go(to::FieldGuide{});
    look_at_pages("guide", 3);
}

TEST_P(Tour, Campaign) {
    win_levels(6);
    for (const std::size_t index : {5, 6}) {
        app.career.enter_time(sitting.data().campaign.levels[index].id, {}, 4321, {80, 90, 99});
    }
    look_at("title", 3);
    app.user.settings.assists.aim_help = true;
    sitting.frame();
    expect_it_fits("title");
    app.user.settings.assists = {};
    app.go(to::Map{});
    look_at_pages("map", sitting.data().campaign.worlds.size());
    app.go(to::Ending{});
    look_at("ending", 3);
}

/// The pages round the title, which are also looked at in the smallest window.
struct FrontTour : Tour {};

TEST_P(FrontTour, ANewcomersWayRound) {
    look_round("new");
}

TEST_P(FrontTour, TheWayRoundInMidGame) {
    earn_on_levels(15, false);
    sitting.hear_the_news();
    for (const char* kind : {"colossus", "gunner", "drone"}) {
        app.career.meet_enemy(kind);
    }
    app.user.choose_loadout({"hedgehog", {"mirror"}});
    look_round("mid");
    app.go(to::SurvivalLobby{});
    look_at("mid_survival", 0.3F);
}

TEST_P(FrontTour, TheWayRoundAtTheEnd) {
    earn_on_levels(60, true);
    career::Takings takings;
    takings.figures.values = {1234, 987, 360'000, 23'456, 34'567, 12'345, 2345, 3456, 456, 540, 48, 17, 6};
    for (const career::FeatKind& feat : app.rewards.feats()) {
        takings.feats.push_back(feat.name);
    }
    app.rewards.enter(takings);
    app.user.settings.open_everything = true;
    Loadout everything{"rhino"};
    for (const Modifier& modifier : sitting.data().rules->modifiers) {
        everything.set(modifier.name, true);
    }
    app.user.choose_loadout(everything);
    app.user.settings.assists.aim_help = true;
    for (const TankKind& kind : sitting.data().rules->enemies) {
        app.career.meet_enemy(kind.sprite);
    }
    sitting.hear_the_news();
    look_round("end");
    app.user.choose_loadout({});
    look_at_pages("end_map", 3);
    app.go(to::Map{app.campaigns.back()->path});
    look_at_pages("end_night", 2);
}

TEST_P(FrontTour, Announcements) {
    sitting.frame();
    earn_on_levels(60, true);
    for (int index = 0; index < 30; ++index) {
        app.career.enter_puzzle({"puzzles/" + std::to_string(index), 1, true});
    }
    const std::size_t count = app.rewards.unannounced().size() + app.modes.unannounced().size();
    ASSERT_GT(count, app.rewards.track().size());
    app.go(to::Unlocked{});
    look_at("news", 1);
    for (std::size_t item = 1; item < count; ++item) {
        sitting.tap({"Tab"});
        expect_it_fits("news");
        if (item % 5 == 0) {
            sitting.wait(1);
            add_to_gallery(sitting, name_of(GetParam()) + "_news" + std::to_string(item));
        }
    }
}

TEST_P(Tour, Custom) {
    app.go(to::Custom{});
    look_at("custom_empty");
    test::copy_files_from_page("modding.md", sitting.folder, "user");
    sitting.folder.write("user/levels/broken.toml", "map = 'P.d'\nwrold = 'marsh'\nplayer.speed = -1");
    const auto level = sitting.folder.write("user/levels/crowded.toml", crowded_hud);
    for (std::size_t index = 0; index < 6; ++index) {
        copy(sitting.data().campaign.levels[index * 6].file, level.parent_path());
    }
    const auto let_it_notice = [&] {
        sitting.look_at_files();
        sitting.look_at_files();
    };
    let_it_notice();
    look_at_pages("custom", 2);

    app.go(to::LevelFile{level});
    sitting.tap({"Escape"});
    sitting.folder.write("user/levels/crowded.toml", std::string(crowded_hud) + "wrold = 'marsh'\nx = 1");
    let_it_notice();
    look_at("reload_mistake");
}

TEST_P(Tour, RangeAndReplays) {
    app.go(to::Range{});
    for (int law = 0; law < 4; ++law) {
        look_at("range" + std::to_string(law), 0.2F);
        sitting.tap({"Down", "Down", "Right", "Up", "Up"});
    }
    app.go(to::Practice{});
    sitting.wait(2);
    for (const std::string_view control :
         {"1", "2", "3", "4", "pad_right", "pad_right", "pad_right", "pad_right"}) {
        sitting.tap({control});
        expect_it_fits("practice");
    }
    look_at("practice", 0);
    sitting.play(test::one_drone);
    sitting.tap({"F3", "Q"});
    look_at("debug");
    sitting.tap({"F3", "Left Ctrl"});
    sitting.wait(1);
    app.go(to::ReplayList{});
    look_at_pages("replays", 2);
    app.go(to::ReplayFile{app.replay_store.bests().at(0)});
    look_at("viewer", 0.5F);
}

TEST_P(Tour, Editor) {
    app.go(to::Editor{sitting.folder.write("crowded.toml", crowded_hud)});
    editing::EditorState& state = sitting.on<EditorScreen>()->state();
    state.editor.edit([](editor::Draft& draft) {
        set_goal(draft, Goal::defend);
        draft.things.back().route = {{3, 3}, {9, 3}};
        draft.gates.assign(3, {{{5, 5}, {5, 6}}});
    });
    state.editor.show_wave(2);
    state.editor.select({9, 6});
    sitting.frame();
    for (const std::string_view tab : names_of(editing::Tab{})) {
        state.tab = *from_name<editing::Tab>(tab);
        sitting.tap({"Left Alt"});
        look_at("editor_" + std::string(tab), 0.2F);
    }
    sitting.folder.write("crowded.toml", "map = 'Pg'");
    for (const std::string_view order : {"leave", "open", "save", "save_as"}) {
        app.user.device = platform::Device::pad;
        editing::action_named(order).run(state);
        look_at("editor_" + std::string(order), 0.3F);
        app.screens.close_above(state.screen);
    }
    state.editor.document.replace(test::one_drone);
    sitting.tap({"F6"});
    while (app.screens.top()->moving()) {
        sitting.frame();
    }
    look_at("editor_bot", 0.3F);
    app.go(to::Editor{});
    look_at("editor_rescue", 0.3F);
}

TEST_P(Tour, EditorsTriggersAndPalette) {
    app.go(to::Editor{sitting.folder.write("story.toml", test::level_of_every_trigger)});
    editing::EditorState& state = sitting.on<EditorScreen>()->state();
    const auto glance = [&](const std::string& name) {
        sitting.wait(0.2F); // for the panel to scroll
        add_to_gallery(sitting, name_of(GetParam()) + "_editor_" + name);
        expect_it_fits(name);
    };
    state.turn_to(editing::Tab::triggers);
    for (const std::string_view shelf : names_of(editing::Shelf{})) {
        state.shelf = *from_name<editing::Shelf>(shelf);
        glance("shelf_" + std::string(shelf));
    }
    for (int trigger = 0; const editor::Node& table : tables_in(state.draft().file, "trigger")) {
        std::vector<editor::Address> clauses;
        for (const editor::Node& condition : conditions_of(table)) {
            clauses.push_back({{trigger}, "when." + condition.key});
        }
        for (int action = 0; action < std::ssize(listed(table, "do")); ++action) {
            const bool brings = editor::ink_sort_for(verb_of(listed(table, "do")[action]).name).has_value();
            clauses.push_back({{trigger, action, brings ? 0 : -1}});
        }
        for (const editor::Address& clause : clauses) {
            state.editor.open(clause);
            glance("trigger_" + std::to_string(trigger) + "_" + std::to_string(clause.part.action));
        }
        ++trigger;
    }
    state.editor.open({});
    sitting.click(state.words("editor.add_trigger"));
    look_at("editor_conditions", 0.1F);
    for (bool first = true; const editor::Verb& verb : editor::condition_verbs()) {
        if (editor::key_at(state.draft().file, {{4}, "when." + std::string(verb.name)}).limits.high > 0) {
            sitting.click(state.words("editor_verb." + std::string(verb.name)));
            glance(std::string(verb.name));
            if (!std::exchange(first, false)) {
                state.editor.undo(); // or so many would scroll the button out of sight
            }
            sitting.click(state.words("editor.add_condition"));
        }
    }
    sitting.tap({"Escape"});
    sitting.click(state.words("editor.add_action"));
    look_at("editor_actions", 0.1F);
}

TEST_P(Tour, Battle) {
    app.user.settings.assists.invulnerable = true;
    BattleMode& battle = sitting.play(crowded_hud);
    sitting.push("D");
    sitting.wait(1);
    sitting.release("D");
    for (int tries = 0; tries < 40 && battle.battle().frame().cockpits.front().threats.empty(); ++tries) {
        sitting.wait(0.1F);
        expect_it_fits("hud");
    }
    look_at("hud", 0);
    sitting.tap({"R"});
    expect_it_fits("restart");
    sitting.tap({"Escape"});
    look_at("pause");
    sitting.tap({"pad_down"});
    look_at("pause_pad");
}

TEST_P(Tour, Results) {
    BattleMode& battle =
        sitting.play(std::string(test::one_drone) + "medals = {gold = 0.1, silver = 5, bronze = 9}");
    sitting.tap({"mouse_left"});
    sitting.wait(1);
    for (const career::WinSummary verdict :
         {career::WinSummary{career::Medal::gold, 4000, true}, {career::Medal::silver, 10, false}}) {
        app.screens.close_above(battle);
        app.go(to::Result{.level = battle.battle().match().setup().level,
                          .last_frame = battle.battle().frame(),
                          .verdict = verdict,
                          .way_on = Offer{sitting.data().words("result.next")}});
        look_at(verdict.new_best ? "record" : "won");
    }
    for (const std::string name : {"lost", "lost_again", "lost_with_help"}) {
        sitting.play("map = 'P..g'\nplayer = {health = 1}");
        for (int second = 0; second < 30 && sitting.on<ResultScreen>() == nullptr; ++second) {
            sitting.wait(1);
        }
        ASSERT_TRUE(sitting.shows(sitting.data().words("result.lost")));
        look_at(name);
    }
}

TEST_P(Tour, Worlds) {
    win_levels(12);
    app.go(to::WorldEnd{0});
    look_at("world_end", 3);
    app.go(to::CampaignLevel{12});
    sitting.wait(1);
    add_to_gallery(sitting, name_of(GetParam()) + "_world_opening");
    for (const ui::DrawnText& line : sitting.runner().transcript()) {
        EXPECT_FALSE(line.overflows) << line.text;
    }
}

TEST_P(Tour, Speedrun) {
    app.user.settings.show_inputs = true;
    app.go(to::SpeedrunChoice{});
    look_at("speedrun");
    sitting.tap({"Return"});
    look_at("speedrun_hud");
}

TEST_P(Tour, SpeedrunResult) {
    test::Sitting runner(sitting.size);
    runner.user().settings = app.user.settings;
    runner.user().settings.assists = {0.95F, true, true, true};
    runner.user().settings_changed();
    runner.go(to::SpeedrunChoice{});
    runner.frame();
    for (const Seconds dawdle : {1.0F, 0.8F}) {
        runner.tap({"Return"});
        for (int shot = 0; shot < 40 && runner.on<SpeedrunResultScreen>() == nullptr; ++shot) {
            runner.tap({"Q"});
            runner.wait(dawdle);
            runner.tap({"Left Ctrl"});
            runner.wait(0.6F);
        }
        ASSERT_NE(runner.on<SpeedrunResultScreen>(), nullptr);
    }
    runner.wait(1);
    add_to_gallery(runner, name_of(GetParam()) + "_speedrun_result");
    for (const ui::DrawnText& line : runner.runner().transcript()) {
        EXPECT_FALSE(line.overflows) << line.text;
    }
}

INSTANTIATE_TEST_SUITE_P(Text, Tour,
                         testing::Values(Viewing{"en", 720}, Viewing{"zh-Hans", 720},
                                         Viewing{"en", 1440, 1.25F}, Viewing{"zh-Hans", 1440, 1.25F}),
                         [](const auto& test) { return Tour::name_of(test.param); });

INSTANTIATE_TEST_SUITE_P(Text, CoopTour,
                         testing::Values(Viewing{"en", 720, 1.25F}, Viewing{"zh-Hans", 720, 1.25F}),
                         [](const auto& test) { return Tour::name_of(test.param); });

INSTANTIATE_TEST_SUITE_P(Text, FrontTour,
                         testing::Values(Viewing{"en", 360}, Viewing{"zh-Hans", 360}, Viewing{"en", 720},
                                         Viewing{"zh-Hans", 720}, Viewing{"en", 1440, 1.25F},
                                         Viewing{"zh-Hans", 1440, 1.25F}),
                         [](const auto& test) { return Tour::name_of(test.param); });

} // namespace
} // namespace ib::client
