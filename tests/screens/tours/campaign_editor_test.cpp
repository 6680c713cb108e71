#include "client/screens/editor/campaign/campaign_editor_screen.hpp"
#include "client/screens/editor/campaign/campaign_orders.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

struct CampaignEditorTour : test::Tour {
    CampaignEditorTour() {
        for (const std::string name :
             {"01-clocking-on", "02-some-assembly", "03-the-pour", "13-lights-out"}) {
            create_directories(list.parent_path());
            copy(test::source_folder() / "levels/nightshift" / (name + ".toml"), list.parent_path());
        }
        sitting.folder.write("user/levels/walled.toml",
                             "name = 'A level with a very long name, 也没有中文名'\nmap = 'P.#g'");
        app.go(to::Editor{list});
        sitting.frame();
    }
    editing::CampaignState& state() const { return sitting.on<CampaignEditorScreen>()->state(); }

    std::filesystem::path list = sitting.folder.write("user/levels/saga.toml", R"(
        name = "Overtime"
        opening = "The line has started again, and nobody knows who pressed the button.\n\nYou are still on the clock."
        [[world]]
        name = "Back to Work"
        look = "foundry"
        levels = ["01-clocking-on.toml", "02-some-assembly.toml", "03-the-pour.toml", "gone.toml", "walled.toml"]
        [[world]]
        name = "The Long Way Home"
        look = "harbour"
        levels = ["13-lights-out.toml"]
        [[world]]
        name = ""
        levels = [])");
};

TEST_F(CampaignEditorTour, WorldsAndLevels) {
    state().picked = {0, 1};
    look_at("campaign_editor", 0.2F);
    editing::CampaignState& editing = state();
    editing.add_levels(0);
    look_at("campaign_editor_adding", 0.3F);
    sitting.tap({"Escape"});
    editing::give_order(editing, "open");
    look_at("campaign_editor_open", 0.3F);
}

TEST_F(CampaignEditorTour, StoryAndQuestions) {
    editing::CampaignState& editing = state();
    editing.change([](editor::CampaignDocument& campaign) { campaign.remove_world(2); });
    for (const platform::Device device : {platform::Device::keyboard, platform::Device::pad}) {
        test::open_and_look_at(sitting, "campaign_editor_story_" + std::to_string(static_cast<int>(device)),
                               [&] {
                                   app.user.device = device;
                                   app.go(to::TextPrompt{editing.words("campaign_editor.world_closing"),
                                                         editing.words("campaign_editor.world_closing_help"),
                                                         editing.document().text({}, "opening"),
                                                         {},
                                                         60});
                               });
    }
    for (const std::string_view order : {"leave", "new"}) {
        test::open_and_look_at(sitting, "campaign_editor_" + std::string(order),
                               [&] { editing::give_order(editing, order); });
    }
}

TEST_F(CampaignEditorTour, Pack) {
    app.go(to::PackForm{list, "Overtime"});
    sitting.click("Make the pack");
    look_at("pack_form_refused", 0.3F);
    app.go(to::PackForm{sitting.folder.write("user/levels/set/one.toml", test::one_drone), "One"});
    look_at("pack_form", 0.3F);
}

} // namespace
} // namespace ib::client
