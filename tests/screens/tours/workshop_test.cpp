#include "props.hpp"
#include "support/manual.hpp"

namespace ib::client {
namespace {

using WorkshopTour = test::Tour;

TEST_F(WorkshopTour, Custom) {
    app.go(to::Custom{});
    look_at("custom_empty");
    test::copy_files_from_page("modding.md", sitting.folder, "user");
    sitting.folder.write("user/levels/broken.toml", "map = 'P.d'\nwrold = 'marsh'\nplayer.speed = -1");
    const auto level = sitting.folder.write("user/levels/crowded.toml", test::crowded_hud);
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
    sitting.folder.write("user/levels/crowded.toml",
                         std::string(test::crowded_hud) + "wrold = 'marsh'\nx = 1");
    let_it_notice();
    look_at("reload_mistake");
}

TEST_F(WorkshopTour, RangeAndReplays) {
    app.go(to::Range{});
    for (int law = 0; law < 4; ++law) {
        look_at("range" + std::to_string(law), 0.2F);
        sitting.tap({"Down", "Down", "Right", "Up", "Up"});
    }
    app.go(to::RangeDrive{});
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

} // namespace
} // namespace ib::client
