#include "client/screens/title/title_screen.hpp"
#include "content/library/backup.hpp"
#include "custom/maker.hpp"
#include "support/texts.hpp"
#include "support/zips.hpp"

namespace ib::test {
namespace {

struct Backup : Maker {
    std::filesystem::path save_a_backup() {
        go(client::to::Options{});
        wait(0.5F);
        click("Files");
        click("Save a backup");
        return files_under(path("user/backups")).back();
    }

    void load(const std::filesystem::path& zip, std::string_view answer) {
        drop(zip);
        wait(0.5F);
        click(answer);
    }
};

TEST_F(Backup, TakesEverythingToAnotherMachineWithNoRestart) {
    Sitting other;
    other.folder.write("user/levels/theirs.toml", "Theirs");
    folder.write("user/mods/坦克/levels/一.toml", level_named("One"));
    go(client::to::CampaignLevel{0});
    win();
    user().settings.shake = 0.25F;
    user().settings_changed();

    other.send({.kind = platform::InputEvent::Kind::dropped, .text = save_a_backup().string()});
    other.wait(0.5F);
    other.click("Load");
    EXPECT_TRUE(other.shows("The backup is loaded"));
    EXPECT_TRUE(other.shows("Continue"));
    EXPECT_EQ(other.user().settings.shake, 0.25F);
    EXPECT_EQ(other.app().career.records().levels.size(), 1);
    EXPECT_EQ(other.app().replay_store.bests().size(), 1);
    EXPECT_EQ(contents_of(other.folder.path() / "user/mods/坦克/levels/一.toml"), level_named("One"));
    EXPECT_EQ(contents_of(other.folder.path() / "user/levels/theirs.toml"), "Theirs");
}

TEST_F(Backup, WhatALoadReplacesCanBeHadBack) {
    folder.write("user/levels/mine.toml", "Old");
    const std::filesystem::path old = save_a_backup();
    folder.write("user/levels/mine.toml", "New");
    load(old, "Cancel");
    EXPECT_EQ(contents_of(path("user/levels/mine.toml")), "New");
    load(old, "Back up first");
    EXPECT_EQ(contents_of(path("user/levels/mine.toml")), "Old");

    std::vector<std::filesystem::path> backups = files_under(path("user/backups"));
    ASSERT_EQ(std::erase(backups, old), 1);
    load(backups.at(0), "Load");
    EXPECT_EQ(contents_of(path("user/levels/mine.toml")), "New");
}

TEST_F(Backup, AUsersFolderThatWasZippedByHandIsOneAndAModIsNot) {
    load(write_zip(folder, "mine.zip", {{"ironbearing/settings.toml", "shake = 0.5\n"}}), "Load");
    EXPECT_EQ(user().settings.shake, 0.5F);
    EXPECT_FALSE(is_backup(write_zip(folder, "mod.zip", {{"levels/records.toml", level_named("Records")}})));
}

TEST_F(Backup, ADamagedOneChangesNothing) {
    folder.write("user/levels/a.toml", "Mine");
    std::string zip = contents_of(
        write_zip(folder, "b.zip", {{"levels/a.toml", "Theirs"}, {"progress.toml", ""}, {"z.txt", "qwzx"}}));
    zip.at(zip.find("qwzx")) = '!';
    load(folder.write("b.zip", zip), "Load");
    EXPECT_TRUE(shows("the zip is damaged"));
    EXPECT_EQ(contents_of(path("user/levels/a.toml")), "Mine");
}

} // namespace
} // namespace ib::test
