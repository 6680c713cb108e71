#include "client/view/camera.hpp"
#include "records/career/career.hpp"
#include "support/sitting.hpp"
#include "window/desktop.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

namespace ib::test {
namespace {

/// Only a player who both drives and aims can win it.
constexpr std::string_view down_the_shaft = R"(
map = '''
##########
#P.......#
########.#
########~#
########~#
########d#
##########
'''
)";

/// The real program, installed beside a campaign of the test's own, with no sound card.
struct Installed : testing::Test {
    Installed() {
        write_small_campaign(folder);
        folder.write("levels/a.toml", down_the_shaft);
        std::filesystem::create_directory_symlink(source_folder() / "data", folder.path() / "data");
        std::filesystem::copy_file(IRONBEARING_PROGRAM, folder.path() / "ironbearing");
    }

    std::string command(const std::string& arguments) const {
        return "env -C '" + folder.path().string() + "' SDL_AUDIODRIVER=none ./ironbearing --user-dir user " +
               arguments;
    }

    bool has_won(std::string_view level) const {
        return career::Career(folder.path() / "user").progress().levels_won.contains(level);
    }

    ScratchFolder folder;
};

TEST_F(Installed, PlayTakesACampaignsListButCannotRecordIt) {
    const Desktop desktop;
    EXPECT_EQ(Process(command("play levels/campaign.toml --record run.replay 2>/dev/null")).wait(), 2);
    Process game(command("play levels/campaign.toml"));
    desktop.focus_game();
    EXPECT_EQ(game.terminate(), 0);
}

TEST_F(Installed, RealKeysAndClicksLeadFromTheTitleToAWonLevel) {
    const Desktop desktop;
    Process game(command("--size 640x360"));
    desktop.focus_game();

    view::Camera camera({10, 7});
    camera.set_viewport({640, 360});
    const Vec2 drone = camera.to_screen(centre_of({8, 5}));
    desktop.xdotool("key Return keydown d mousemove " + std::to_string(std::lround(drone.x)) + " " +
                    std::to_string(std::lround(drone.y)));
    EXPECT_TRUE(eventually([&] {
        desktop.xdotool("click 1");
        return has_won("a.toml");
    }));
    EXPECT_EQ(game.terminate(), 0);
}

TEST_F(Installed, PlayGoesStraightIntoTheLevel) {
    const Desktop desktop;
    folder.write("levels/a.toml", one_drone);
    Process game(command("play levels/a.toml --size 640x360"));
    desktop.focus_game();
    desktop.xdotool("key q keydown o");
    EXPECT_TRUE(eventually([&] { return has_won("a.toml"); }));
    EXPECT_EQ(game.terminate(), 0);
}

TEST_F(Installed, ABattleOfRealKeysAndClicksIsRecordedAndVerifies) {
    const Desktop desktop;
    folder.write("levels/a.toml", one_drone);
    Process game(command("play levels/a.toml --size 640x360 --record won.ibr"));
    desktop.focus_game();
    desktop.xdotool("mousemove 100 100 key s click 2");
    EXPECT_TRUE(eventually([&] {
        desktop.xdotool("click 1");
        return has_won("a.toml");
    }));
    EXPECT_EQ(game.terminate(), 0);
    EXPECT_NE(desktop.run(command("verify won.ibr")).find(R"("outcome": "won")"), std::string::npos);
}

TEST_F(Installed, ABattleCutShortByASignalIsStillRecorded) {
    const Desktop desktop;
    Process game(command("play levels/a.toml --size 640x360 --record cut.ibr"));
    desktop.focus_game();
    EXPECT_EQ(game.terminate(), 0);
    EXPECT_NE(desktop.run(command("verify cut.ibr")).find(R"("outcome": "running")"), std::string::npos);
}

TEST_F(Installed, TheBenchmarksOfDrawingRunAndLeaveTheSavesAlone) {
    const Desktop desktop;
    const std::string drawing =
        desktop.run(command("bench render --campaign --frames 2 --size 320x180 --json"));
    EXPECT_NE(drawing.find("\"worst_second_ms\""), std::string::npos) << drawing;
    const std::string whole =
        desktop.run(command("bench game --seconds 1 --minutes 1 --size 320x180 --json"));
    EXPECT_NE(whole.find("\"survival_minute_1_mib\""), std::string::npos) << whole;
    EXPECT_LE(nlohmann::json::parse(whole).at("click_to_flash_frames"), 2);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "user"));
}

TEST_F(Installed, ALevelThatIsSavedIsReloadedInTheWindow) {
    const Desktop desktop;
    folder.write("user/levels/mine.toml", "map = 'P##d'");
    Process game(command("play user/levels/mine.toml --size 640x360 --record tried.ibr"));
    desktop.focus_game();
    // A restart writes the recording, which shows that the level that cannot be won is running.
    EXPECT_TRUE(eventually([&] {
        desktop.xdotool("key c sleep 0.2 keydown r sleep 0.5 keyup r");
        return exists(folder.path() / "tried.ibr");
    }));

    rename(folder.write("draft", one_drone), folder.path() / "user/levels/mine.toml");
    EXPECT_TRUE(eventually([&] {
        desktop.xdotool("key q key o");
        return !career::Career(folder.path() / "user").records().levels.empty();
    }));
    EXPECT_EQ(game.terminate(), 0);
}

TEST_F(Installed, WithNoDisplayItNamesWhatNeedsNone) {
    const std::filesystem::path errors = folder.path() / "errors";
    Process game("env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER timeout 120 " +
                 command("2>'" + errors.string() + "'"));
    EXPECT_EQ(game.wait(), 1);
    std::ostringstream said;
    said << std::ifstream(errors).rdbuf();
    EXPECT_NE(said.str().find("no display"), std::string::npos);
    EXPECT_NE(said.str().find("check, sim"), std::string::npos);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "user"));
}

} // namespace
} // namespace ib::test
