#include "content/formats/data_writer.hpp"
#include "content/formats/parse_toml.hpp"
#include "maps.hpp"
#include "rules/match/match.hpp"
#include "support/every_trigger.hpp"

#include <cstdlib>

namespace ib::test {
namespace {

std::string spelt_out(const std::vector<Tile>& tiles) {
    std::string text;
    for (const Tile tile : tiles) {
        text += fmt::format("[{}, {}]", tile.x, tile.y);
    }
    return text + '\n';
}

std::string spelt_out(TankKind kind) {
    DataWriter writer;
    describe(writer, kind);
    return kind.name + '\n' + writer.toml();
}

std::string spelt_out(const std::vector<EnemyPlacement>& enemies) {
    std::string text;
    for (const EnemyPlacement& enemy : enemies) {
        text +=
            spelt_out({enemy.at}) + spelt_out(enemy.patrol) + spelt_out(*enemy.kind) +
            fmt::format("{} {} {} {}\n", enemy.facing.value_or(999), enemy.marked, enemy.raider, enemy.alert);
    }
    return text;
}

std::string spelt_out(const std::vector<Placement>& things) {
    std::string text;
    for (const Placement& thing : things) {
        text += thing.kind + spelt_out({thing.at});
    }
    return text;
}

/// All that a level holds: a battle's hash would miss its hints, its medals and its later waves.
std::string spelt_out(const Level& level) {
    std::string text =
        fmt::format("{} {} {}\n{} {} {}\n{} {} {}\n", level.name, level.world, rows_of(level),
                    name_of(level.objective.goal), level.objective.seconds, level.objective.base_health,
                    level.medals.gold, level.medals.silver, level.medals.bronze) +
        spelt_out({level.start, level.objective.at}) + spelt_out(level.player) + spelt_out(level.enemies) +
        spelt_out(level.allies) + spelt_out(level.props) + spelt_out(level.pickups) +
        spelt_out(level.interests);
    for (const Start& start : level.later_starts) {
        text += fmt::format("start {} {}", start.facing.value_or(999), spelt_out({start.at}));
    }
    for (const Placement& prop : level.props) {
        text += prop.link ? "link " + spelt_out({prop.at, *prop.link}) : "";
    }
    for (const Wave& wave : level.waves) {
        text += fmt::format("wave {} {} {}\n", wave.after.value_or(-1), wave.when_left.value_or(-1),
                            wave.when_phase.value_or(-1)) +
                spelt_out(wave.enemies) + spelt_out(wave.pickups);
        for (const auto& [terrain, tiles] : wave.terrain) {
            text += fmt::format("{} {}\n", terrain, spelt_out({tiles.first, tiles.last}));
        }
    }
    for (const Gate& gate : level.gates) {
        text += spelt_out({gate.from, gate.to}) + spelt_out(gate.switches);
    }
    for (const auto& [facet, name] : level.dressing.choices) {
        text += fmt::format("{} {}\n", name_of(facet), name);
    }
    for (const Landmark& landmark : level.dressing.landmarks) {
        text +=
            fmt::format("{} {} {}\n", landmark.kind, spelt_out({landmark.at, landmark.to}), landmark.facing);
    }
    for (const Hint& hint : level.hints) {
        text += fmt::format("{} {}\n", hint.text, hint.goal());
    }
    return text;
}

/// Every value in it, under its path, whatever the order of keys and whether a lone table is in a list.
void list_values(const DataValue& value, const std::string& path, std::set<std::string>& values) {
    const bool lone = value.items.size() == 1;
    for (int index = 0; const DataValue& item : value.items) {
        const bool keyed = value.type == DataValue::Type::table;
        list_values(item, keyed ? path + '.' + item.key : (lone ? path : fmt::format("{}.{}", path, index++)),
                    values);
    }
    if (value.items.empty() &&
        path.find("when.enter") == std::string::npos) { // its corners may change places
        values.insert(
            path + " = " +
            (value.type == DataValue::Type::number ? fmt::format("{}", value.number) : spelt_inline(value)));
    }
}

std::set<std::string> story_in(const Level& level) {
    Diagnostics diagnostics;
    Source source("", level.source.bytes, diagnostics);
    const DataValue file = parse_toml(source).value();
    std::set<std::string> values;
    list_values(*file.find("trigger"), "", values);
    return values;
}

std::uint64_t hash_of_battle(const Level& level) {
    const auto& rules = ruleset_as_shipped().rules;
    match::Match battle({.rules = rules,
                         .level = std::make_shared<const Level>(level),
                         .difficulty = *find_named(rules->difficulties, "normal"),
                         .seed = 1});
    for (int tick = 0; tick < 300; ++tick) {
        battle.tick({.fire = true});
    }
    return battle.hash();
}

struct RoundTrip : TiledMap {
    void save(const Level& level, const std::string& name) const {
        Diagnostics diagnostics;
        tiled::save_level(level, rules_as_shipped(), folder.path() / name, source_folder() / "data",
                          diagnostics);
        EXPECT_EQ(diagnostics.text(), "");
    }

    /// Writes each as a map, has the real Tiled write them again in its other format, and makes TOML of
    /// those. Tiled is slow to start, so it is given a "format" that converts them all.
    std::vector<Level> through_tiled(const std::vector<Level>& levels, const std::string& ours) const {
        const std::string theirs = ours == "tmx" ? "tmj" : "tmx";
        for (std::size_t index = 0; index < levels.size(); ++index) {
            save(levels[index], fmt::format("ours{}.{}", index, ours));
        }
        folder.write(
            "tiled/extensions/all.js",
            fmt::format("const count = {}, ours = '{}', theirs = '{}';", levels.size(), ours, theirs) + R"(
            const format = (ending) => tiled.mapFormat(ending === "tmx" ? "tmx" : "json");
            tiled.registerMapFormat("all", { name: "All", extension: "all", write(map, prefix) {
                for (let index = 0; index < count; ++index) {
                    const read = format(ours).read(`${prefix}/ours${index}.${ours}`);
                    const error = format(theirs).write(read, `${prefix}/theirs${index}.${theirs}`);
                    if (error) return error;
                }
            }});)");
        const std::string command = fmt::format("cd '{}' && rm -f theirs* && HOME=$PWD XDG_CONFIG_HOME=$PWD "
                                                "XDG_RUNTIME_DIR=$PWD QT_QPA_PLATFORM=offscreen "
                                                "tiled --export-map all ours0.{} \"$PWD\" >log 2>&1",
                                                folder.path().string(), ours);
        EXPECT_EQ(std::system(command.c_str()), 0) << contents_of(folder.path() / "log");
        std::vector<Level> back;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            save(open_file(folder.path() / fmt::format("theirs{}.{}", index, theirs)), "back.toml");
            back.push_back(open_file(folder.path() / "back.toml"));
        }
        return back;
    }

    void expect_all_to_survive(const std::vector<Level>& levels) const {
        const std::array trips{through_tiled(levels, "tmx"), through_tiled(levels, "tmj")};
        for (std::size_t index = 0; index < levels.size(); ++index) {
            SCOPED_TRACE(levels[index].name);
            const std::uint64_t hash = hash_of_battle(levels[index]);
            for (const std::vector<Level>& back : trips) {
                EXPECT_EQ(spelt_out(back[index]), spelt_out(levels[index]));
                EXPECT_EQ(hash_of_battle(back[index]), hash);
            }
        }
    }

    void expect_to_survive(const Level& level) const { expect_all_to_survive({level}); }
};

TEST_F(RoundTrip, EveryShippedLevelSurvivesTheRealTiled) {
    std::vector<Level> levels;
    const auto shipped = source_folder() / "levels";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shipped)) {
        if (entry.path().extension() == ".toml" && entry.path().parent_path() != shipped) {
            levels.push_back(open_file(entry.path()));
        }
    }
    EXPECT_GE(levels.size(), 36U);
    expect_all_to_survive(levels);
}

TEST_F(RoundTrip, SoDoesALevelWithEveryOddity) {
    expect_to_survive(level_from(R"(name = " <坦克> & \"1\"\n\t'2'\\ "
interests = [[1, 1], [1, 1]]
start = [{ at = [0, 4] }, { at = [2, 4], facing = 90 }]
look = { hour = "night", bush = "reeds" }
landmark = [{ kind = "road", at = [4, 2], to = [1, 1], facing = 90 }, { kind = "well", at = [0, 0] }]
map = '''
.*....g.x..
*P*._...o..
.*._d_..M..
...._......
...........
'''
player = { health = 4.0, gun = { base = "swarm", blast = { radius = 0.1 } }, mines = "none" }
missile = { guidance = "Pursuit", turn_rate = 123.456789 }
objective = { goal = "defend", at = [9, 3], base_health = 3 }
prop = [{ kind = "wreck", at = [1, 0] }, { kind = "crate", at = [0, 0] }]
pickup = { kind = "mortar", at = [8, 2] }
ally = [{ kind = "truck", at = [5, 4], marked = true, patrol = [[6, 4]] }, { kind = "mortar", at = [10, 0] }]
gate = [{ from = [1, 2], to = [0, 2], switches = [[5, 0]] }, { from = [3, 0], switches = [[5, 0], [2, 4]] }]
wave = [{}, { after = 1.5, enemies = { kind = "pod_laser", at = [0, 4], patrol = [[0, 4]] } }]
hint = [{ text = "12" }, { text = "" }, { text = "true", until = "kill" }]
[[enemy]]
kind = "gunner"
at = [7, 3]
radius = 0.9
launcher = { base = "enemy_missile" }
gun = {}
parts = [{ kind = "pod_cannon", right = -1 }]
[[enemy]]
kind = " Drone"
at = [4, 2]
facing = -90
parts = []
[[enemy]]
kind = "drone"
at = [4, 2]
)"));
}

TEST_F(RoundTrip, SoDoBeltsFansAndLinkedRelays) {
    expect_to_survive(level_from(level_file("P>x>v&@\n}.@.2<g", R"(name = "Works"
        prop = [
        { kind = "relay", at = [6, 0], link = [2, 1] }, { kind = "relay", at = [5, 0], link = [0, 0] }])")));
}

TEST_F(RoundTrip, SoDoesALevelWithEveryTrigger) {
    const Level level = level_from(level_of_every_trigger);
    expect_to_survive(level);
    const Level back = through_tiled({level}, "tmx").front();
    EXPECT_EQ(story_in(back), story_in(level));
    EXPECT_TRUE(std::ranges::is_permutation(back.names.tags, level.names.tags));
    EXPECT_TRUE(std::ranges::is_permutation(back.names.cues, level.names.cues));
    EXPECT_EQ(back.objective.text, level.objective.text);
    EXPECT_EQ(back.objective.marker, level.objective.marker);
    EXPECT_EQ(back.switches.at(0).at, level.switches.at(0).at);
}

TEST_F(RoundTrip, TextThatXmlCannotHoldIsRefusedAndNotMangled) {
    const Level level = level_from(level_file("Pg", R"(name = "a\u0001b")"));
    Diagnostics diagnostics;
    tiled::save_level(level, rules_as_shipped(), folder.path() / "a.tmx", source_folder() / "data",
                      diagnostics);
    EXPECT_TRUE(mentions(diagnostics.text(), "control character"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.tmx"));
    save(level, "a.tmj");
    EXPECT_EQ(open_file(folder.path() / "a.tmj").name, level.name);
}

TEST_F(TiledMap, TheStarterNamesPicturesThatExist) {
    const auto map = source_folder() / "data/tiled/starter.tmx";
    const std::string text = contents_of(map);
    const std::string opening = "source=\"";
    ASSERT_TRUE(mentions(text, opening));
    for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        const auto picture = map.parent_path() / text.substr(at, text.find('"', at) - at);
        EXPECT_TRUE(std::filesystem::exists(picture.lexically_normal())) << picture;
    }
}

TEST_F(TiledMap, TheStarterAndTheManualsMapPassTheirChecks) {
    EXPECT_EQ(problems(contents_of(source_folder() / "data/tiled/starter.tmx"), LevelCheck::winnable), "");
    const std::string page = contents_of(source_folder() / "docs/tiled.md");
    const std::size_t start = page.find("<map");
    EXPECT_EQ(problems(page.substr(start, page.find("```", start) - start), LevelCheck::winnable), "");
}

} // namespace
} // namespace ib::test
