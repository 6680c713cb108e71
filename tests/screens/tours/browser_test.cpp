#include "../rival_runs.hpp"
#include "records/replay/replay_file.hpp"
#include "support/fake_browser.hpp"
#include "support/tour.hpp"

// The screens that differ in a browser.

namespace ib::client {
namespace {

struct BrowserTour : testing::Test, test::Sitting {
    BrowserTour() : Sitting({1280, 720}) {
        relaunch(&page);
        user().settings.name = "Ada";
    }
    ~BrowserTour() override { relaunch(); }

    void look_at(const std::string& name) {
        wait(0.5F);
        test::look_at(*this, "browser_" + name, checked);
        if (app().screens.visible().size() == 1) { // or the text may be of a screen beneath
            expect_widgets_uncovered(name);
        }
    }

    /// What is drawn over a widget gives itself away by text that is neither within it nor clear of it.
    void expect_widgets_uncovered(const std::string& name) const {
        constexpr float leeway = 4;
        for (const ui::Rect& widget : app().screens.top()->gui_memory().widgets) {
            for (const ui::DrawnText& line : runner().transcript()) {
                const ui::Rect text = line.box.inset(leeway);
                EXPECT_TRUE(overlap(box_round(widget), box_round(text)).empty() ||
                            (widget.contains(text.top_left()) && widget.contains(text.bottom_right())))
                    << name << ": this lies across a widget's edge: " << line.text;
            }
        }
    }

    replay::Replay run_by(const std::string& player, Ticks delay) const {
        return test::rival_run(user().setup_for(data().rules, app().context().campaign_level(0)->level),
                               player, delay);
    }

    test::FakeBrowser page;
    test::Sayings checked;
};

TEST_F(BrowserTour, TitleOptionsAndSpeedrun) {
    look_at("title");
    go(to::Options{});
    for (const std::string tab : {"Picture", "Files"}) {
        click(tab);
        look_at(tab);
    }
    click_through({"General", "Language"});
    look_at("languages");
    go(to::SpeedrunChoice{});
    look_at("speedrun");
}

TEST_F(BrowserTour, CustomAndTheEditor) {
    go(to::Custom{});
    look_at("custom_empty");
    folder.write("user/levels/saga.toml", "[[world]]\nname = 'W'\nlevels = ['a.toml']");
    const std::filesystem::path level = folder.write("user/levels/a.toml", test::one_drone);
    folder.write("user/mods/pair/levels/b.toml", test::one_drone);
    folder.write("user/mods/pair/levels/c.toml", "map = 'P?'");
    go(to::Custom{});
    look_at("custom");
    for (const std::string name : {"removing_list", "removing_folder"}) {
        tap({"Delete"});
        look_at(name);
        tap({"Escape", "Right"});
    }
    go(to::Editor{level});
    push("Left Ctrl");
    tap({"S", "Left Ctrl"});
    test::expect_it_fits(*this, "browser_editor");
}

TEST_F(BrowserTour, ReplaysAndTheBoard) {
    app().replay_store.keep_best(run_by("", 0));
    test::open_and_look_at(*this, "browser_replays", [&] { go(to::ReplayList{}); });
    go(to::Board{});
    test::verified_board(*this);
    look_at("board_welcome");
    go(to::Dropped{folder.write("bo.ibr", replay::replay_bytes(run_by("Bo", 9)))});
    test::verified_board(*this);
    look_at("board");
    click("Clear");
    look_at("board_clearing");
}

} // namespace
} // namespace ib::client
