#include "content/library/installed_packs.hpp"
#include "content/library/library.hpp"
#include "content/library/pack_register.hpp"
#include "records/career/rewards.hpp"
#include "records/career/settings.hpp"
#include "records/replay/replay_store.hpp"
#include "records/speedrun/splits.hpp"
#include "sets.hpp"
#include "tools/editor/level_file.hpp"

#include <toml++/toml.h>

#include <set>
#include <sstream>

// The values here are those that recipe/play chooses.

namespace ib::test {
namespace {

namespace fs = std::filesystem;

/// Read by another reader than the game's, and less its version.
nlohmann::json contents_as_json(const fs::path& file) {
    toml::table table = toml::parse(contents_of(file));
    table.erase("format");
    std::ostringstream text;
    text << toml::json_formatter(table);
    return nlohmann::json::parse(text.str());
}

/// Opens a saved file, which must bring no notice, and must lose nothing in being saved afresh.
template <class Saved>
Saved opened_whole(const fs::path& file) {
    const std::string bytes = contents_of(file);
    career::Store<Saved> released(file);
    EXPECT_TRUE(released.take_notices().empty());
    EXPECT_EQ(contents_of(file), bytes);

    const ScratchFolder elsewhere;
    const fs::path copy = elsewhere.path() / file.filename();
    career::Store<Saved>(copy).update([&](Saved& saved) { saved = released.value(); });
    EXPECT_TRUE(keeps_values(contents_as_json(file), contents_as_json(copy)));
    return released.value();
}

replay::Replay best_replay(const fs::path& user_folder, std::string_view stem) {
    for (const fs::path& file : replay::ReplayStore(user_folder / "replays").bests()) {
        if (file.filename().string().starts_with(stem)) {
            return open_replay(file);
        }
    }
    throw std::runtime_error("the shelf has no " + std::string(stem));
}

const career::Category custom_and_assisted{"custom", true};

TEST_P(InASet, SettingsOpenWhole) {
    const auto settings = opened_whole<career::Settings>(file("user/settings.toml"));
    const auto slots_of = [&](career::Action action) {
        return settings.bindings.actions[static_cast<std::size_t>(action)].slots;
    };
    EXPECT_EQ(slots_of(career::Action::mine)[0], "G");
    EXPECT_EQ(slots_of(career::Action::missile)[2], "X");
    EXPECT_EQ(settings.palette, "red_green");
    EXPECT_EQ(settings.quality, "low");
    EXPECT_EQ(settings.shake, 0.5F);
    EXPECT_FALSE(settings.hints);
    EXPECT_TRUE(settings.show_inputs);
    EXPECT_EQ(settings.difficulty, "custom");
    EXPECT_FLOAT_EQ(settings.custom.reaction, 0.59F);
    EXPECT_FLOAT_EQ(settings.custom.player_health, 2.8F);
    EXPECT_TRUE(settings.custom.learning);
    EXPECT_EQ(settings.assists, best_replay(file("user"), "01-first-light_custom").assists);
}

TEST_P(InTheFirstSet, ItsRecordsEarnTheirStarsAtOnceAndAreLeftAsTheyWere) {
    const std::string records = contents_of(file("user/records.toml"));
    const Library library{file("user")};
    Diagnostics problems;
    const career::Career career(library.user_folder);
    const career::Rewards rewards(
        library.user_folder, career,
        career::read_offering(library, *library.rules({}, problems).value().rules, problems));
    EXPECT_EQ(rewards.awards_on("campaign/01-first-light.toml").medal, career::Medal::gold);
    EXPECT_EQ(rewards.stars(), 1) << "its other medal is on a level of the player's own";
    EXPECT_EQ(rewards.figures()[career::Figure::wins], 1);
    EXPECT_EQ(contents_of(file("user/records.toml")), records);
}

TEST_P(InASet, ProgressOpensWholeAndTheCampaignGoesOnFromIt) {
    const auto progress = opened_whole<career::Progress>(file("user/progress.toml"));
    EXPECT_TRUE(progress.enemies_met.contains("gunner"));
    EXPECT_TRUE(progress.enemies_met.contains("wasp"));
    EXPECT_TRUE(progress.weapons_met.contains("swarm"));

    const Library library{.user_folder = file("user")};
    for (const fs::path& list : {fs::path(), file("user/levels/tour/campaign.toml")}) {
        Diagnostics problems;
        const auto loaded = library.campaign(list, problems);
        EXPECT_EQ(problems.text(), "");
        EXPECT_EQ(career::next_level(progress, loaded.value().campaign), 1U) << list;
    }
}

TEST_P(InASet, RecordsOpenWholeAndStillBelongToTheirLevels) {
    const auto records = opened_whole<career::Records>(file("user/records.toml"));
    const Library library{.user_folder = file("user")};
    const auto expect_record = [&](const fs::path& level, const career::Category& category,
                                   const char* best) {
        Diagnostics problems;
        const auto record = best_on(records, library.level(level, problems).value().record, category);
        EXPECT_EQ(problems.text(), "");
        ASSERT_TRUE(record) << level;
        EXPECT_TRUE(!record->earlier || level.parent_path().filename() == "campaign") << level;
        EXPECT_EQ(record->time, best_replay(file("user"), best).ticks());
    };
    expect_record(file("user/levels/tour/one.toml"), {}, "one_normal");
    expect_record(file("user/mods/wasps/levels/nest.toml"), {}, "nest_normal");
    expect_record(source_folder() / "levels/campaign/01-first-light.toml", custom_and_assisted,
                  "01-first-light_custom");

    const replay::Replay run = best_replay(file("user"), "survival_easy");
    ASSERT_EQ(records.survival.size(), 1U);
    EXPECT_EQ(records.survival[0].seed, 18446744073709551615U);
    EXPECT_EQ(records.survival[0].category.difficulty, "easy");
    EXPECT_EQ(records.survival[0].score,
              replay::TrackReader(run.battles[0].track).at(run.ticks()).standing.value().score);
}

TEST_P(InASet, SplitsOpenWhole) {
    const auto book = opened_whole<speedrun::SplitBook>(file("user/splits.toml"));
    ASSERT_EQ(book.all.size(), 2U);
    const speedrun::Splits& played = book.all[0];
    EXPECT_EQ(played.category, custom_and_assisted);
    EXPECT_EQ(played.tries, 2);
    EXPECT_EQ(played.personal_best(),
              speedrun::time_of(std::min(best_replay(file("user"), "campaign").ticks(),
                                         best_replay(file("user"), "world").ticks())));
    EXPECT_EQ(book.all[1].segments.size(), 12U);
}

TEST_P(InASet, TheShelfListsEveryReplayAndFindsEachGhost) {
    replay::ReplayStore replay_store(file("user/replays"));
    const auto count_in = [&](const char* name) {
        return std::distance(fs::directory_iterator(file(name)), {});
    };
    EXPECT_EQ(std::ssize(replay_store.bests()), count_in("user/replays/best"));
    EXPECT_EQ(std::ssize(replay_store.recents()), count_in("user/replays/recent"));
    for (const fs::path& path : replay_store.bests()) {
        const replay::Replay best = open_replay(path);
        const auto ghost = replay_store.best_like(best);
        ASSERT_TRUE(ghost) << path;
        EXPECT_EQ(ghost->battles.back().final_hash, best.battles.back().final_hash) << path;
    }
    EXPECT_EQ(replay_store.take_problems().text(), "");
}

TEST_P(InASet, AllThatIsCustomIsListedAndOpens) {
    const Library library{.user_folder = file("user")};
    std::set<std::string> opened;
    Diagnostics problems;
    for (const CustomEntry& entry : library.list_custom()) {
        if (entry.mod.extension() == ".zip") {
            continue; // the pack has a test of its own
        }
        if (entry.kind == CustomEntry::Kind::level) {
            opened.insert(library.level(entry.file, problems).value().level->name);
        } else if (const auto loaded = library.campaign(entry.file, problems); entry.mod.empty()) {
            opened.insert(loaded.value().campaign.name);
            opened.insert(library.level(loaded.value(), 1, problems).value().level->name);
        } else {
            opened.insert(loaded.value().rules->enemies.back().name);
        }
    }
    EXPECT_EQ(problems.text(), "");
    EXPECT_EQ(opened, (std::set<std::string>{"A Short Tour", "Yard Two", "Café \"水闸\" & <Key> 🔑", "drawn",
                                             "The Nest", "wasp"}));
}

TEST_P(InASet, TheEditorsUnsavedWorkIsOfferedBack) {
    const auto rescue = editor::find_unsaved_copy(file("user"), {});
    ASSERT_TRUE(rescue);
    folder.write("rescued.toml", rescue->bytes);
    EXPECT_TRUE(mentions(answer_to("check rescued.toml --json"), ".~."));
}

TEST_P(InALaterSet, TheNameAndLoadoutAreStillChosen) {
    const auto settings = opened_whole<career::Settings>(file("user/settings.toml"));
    EXPECT_EQ(settings.name, "Zoe \"Z\" <&>");
    EXPECT_EQ(settings.loadout, (Loadout{"hare", {"mirror", "turbo"}}));
    EXPECT_TRUE(settings.open_everything);
    EXPECT_EQ(best_replay(file("user"), "one_normal").testimony.value().player, settings.name);
}

TEST_P(InALaterSet, WhatWasEarnedOpensWhole) {
    const auto earned = opened_whole<career::Earned>(file("user/earned.toml"));
    const career::LevelAwards* awards = find_awards(earned, "campaign/01-first-light.toml");
    ASSERT_NE(awards, nullptr);
    EXPECT_EQ(awards->hardest, "easy");
    EXPECT_GE(awards->stars(), 1);
    EXPECT_GE(earned.figures[career::Figure::bends], 1);
    EXPECT_EQ(puzzles_at_par(opened_whole<career::Records>(file("user/records.toml"))), 1);
}

TEST_P(InALaterSet, CoopsProgressAndRecordsOpenWhole) {
    EXPECT_TRUE(opened_whole<career::Progress>(file("user/coop/progress.toml"))
                    .has_passed("campaign/01-first-light.toml"));
    const auto records = opened_whole<career::Records>(file("user/coop/records.toml"));
    ASSERT_EQ(records.levels.size(), 1U);
    EXPECT_EQ(records.levels[0].category, (career::Category{.players = 2, .bots = 1}));
    const replay::Replay best = best_replay(file("user"), "01-first-light_normal_2-players");
    EXPECT_EQ(records.levels[0].time, best.ticks());
    EXPECT_EQ(best.testimony.value().pauses.size(), 1U);
}

TEST_P(InALaterSet, SplitsKeepTheirRealTimeAndHistory) {
    const auto book = opened_whole<speedrun::SplitBook>(file("user/splits.toml"));
    EXPECT_EQ(book.all.at(0).history.size(), 2U);
}

TEST_P(InALaterSet, AnUpdatedPackOpensWithItsStoryAndItsRecord) {
    const Library library{.user_folder = file("user")};
    const fs::path zip = file("user/mods/first.zip");
    Diagnostics problems;
    EXPECT_EQ(
        read_pack(library, zip, problems).label,
        (PackLabel{"Depot & Docks", "Zoë", "1.10", "Two small yards.\nThe second line has <marks> and 水."}));
    EXPECT_EQ(read_pack_register(library, problems).value().at(0).came_from, "/home/player/set/../downloads");

    const auto loaded = library.campaign(zip / "yards.toml", problems).value();
    EXPECT_EQ(loaded.campaign.ending, "Both yards are clear.");
    const auto record = best_on(opened_whole<career::Records>(file("user/records.toml")),
                                library.level(loaded, 0, problems).value().record, {});
    EXPECT_EQ(record.value().time, best_replay(file("user"), "depot").ticks());
    EXPECT_FALSE(record.value().earlier);
    EXPECT_EQ(problems.text(), "");
}

} // namespace
} // namespace ib::test
