#include "editor/bench.hpp"
#include "support/doodler.hpp"
#include "support/every_trigger.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib::editor {
namespace {

std::vector<std::string> starting_points() {
    std::vector<std::string> levels(12, std::string(level_in_every_style));
    levels.push_back(blank_level());
    levels.emplace_back(R"(map = "P.......\n........\n........\n.......g")");
    for (const auto& entry : std::filesystem::directory_iterator(test::source_folder() / "levels/campaign")) {
        levels.push_back(test::contents_of(entry.path()));
    }
    std::ranges::sort(levels);
    return levels;
}

TEST(RandomEdits, EachReadsBackAsMeantAndAllUndoToTheSameBytes) {
    Doodler doodler{Random(1)};
    for (const std::string& original : starting_points()) {
        Document document = opened(original);
        for (int step = 0; step < 30; ++step) {
            Draft meant;
            const std::string before = document.bytes();
            ASSERT_TRUE(document.edit([&](Draft& draft) {
                doodler.change(draft);
                meant = draft;
            })) << document.take_refusal()
                << '\n'
                << before;
            ASSERT_EQ(census_of(*document.level()), census_of(meant)) << before << "\nbecame\n"
                                                                      << document.bytes();
            ASSERT_TRUE(same_ground(meant, *document.level())) << before << "\nbecame\n" << document.bytes();
        }
        const std::string last = document.bytes();
        for (int step = 0; step < 30; ++step) {
            document.undo();
        }
        ASSERT_EQ(document.bytes(), original);
        for (int step = 0; step < 30; ++step) {
            document.redo();
        }
        ASSERT_EQ(document.bytes(), last);
    }
}

TEST(RandomEdits, AnyOrderOfPressesAndCommandsUndoesToTheSameBytes) {
    Doodler doodler{Random(2)};
    LevelEditor bench(opened(level_in_every_style));
    for (int step = 0; step < 3000; ++step) {
        const Tile tile =
            doodler.tile_in(bench.document.draft()) + Tile{doodler.below(3) - 1, doodler.below(3) - 1};
        const std::array<std::function<void()>, 18> deeds{
            [&] { bench.press(tile); },
            [&] { bench.press(tile, doodler.below(2) == 0); },
            [&] { bench.point(tile); },
            [&] { bench.point(tile); },
            [&] { bench.release(); },
            [&] { bench.release(); },
            [&] { bench.cancel(); },
            [&] { bench.take_tool(static_cast<Tool>(doodler.below(9))); },
            [&] { bench.take_tool(Tool::select); },
            [&] { bench.take_ink(doodler.ink(*the_rules())); },
            [&] { bench.copy(); },
            [&] { bench.begin_paste(); },
            [&] { bench.erase_selection(); },
            [&] { bench.flip_selection(Mirror::top_bottom); },
            [&] { bench.show_wave(doodler.below(3)); },
            [&] { bench.move_to_next_wave(doodler.below(2) * 2 - 1); },
            [&] { bench.select_all(); },
            [&] { doodler.below(2) == 0 ? bench.undo() : bench.redo(); }};
        deeds[doodler.below(deeds.size())]();
    }
    while (bench.document.can_undo()) {
        bench.undo();
    }
    EXPECT_EQ(bench.document.bytes(), level_in_every_style);
}

TEST(RandomEdits, AnyPointingAtTriggersUndoesToTheSameBytes) {
    Doodler doodler{Random(3)};
    LevelEditor bench(opened(test::level_of_every_trigger));
    const auto any_part = [&] {
        const std::span<const Node> triggers = listed(bench.document.kept_draft().file, "trigger");
        const int trigger = doodler.below(triggers.size() + 1);
        const std::size_t actions =
            trigger < std::ssize(triggers) ? listed(triggers[trigger], "do").size() : 0;
        return Part{trigger, static_cast<int>(actions)};
    };
    const std::vector<std::vector<std::string>> errands{
        {"from"}, {"enemies"}, {"props"}, {"wake"}, {"send", "to"}};
    int changes = 0;
    for (int step = 0; step < 1500; ++step) {
        const Tile tile = doodler.tile_in(bench.document.draft()) + Tile{doodler.below(3) - 1, 0};
        const std::array<std::function<void()>, 12> deeds{
            [&] { bench.press(tile, doodler.below(5) == 0); },
            [&] { bench.press(tile), bench.release(); },
            [&] { bench.point(tile); },
            [&] { bench.release(); },
            [&] { bench.cancel(); },
            [&] { bench.open({{any_part().trigger, doodler.below(3) - 1}}); },
            [&] { bench.ask(any_part(), errands[doodler.below(errands.size())]); },
            [&] {
                bench.ask({any_part().trigger}, {doodler.below(2) == 0 ? "when.enter" : "when.destroyed"});
            },
            [&] { bench.take_ink(doodler.ink(*the_rules())); },
            [&] { bench.erase_selection(); },
            [&] { bench.take_tool(Tool::trigger); },
            [&] { doodler.below(2) == 0 ? bench.undo() : bench.redo(); }};
        const std::string before = bench.document.bytes();
        deeds[doodler.below(deeds.size())]();
        changes += bench.document.bytes() != before ? 1 : 0;
    }
    EXPECT_GT(changes, 100);
    while (bench.document.can_undo()) {
        bench.undo();
    }
    EXPECT_EQ(bench.document.bytes(), test::level_of_every_trigger);
}

} // namespace
} // namespace ib::editor
