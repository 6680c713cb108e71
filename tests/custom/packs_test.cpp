#include "base/core/encoding.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/shell/packing.hpp"
#include "content/library/installed_packs.hpp"
#include "content/library/zip_folder.hpp"
#include "custom/maker.hpp"
#include "support/texts.hpp"
#include "support/zips.hpp"

namespace ib::test {
namespace {

namespace fs = std::filesystem;

struct Packs : Maker {
    const Library& library() const { return app().launch.library; }

    void write_pack(const fs::path& name, const PackLabel& label) {
        Files files = saga;
        files["pack.toml"] = label_as_toml(label);
        write_zip(folder, name, files);
    }

    void answer(std::string_view button) {
        wait(0.3F);
        click(button);
        frame();
    }

    std::vector<fs::path> installed() const { return files_under(path("user/mods")); }

    /// Without playing it.
    void enter_a_win(const fs::path& list, std::size_t index = 0) const {
        Diagnostics problems;
        const LoadedCampaign loaded = library().campaign(path(list), problems).value();
        app().career.win_campaign_level(loaded.campaign.levels[index], {}, 100, {30, 45, 60});
    }

    /// Empty if it is refused.
    std::set<std::string> names_in_pack_of(const fs::path& source) {
        std::set<std::string> names;
        if (const auto bytes = client::make_pack(library(), path(source), {}, complaints)) {
            const fs::path zip = folder.write("made.zip", *bytes);
            for (const fs::path& file : open_zip(zip, complaints)->list(zip, complaints)) {
                names.insert(file.lexically_relative(zip).generic_string());
            }
        }
        return names;
    }

    Files saga{{"saga.toml", "name = 'The Saga'\n[[world]]\nname = 'W'\nlevels = ['a.toml', 'b.toml']"},
               {"a.toml", level_named("Opening")},
               {"b.toml", level_named("Sequel")}};
    const std::set<std::string> packed_saga{"a.toml", "b.toml", "pack.toml", "saga.toml"};
    Diagnostics complaints;
};

TEST(PackLabels, VersionsAreComparedAsPeopleCount) {
    constexpr auto rising = name_list("", "0.9", "1.9", "1.10", "2.0-beta", "2.0-beta2", "2.0-rc1", "v2",
                                      "2.0.1", "99999999999999999999999");
    for (std::size_t one = 0; one < rising.size(); ++one) {
        for (std::size_t other = 0; other < rising.size(); ++other) {
            EXPECT_TRUE(compare_versions(rising[one], rising[other]) == (one <=> other))
                << rising[one] << ' ' << rising[other];
        }
    }
    EXPECT_TRUE(std::is_eq(compare_versions("V2", "2.00")));
}

TEST(PackLabels, OnePackIsKnownWhateverSpacesAndCapitalsItsLabelWasTypedWith) {
    const Pack installed{.label = {"Salt Saga", "Zoë Example", "1"}, .is_labelled = true};
    const Pack pasted{.label = {"salt\u00a0saga", "Zoe\u0308\u00a0Example", "2"}, .is_labelled = true};
    EXPECT_EQ(kinship_by_labels(pasted, installed), Kinship::update);
}

TEST(PackLabels, ReadAsPeopleSaveThemAndExplainMistakes) {
    const std::string text = "\ufeffauthor = ' Zoë '\r\nversion = 1.10\r\ndescription = '''\r\nOne\r\nTwo'''";
    Diagnostics problems;
    for (const std::string& bytes : {text, recoded(text, Encoding::utf8, Encoding::utf16_little)}) {
        EXPECT_EQ(parse_pack_label(bytes, "pack.toml", problems), (PackLabel{"", "Zoë", "1.10", "One\nTwo"}));
    }
    EXPECT_FALSE(parse_pack_label("name = \"a\\nb\"\nauther = 'A'\nversion = '" + std::string(25, '1') + "'",
                                  "pack.toml", problems));
    for (const char* why :
         {"pack.toml:1:8: error: 'name' must be one line", "did you mean 'author'", "limit is 24"}) {
        EXPECT_TRUE(mentions(problems.text(), why));
    }
}

TEST_F(Packs, TheSameFilesGiveTheSameBytesWithoutJunk) {
    write_all(folder, within("one/", saga));
    write_all(folder, within("two/", saga));
    for (const char* junk :
         {".DS_Store", ".git/HEAD", "a.toml~", "a.toml.bak", "backups/a.toml", "Thumbs.db", "old.zip"}) {
        folder.write(fs::path("two") / junk, "junk");
    }
    last_write_time(path("two/a.toml"), fs::file_time_type::clock::now() - std::chrono::hours(99));
    EXPECT_EQ(names_in_pack_of("two/"), packed_saga) << complaints.text();
    EXPECT_EQ(zip_as_pack(library(), path("one"), {}, complaints), contents_of(path("made.zip")));
    EXPECT_EQ(read_pack(library(), path("made.zip"), complaints).label.name, "The Saga");
}

TEST_F(Packs, AListIsPackedWithOnlyItsLevelsEvenIfItHasTheLabelsName) {
    write_all(folder, within("user/levels/", saga));
    folder.write("user/levels/pack.toml", saga.at("saga.toml"));
    EXPECT_EQ(names_in_pack_of("user/levels/saga.toml"), packed_saga) << complaints.text();
    EXPECT_EQ(names_in_pack_of("user/levels/pack.toml"),
              (std::set<std::string>{"a.toml", "b.toml", "pack-label.toml", "pack.toml"}));
    EXPECT_TRUE(read_pack(library(), path("made.zip"), complaints).is_labelled);

    ASSERT_TRUE(write_pack_label(path("user/levels/saga.toml"), {.author = "Ann"}, complaints));
    EXPECT_EQ(read_pack_label(path("user/levels/saga.toml"), complaints)->author, "Ann");
    EXPECT_EQ(library().list_custom().size(), 2);
}

TEST_F(Packs, WhatWouldNotPlayElsewhereIsNotPacked) {
    write_all(folder, within("user/mods/m/levels/", saga));
    folder.write("user/mods/m/data/player.toml", "player.health = 9");
    folder.write("walled/a.toml", "map = 'P#d'");
    folder.write("empty/README", "");
    for (const auto& [source, why] : std::map<std::string, std::string>{{"user/mods/m/levels", "pack all of"},
                                                                        {"walled", "a.toml:1:"},
                                                                        {"empty", "holds no mod"},
                                                                        {"user", "a player's saves"},
                                                                        {"missing", "no such folder"}}) {
        complaints = {};
        EXPECT_TRUE(names_in_pack_of(source).empty()) << source;
        EXPECT_TRUE(mentions(complaints.text(), why));
        EXPECT_TRUE(mentions(complaints.text(), path(source).string()));
    }
}

TEST_F(Packs, RecordsOutlastAnUpdateARemovalAndANewInstall) {
    write_pack("in/saga.zip", {"Saga", "Ann", "1.9", "Two short fights."});
    drop("in/saga.zip");
    for (const char* text : {"Installed", "by Ann", "Version 1.9", "Two short fights.", "0 of 2 won"}) {
        EXPECT_TRUE(shows(text)) << text;
    }
    tap({"Return", "Return"});
    win();
    const career::LevelRecord record = records().at(0);

    // The next version is under another name, and in a folder.
    saga["pack.toml"] = label_as_toml({"Saga", "Ann", "1.10"});
    write_zip(folder, "in/next (1).zip", within("saga-1.10/", saga));
    drop("in/next (1).zip");
    EXPECT_TRUE(shows("Updated from 1.9 to 1.10"));
    EXPECT_TRUE(shows("1 of 2 won"));
    EXPECT_EQ(installed(), std::vector{path("user/mods/saga.zip")});

    relaunch();
    click_through({"Workshop", "Custom"});
    tap({"pad_x"});
    answer("Cancel");
    tap({"Delete", "Return"});
    EXPECT_EQ(installed().size(), 1);
    tap({"pad_a", "pad_up", "pad_a"});
    ASSERT_TRUE(shows("Remove this pack?"));
    tap({"pad_left", "pad_a"});
    EXPECT_TRUE(shows("No levels of your own yet"));
    EXPECT_TRUE(installed().empty());

    drop("in/next (1).zip");
    EXPECT_TRUE(shows("1 of 2 won"));
    tap({"Return"});
    EXPECT_EQ(data().campaign.levels[0].record, record.level);
    EXPECT_EQ(app().replay_store.bests().size(), 1);
}

TEST_F(Packs, OneThatIsCopiedInByHandHasTheRecordsAndIsTheUpdate) {
    write_pack("user/mods/Saga 1.0.zip", {"Saga", "Ann", "1.0"});
    enter_a_win("user/mods/Saga 1.0.zip/saga.toml");
    write_pack("user/mods/Saga 1.1.zip", {"Saga", "Ann", "1.1"});
    write_pack("user/mods/Saga 9.0.zip", {"Saga", "Bob", "9.0"});
    for (const auto& [zip, standing] : {std::pair{"Saga 9.0.zip", "0 of 2 won"},
                                        {"Saga 1.1.zip", "1 of 2 won"},
                                        {"Saga 1.0.zip", "1 of 2 won"}}) {
        go(client::to::PackPage{path("user/mods") / zip});
        frame();
        EXPECT_TRUE(shows(standing)) << zip;
    }
    answer("Update");
    EXPECT_TRUE(shows("Updated from 1.0 to 1.1") && shows("1 of 2 won"));
    EXPECT_EQ(installed(), (std::vector{path("user/mods/Saga 1.0.zip"), path("user/mods/Saga 9.0.zip")}));
}

TEST_F(Packs, OneThatIsSwappedByHandKeepsItsRecords) {
    write_pack("user/mods/Saga 1.0.zip", {"Saga", "Ann", "1.0"});
    enter_a_win("user/mods/Saga 1.0.zip/saga.toml");
    for (const std::string next : {"Saga 1.1.zip", "download.zip"}) {
        fs::remove(installed().at(0));
        write_pack("user/mods/" + next, {"Saga", "Ann", "1.1"});
        relaunch();
        click_through({"Workshop", "Custom"});
        frame();
        EXPECT_TRUE(shows("1/2")) << next;
    }
}

TEST_F(Packs, ALevelThatAnUpdateChangesStaysWonAndItsTimeIsOld) {
    write_pack("in/saga.zip", {"Saga", "Ann", "1"});
    drop("in/saga.zip");
    enter_a_win("user/mods/saga.zip/saga.toml");
    answer("Update");
    EXPECT_TRUE(shows("No newer version") && shows("Choose a pack"));
    answer("Back");
    saga["a.toml"] = level_named("Opening, redrawn");
    write_pack("in/saga-3.zip", {"Saga", "Ann", "3"});
    write_pack("in/saga-2.zip", {"Saga", "Ann", "2"});
    write_pack("in/saga-9.zip", {"Saga", "Bob", "9"});
    answer("Update");
    EXPECT_TRUE(shows("Updated from 1 to 3"));
    tap({"Return"});
    EXPECT_EQ(career::next_level(app().career.progress(), data().campaign), 1);
    const auto best = career::best_on(app().career.records(), data().campaign.levels[0].record, {});
    ASSERT_TRUE(best);
    EXPECT_TRUE(best->earlier);
    EXPECT_EQ(best->medal, career::Medal::gold);
}

TEST_F(Packs, OneIsInstalledByTypingItsPathAndUpdatedByPadWithNoDropping) {
    write_pack("in/saga.zip", {"Saga", "Ann", "1"});
    write_pack("in/later/next.zip", {"Saga", "Ann", "2"});
    folder.write("in/notes.txt", "");
    click_through({"Workshop", "Custom", "Install a pack"});
    for (const char* name : {"in/notes.txt", "in/saga.zip"}) {
        click("Type a path");
        send({.kind = platform::InputEvent::Kind::typed, .text = path(name).string()});
        tap({"Return"});
        frame();
        EXPECT_TRUE(
            shows(std::string_view(name).ends_with("zip") ? "Installed" : "There is no zip or folder"));
    }
    answer("Update");
    EXPECT_TRUE(shows("saga.zip") && shows("later"));
    tap({"pad_right", "pad_a"});
    frame();
    tap({"pad_a"});
    frame();
    EXPECT_TRUE(shows("Updated from 1 to 2"));
    EXPECT_EQ(installed(), std::vector{path("user/mods/saga.zip")});
    tap({"pad_b"});
    EXPECT_NE(on<client::CustomScreen>(), nullptr);
}

TEST_F(Packs, ItsPageAndItsCardNameTheLevelsThatThePlayerHasComeTo) {
    std::string levels;
    for (const std::string name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        saga[name + ".toml"] = level_named("Fight " + name);
        levels += "'" + name + ".toml',";
    }
    saga["saga.toml"] = "[[world]]\nname = 'W'\nlevels = [" + levels + "]";
    write_pack("user/mods/saga.zip", {"Saga", "Ann", "1"});
    enter_a_win("user/mods/saga.zip/saga.toml", 0);
    enter_a_win("user/mods/saga.zip/saga.toml", 1);
    for (const client::Destination& page :
         {client::Destination(client::to::Custom{}), {client::to::PackPage{path("user/mods/saga.zip")}}}) {
        go(page);
        frame();
        EXPECT_TRUE(shows("1-2  Fight b") && shows("1-3  Fight c") && shows("2 of 8 won"));
        EXPECT_FALSE(shows("Fight a") || shows("Fight h"));
    }
    EXPECT_TRUE(shows("Up next"));
}

TEST_F(Packs, NothingIsReplacedUnaskedByAnOlderVersionOrAnotherAuthor) {
    write_pack("ann/pack.zip", {"Saga", "Ann", "2"});
    write_pack("old/pack.zip", {"Saga", "Ann", "1"});
    write_pack("bob/pack.zip", {"Saga", "Bob", "3"});
    drop("ann/pack.zip");
    enter_a_win("user/mods/pack.zip/saga.toml");
    drop("ann/pack.zip");
    EXPECT_TRUE(shows("already"));
    drop("old/pack.zip");
    EXPECT_TRUE(shows("You have Saga 2. This is Saga 1."));
    answer("Cancel");
    drop("bob/pack.zip");
    EXPECT_TRUE(shows("same name by Ann") && shows("0 of 2 won"));
    EXPECT_EQ(contents_of(path("user/mods/pack.zip")), contents_of(path("ann/pack.zip")));
    drop("old/pack.zip");
    answer("Use the older");
    EXPECT_TRUE(shows("Gone back from 2 to 1") && shows("1 of 2 won"));

    // Nor does another come into the records of one that has gone.
    ASSERT_TRUE(remove_pack(library(), path("user/mods/pack.zip"), complaints));
    write_pack("eve/pack.zip", {"Saga", "Eve", "1"});
    drop("eve/pack.zip");
    EXPECT_TRUE(shows("by Eve") && shows("0 of 2 won"));
}

TEST_F(Packs, ADamagedOneChangesNothing) {
    write_pack("good.zip", {"Saga", "Ann", "1"});
    drop("good.zip");
    const std::string registered = contents_of(path("user/packs.toml"));
    saga["README.txt"] = "Qx";
    write_pack("flipped.zip", {"Saga", "Ann", "2"});
    std::string bytes = contents_of(path("flipped.zip"));
    folder.write("cut.zip", bytes.substr(0, bytes.size() / 2));
    bytes[bytes.find("README.txt") + 11] ^= 1;
    folder.write("flipped.zip", bytes);
    saga["b.toml"] = "map = 'P?d'";
    write_pack("wrong.zip", {"Saga", "Ann", "2"});
    for (const char* name : {"cut.zip", "flipped.zip", "wrong.zip"}) {
        app().messages.clear();
        drop(name);
        EXPECT_TRUE(shows(name)) << name;
        EXPECT_EQ(installed().size(), 1);
        EXPECT_EQ(contents_of(path("user/mods/good.zip")), contents_of(path("good.zip"))) << name;
        EXPECT_EQ(contents_of(path("user/packs.toml")), registered);
    }
    answer("Look inside");
    EXPECT_TRUE(shows("not installed"));
    tap({"Delete"});
    EXPECT_FALSE(shows("Remove"));
}

TEST_F(Packs, RecordsOnAPlainZipAreKeptWhereverItLay) {
    for (const std::string place : {"in/far", "user/mods/near"}) {
        write_zip(folder, place + ".zip", within("top/", saga));
        enter_a_win(place + ".zip/top/saga.toml");
    }
    EXPECT_TRUE(records().at(0).level.starts_with("custom/far.zip/top/a.toml@"));
    EXPECT_TRUE(records().at(1).level.starts_with("custom/mods/near.zip/top/a.toml@"));

    write_pack("in/far-2.0.zip", {"Far", "Ann", "2.0"});
    drop("in/far-2.0.zip");
    EXPECT_TRUE(shows("Installed") && shows("1 of 2 won"));
    write_pack("in/near (1).zip", {"Close by", "Ann", "2.0"});
    drop("in/near (1).zip");
    answer("Replace");
    EXPECT_TRUE(shows("Close by") && shows("1 of 2 won"));
    EXPECT_EQ(installed(), (std::vector{path("user/mods/far.zip"), path("user/mods/near.zip")}));
}

TEST_F(Packs, AMistakeInTheRegisterIsToldAndMovesNoOtherPacksRecords) {
    write_pack("user/mods/saga.zip", {"Saga"});
    folder.write("user/packs.toml", "[[pack]]\nfile = 'mods/saga.zip'\n[[pack]]\nfile = 'mods/saga.zip'\n"
                                    "records = 'first.zip/'\n");
    enter_a_win("user/mods/saga.zip/saga.toml");
    EXPECT_TRUE(records().at(0).level.starts_with("custom/first.zip/a.toml@")) << records().at(0).level;
    go(client::to::Custom{});
    frame();
    EXPECT_TRUE(shows("packs.toml:"));
}

TEST_F(Packs, OnlyAnInstalledPackCanBeRemoved) {
    write_pack("in/saga.zip", {"Saga"});
    write_pack("user/backups/saga.zip", {"Saga"});
    write_all(folder, within("user/mods/folder.zip/", saga));
    for (const char* name : {"in/saga.zip", "user/mods/../backups/saga.zip", "user/mods/folder.zip",
                             "user/mods/folder.zip/a.toml", "user/mods"}) {
        EXPECT_FALSE(remove_pack(library(), path(name), complaints)) << name;
        EXPECT_TRUE(exists(path(name)));
    }
    // A register may come in a stranger's backup.
    folder.write("user/packs.toml", "[[pack]]\nname = 'Saga'\nfile = '../out/x.toml'\nrecords = 'x/'");
    drop("in/saga.zip");
    EXPECT_TRUE(exists(path("user/mods/x.zip")));
    EXPECT_FALSE(exists(path("out")));
}

} // namespace
} // namespace ib::test
