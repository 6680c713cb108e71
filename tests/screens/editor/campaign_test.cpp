#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/editor/campaign/campaign_editor_screen.hpp"
#include "client/screens/editor/campaign/campaign_orders.hpp"
#include "content/library/pack_label.hpp"
#include "content/library/zip_folder.hpp"
#include "editing.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

using Worlds = std::vector<std::string>;

struct InTheCampaignEditor : AtAnEditor {
    InTheCampaignEditor() {
        for (const std::string name : {"a", "b", "c"}) {
            sitting.folder.write("user/levels/" + name + ".toml",
                                 "name = 'Own " + name + "'\n" + std::string(test::one_drone));
        }
        open();
    }
    void open() {
        sitting.go(to::Editor{list});
        sitting.frame();
    }
    editing::CampaignState& state() const { return sitting.on<CampaignEditorScreen>()->state(); }
    /// Such as "Dry: a b".
    Worlds worlds() const {
        Worlds lines;
        const editor::CampaignDocument& document = state().document();
        for (std::size_t world = 0; world < document.world_count(); ++world) {
            std::string& line = lines.emplace_back(document.text(world, "name") + ':');
            for (const std::string& level : document.levels_of(world)) {
                line += ' ' + std::filesystem::path(level).stem().string();
            }
        }
        return lines;
    }
    Vec2 place_of(std::string_view text) {
        sitting.frame();
        const auto& lines = sitting.runner().transcript();
        const auto found = std::ranges::find(lines.rbegin(), lines.rend(), text, &ui::DrawnText::text);
        return found != lines.rend() ? found->box.centre() : throw std::runtime_error(std::string(text));
    }
    void pick_up(std::string_view text) {
        sitting.point(place_of(text));
        sitting.push("mouse_left");
        sitting.frame();
    }
    void drop_at(Vec2 place) {
        sitting.point(place);
        sitting.frame();
        sitting.release("mouse_left");
        sitting.frame();
    }
    void drag(std::string_view text, std::string_view onto, float aside = 0) {
        const Vec2 end = place_of(onto) + Vec2{aside, 0};
        pick_up(text);
        drop_at(end);
    }

    std::filesystem::path list = sitting.folder.write("user/levels/saga.toml", R"(name = "Saga"

[[world]]
name = "Dry"
levels = ["a.toml", "b.toml"]

[[world]]
name = "Wet"
levels = ["c.toml"]
)");
};

TEST_F(InTheCampaignEditor, ACampaignIsMadeFromNothingPlayedAndPacked) {
    sitting.tap({"Escape"});
    sitting.click_through({"Workshop", "Level editor", "Campaign", "New campaign"});
    type("Act 1: 黎明");
    EXPECT_TRUE(sitting.shows("World 1 has no levels yet") && !sitting.shows("a world needs"));
    sitting.click_through({"Add levels", "Own b", "The Road North", "Level d", "Done", "+  Add a world"});
    type("Beyond");
    EXPECT_TRUE(sitting.shows("World 2 has no levels yet"));
    sitting.click_through({"Add levels", "New level"});
    type("Fresh");
    sitting.click("Campaign");
    EXPECT_EQ(worlds(), (Worlds{"World 1: b Level d", "Beyond: Fresh"}));
    sitting.click("A page of story before the first level.");
    type("Once \"upon\"");
    write("a time");
    sitting.click("OK");
    sitting.frame();
    EXPECT_TRUE(sitting.shows("No problems found"));

    sitting.click("Play");
    ASSERT_NE(sitting.on<MapScreen>(), nullptr);
    EXPECT_EQ(sitting.data().campaign.name, "Act 1: 黎明");
    EXPECT_EQ(sitting.data().campaign.opening, "Once \"upon\"\na time");
    EXPECT_EQ(sitting.data().campaign.levels.at(1).file.filename(), "Level d.toml");
    sitting.tap({"Escape"});

    sitting.click_through({"Make a pack", "1.0"});
    type("2.1");
    sitting.click("Make the pack");
    const std::filesystem::path pack = users("exports/Act 1- 黎明 2.1.zip");
    Diagnostics problems;
    EXPECT_TRUE(check_whole(Library{}, pack, problems)) << problems.text();
    const std::shared_ptr<const Folder> zip = open_zip(pack, problems);
    ASSERT_NE(zip, nullptr);
    EXPECT_EQ(read_pack_label(pack, problems, *zip), (PackLabel{.name = "Act 1: 黎明", .version = "2.1"}));
    EXPECT_EQ(zip->list(pack, problems).size(), 5U); // with no level that it does not list
    sitting.click_through({"Back", "Make a pack"});
    EXPECT_TRUE(sitting.shows("2.1"));
}

TEST_F(InTheCampaignEditor, ASecondClickTakesAnAddedLevelOffAndCopiesNothing) {
    sitting.click("Add levels");
    sitting.frame();
    EXPECT_TRUE(sitting.shows("Added"));
    sitting.click_through({"Own a", "The Road North", "Level d", "Level d", "Done"});
    EXPECT_EQ(worlds(), (Worlds{"Dry: b", "Wet: c"}));
    sitting.click_through({"Add levels", "The Road North", "Level d", "Done"});
    EXPECT_EQ(worlds(), (Worlds{"Dry: b", "Wet: c Level d"}));
    EXPECT_EQ(files_under(users("levels/saga")).size(), 1U);
}

TEST_F(InTheCampaignEditor, LevelsAndWorldsAreDraggedIntoOrder) {
    drag("Own a", "Own b", 30);
    EXPECT_EQ(worlds(), (Worlds{"Dry: b a", "Wet: c"}));
    drag("Own b", "Own c", -30);
    EXPECT_EQ(worlds(), (Worlds{"Dry: a", "Wet: b c"}));
    drag("Wet", "Own a");
    EXPECT_EQ(worlds(), (Worlds{"Wet: b c", "Dry: a"}));
    pick_up("Own a");
    sitting.point(place_of("Own b"));
    sitting.frame();
    sitting.tap({"Escape"});
    drop_at(place_of("Own b"));
    EXPECT_EQ(worlds(), (Worlds{"Wet: b c", "Dry: a"}));
    holding("Left Ctrl", {"Z", "Z", "Z"});
    EXPECT_FALSE(state().unsaved());
}

TEST_F(InTheCampaignEditor, KeysAloneAndAPadAloneOrderAndRemoveButDeleteNoFile) {
    holding("Left Shift", {"Right", "Right"});
    EXPECT_EQ(worlds(), (Worlds{"Dry: b", "Wet: a c"}));
    sitting.tap({"Up"});
    holding("Left Shift", {"Up"});
    EXPECT_EQ(worlds(), (Worlds{"Wet: a c", "Dry: b"}));
    sitting.tap({"pad_down", "pad_right", "pad_right_trigger"});
    EXPECT_EQ(worlds(), (Worlds{"Wet: a", "Dry: c b"}));
    sitting.tap({"pad_x", "pad_up", "pad_up", "pad_up", "pad_x", "pad_back"});
    EXPECT_EQ(worlds(), (Worlds{"Dry: b"}));
    EXPECT_EQ(test::contents_of(list),
              "name = \"Saga\"\n\n[[world]]\nname = \"Dry\"\nlevels = [\"b.toml\"]\n");
    EXPECT_EQ(files_under(users("levels")).size(), 4U);
    sitting.tap({"Down", "F2"});
    ASSERT_NE(sitting.on<EditorScreen>(), nullptr);
    EXPECT_EQ(sitting.on<EditorScreen>()->state().level().name, "Own b");
}

TEST_F(InTheCampaignEditor, ALongCampaignScrollsWithTheFocusAndUnderADrag) {
    state().change([](editor::CampaignDocument& campaign) {
        for (int world = 3; world < 9; ++world) {
            campaign.add_world("W" + std::to_string(world), "marsh");
        }
    });
    sitting.frame();
    EXPECT_FALSE(sitting.shows("W8"));
    pick_up("Own a");
    sitting.point({600, 630});
    sitting.wait(8);
    drop_at(place_of("W8"));
    EXPECT_EQ(worlds().back(), "W8: a");
    for (int row = 0; row < 15; ++row) {
        sitting.tap({"Up"});
    }
    EXPECT_TRUE(sitting.shows("Own b"));
}

TEST_F(InTheCampaignEditor, AProblemLeadsToItsLevelAndGoesOnceThatIsMended) {
    sitting.folder.write("user/levels/b.toml", "map = 'P.#g'");
    sitting.look_at_files();
    sitting.look_at_files();
    const editor::CampaignProblem problem = state().checked().problems().at(0);
    sitting.click("1-2 b: " + problem.diagnostic.message);
    ASSERT_NE(sitting.on<EditorScreen>(), nullptr);
    sitting.on<EditorScreen>()->state().editor.document.replace(test::one_drone);
    sitting.click_through({"Campaign", "Save"});
    EXPECT_TRUE(state().checked().problems().empty());
}

TEST_F(InTheCampaignEditor, TheStoryIsPreviewedAsItStandsUnsaved) {
    editing::CampaignState& editing = state();
    editing.change([](editor::CampaignDocument& campaign) {
        campaign.set_text({}, "opening", "It began");
        campaign.set_text({}, "ending", "It ended");
    });
    for (const auto& [order, story] : {std::pair{"see_opening", "It began"}, {"see_ending", "It ended"}}) {
        editing::give_order(editing, order);
        sitting.frame();
        EXPECT_TRUE(sitting.shows(story) && !sitting.shows("Own a"));
        sitting.tap({"Escape"});
    }
    EXPECT_TRUE(state().unsaved());
}

TEST_F(InTheCampaignEditor, ALineThatPlayersSeeUnlessAnotherIsWrittenSaysSo) {
    const std::string usual = sitting.data().looks.world("desert").opening;
    sitting.click(usual);
    sitting.frame();
    EXPECT_TRUE(sitting.shows("Left empty, players see: " + usual));
    write("Ours");
    sitting.click("OK");
    sitting.frame();
    EXPECT_EQ(state().document().text(0, "opening"), "Ours");
}

TEST_F(InTheCampaignEditor, AStoryIsMeasuredInCharacters) {
    std::string story;
    for (int count = 0; count < longest_story; ++count) {
        story += "黎";
    }
    for (const std::string more : {"", "."}) {
        state().change(
            [&](editor::CampaignDocument& campaign) { campaign.set_text({}, "ending", story + more); });
        EXPECT_EQ(state().checked().problems().size(), more.size());
    }
}

TEST_F(InTheCampaignEditor, OneInAZipIsEditedInAnUnpackedCopy) {
    Diagnostics problems;
    const std::vector<SourceFile> files{{"tour.toml", "[[world]]\nname = 'Far'\nlevels = ['one.toml']"},
                                        {"one.toml", std::string(test::one_drone)}};
    const std::string zip = zip_of(files, "", problems).value();
    sitting.folder.write("user/mods/trip.zip", zip);
    with_ctrl("O");
    sitting.click_through({"tour", "+  Add a world"});
    type("Farther");
    with_ctrl("S");
    EXPECT_TRUE(test::mentions(test::contents_of(users("mods/trip/tour.toml")), "Farther"));
    EXPECT_EQ(test::contents_of(users("mods/trip.zip")), zip);
}

TEST_F(InTheCampaignEditor, AZipIsUnpackedAgainOnlyIfItsCopyHasChangedAndThePlayerAsks) {
    Diagnostics problems;
    const std::vector<SourceFile> files{{"tour.toml", "[[world]]\nname = 'Far'\nlevels = ['one.toml']"},
                                        {"one.toml", std::string(test::one_drone)}};
    list = sitting.folder.write("user/mods/trip.zip", zip_of(files, "", problems).value()) / "tour.toml";
    const auto open_again = [&] {
        sitting.on<CampaignEditorScreen>()->close();
        sitting.frame();
        open();
        sitting.wait(0.3F);
    };
    open_again();
    open_again();
    ASSERT_FALSE(exists(users("mods/trip 2")));

    sitting.folder.write("user/mods/trip/tour.toml", "[[world]]\nname = 'Mine'\nlevels = ['one.toml']");
    open_again();
    sitting.click("My copy");
    EXPECT_EQ(worlds(), Worlds{"Mine: one"});
    EXPECT_FALSE(exists(users("mods/trip 2")));
    open_again();
    test::look_at(sitting, "copy_question");
    sitting.click("New copy");
    EXPECT_EQ(worlds(), Worlds{"Far: one"});
    EXPECT_TRUE(exists(users("mods/trip 2/tour.toml")));
}

TEST_F(InTheCampaignEditor, NoPackIsMadeOfACampaignWithAnError) {
    sitting.folder.write("user/levels/b.toml", "map = 'P.#g'");
    sitting.click_through({"Make a pack", "Make the pack"});
    EXPECT_TRUE(sitting.shows("b.toml:1:"));
    EXPECT_FALSE(exists(users("exports")));
}

TEST_F(InTheCampaignEditor, ALevelThatNeedsItsModSaysSoAndOneThatIsListedAlreadyIsCopied) {
    sitting.folder.write("user/mods/wasps/data/enemies.toml", "wasp = { base = 'drone' }");
    sitting.folder.write("user/mods/wasps/levels/nest.toml",
                         "map = 'P...'\nenemy = [{ kind = 'wasp', at = [3, 0] }]");
    sitting.click_through({"Add levels", "As a copy", "Own a", "Mods and packs", "nest", "Done"});
    EXPECT_TRUE(sitting.shows("it needs the mod 'wasps'"));
    EXPECT_EQ(worlds(), (Worlds{"Dry: a b", "Wet: c Own a (copy)"}));
    EXPECT_EQ(files_under(users("levels/saga")).size(), 1U);
}

TEST_F(InTheCampaignEditor, ClosingTheWindowAsksAboutTheLevelAndThenTheCampaign) {
    drag("Own a", "Own c", 30);
    sitting.click("Own a");
    ASSERT_NE(sitting.on<EditorScreen>(), nullptr);
    sitting.on<EditorScreen>()->state().editor.document.replace(test::one_drone);
    sitting.send({.kind = platform::InputEvent::Kind::dismissed});
    sitting.click_through({"Save", "Save"});
    EXPECT_TRUE(sitting.runner().finished());
    EXPECT_EQ(test::contents_of(users("levels/a.toml")), test::one_drone);
    EXPECT_TRUE(test::mentions(test::contents_of(list), R"(["c.toml", "a.toml"])"));
}

TEST_F(InTheCampaignEditor, ClosingTheWindowInTheMiddleOfAStoryLosesNoneOfIt) {
    sitting.click("A page of story before the first level.");
    write("It began");
    sitting.send({.kind = platform::InputEvent::Kind::dismissed});
    sitting.click("Save");
    EXPECT_TRUE(test::mentions(test::contents_of(list), "opening = \"It began\""));
}

TEST_F(InTheCampaignEditor, OneThatWasNeverSavedIsRecoveredAfterACrash) {
    with_ctrl("N");
    type("Unsaved");
    sitting.click_through({"Add levels", "Own c"});
    sitting.relaunch();
    sitting.go(to::Editor{});
    sitting.click_through({"Campaign", "Unsaved", "Recover"});
    EXPECT_EQ(worlds(), (Worlds{"World 1: c"}));
}

TEST_F(InTheCampaignEditor, AListThatChangesOnDiskIsFollowedAndNotOverwrittenUnasked) {
    const std::string theirs = "[[world]]\nname = 'Theirs'\nlevels = ['a.toml', 'b.toml']\n";
    sitting.folder.write("user/levels/saga.toml", theirs);
    sitting.look_at_files();
    sitting.look_at_files();
    drag("Own a", "Own b", 30);
    EXPECT_EQ(worlds(), (Worlds{"Theirs: b a"}));
    sitting.folder.write("user/levels/saga.toml", theirs + "# later");
    with_ctrl("S");
    EXPECT_EQ(test::contents_of(list), theirs + "# later");
    sitting.click("Overwrite");
    EXPECT_FALSE(state().unsaved());
}

} // namespace
} // namespace ib::client
