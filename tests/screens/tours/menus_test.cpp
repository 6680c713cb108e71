#include "props.hpp"

namespace ib::client {
namespace {

using MenusTour = test::Tour;

TEST_F(MenusTour, Menus) {
    app.go(to::DifficultyChoice{});
    look_at_pages("difficulty", sitting.data().rules->difficulties.size() + 1);
    app.user.settings.bindings.actions[static_cast<std::size_t>(Action::mine)].slots[1] = "Space";
    app.user.settings_changed();
    app.go(to::Options{});
    look_at_pages("options", 6);
    sitting.click("Language");
    look_at("languages", 0.3F);
    sitting.tap({"Escape"});
    app.go(to::Rebind{Action::lock, 0});
    look_at("rebind");
}

TEST_F(MenusTour, FieldGuide) {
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

TEST_F(MenusTour, Campaign) {
    test::win_levels(sitting, 6);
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

TEST_F(MenusTour, Worlds) {
    test::win_levels(sitting, 12);
    app.go(to::WorldEnd{0});
    look_at("world_end", 3);
    app.go(to::CampaignLevel{12});
    sitting.wait(1);
    test::add_to_gallery(sitting, "world_opening");
    expect_it_fits("world_opening");
}

} // namespace
} // namespace ib::client
