#include "content/library/library.hpp"
#include "content/reading.hpp"

#include <map>

namespace ib::test {
namespace {

namespace fs = std::filesystem;

/// Holds files as an archive would: nothing of it is on disk.
struct MemoryFolder final : Folder {
    std::map<fs::path, std::string> files;

    std::vector<fs::path> list(const fs::path& path, Diagnostics& /*diagnostics*/) const override {
        std::vector<fs::path> found;
        for (const auto& [file, bytes] : files) {
            if (file.generic_string().starts_with((path / "").generic_string())) {
                found.push_back(file);
            }
        }
        return found;
    }
    bool has(const fs::path& file) const override { return files.contains(file.lexically_normal()); }
    bool admits(const fs::path& file, Diagnostics& diagnostics) const override {
        if (!has(file)) {
            diagnostics.error(file.string(), "not in the pack");
        }
        return has(file);
    }
    std::optional<std::string> read(const fs::path& file, Diagnostics& diagnostics,
                                    std::size_t /*most_bytes*/) const override {
        return admits(file, diagnostics) ? std::optional(files.at(file.lexically_normal())) : std::nullopt;
    }
};

const std::map<std::string, std::string> wasp_mod{
    {"data/enemies.toml", "[wasp]\nbase = 'drone'\nletter = 'z'\nhealth = 7"},
    {"data/sounds/buzz.wav", "RIFF"},
    {"levels/campaign.toml", "[[world]]\nname = 'Hive'\nlevels = ['nest.toml', 'maps/comb.tmx']"},
    {"levels/nest.toml", "map = 'P..z'"},
    {"levels/maps/comb.tmx", R"(<map width="3" height="1" tilewidth="10" tileheight="10">
        <tileset firstgid="1" source="../../hive.tsx"/><layer><data encoding="csv">0,1,0</data></layer>
        <objectgroup><object type="player" x="5" y="5"/><object template="wasp.tx" x="25" y="5"/></objectgroup></map>)"},
    {"levels/maps/wasp.tx", R"(<template><object type="wasp"/></template>)"},
    {"hive.tsx", R"(<tileset><tile id="0" type="brick"/></tileset>)"}};

struct Libraries : testing::Test {
    ScratchFolder scratch;
    Library library{.user_folder = scratch.path(),
                    .data = source_folder() / "data",
                    .own_campaign = source_folder() / "levels/campaign.toml"};
    fs::path mod = scratch.path() / "mods/wasps";
    Diagnostics problems;

    void unpack_the_mod() const {
        for (const auto& [name, bytes] : wasp_mod) {
            scratch.write(mod / name, bytes);
        }
    }

    void keep_the_mod_in_memory() {
        create_directories(mod);
        auto pack = std::make_shared<MemoryFolder>();
        for (const auto& [name, bytes] : wasp_mod) {
            pack->files[mod / name] = bytes;
        }
        library.open_mod = [pack](auto&&...) { return pack; };
    }
};

TEST_F(Libraries, AModNeedNotBeAFolderOnDisk) {
    keep_the_mod_in_memory();
    const std::vector<CustomEntry> entries = library.list_custom();
    ASSERT_EQ(entries.size(), 2);
    EXPECT_EQ(entries[1].kind, CustomEntry::Kind::mod);

    const auto campaign = library.campaign(entries[0].file, problems);
    ASSERT_TRUE(campaign) << problems.text();
    EXPECT_EQ(campaign->mod->read_recording(campaign->mod->recordings.at(0), problems), "RIFF");
    const auto nest = library.level(*campaign, 0, problems);
    const auto comb = library.level(*campaign, 1, problems);
    ASSERT_TRUE(nest && comb) << problems.text();
    EXPECT_EQ(nest->level->enemies.at(0).kind->health, 7);
    EXPECT_EQ(comb->level->enemies.at(0).kind->name, "wasp");
    EXPECT_EQ((comb->level->terrain[{1, 0}]), terrain_id(*comb->rules, "brick"));
    EXPECT_EQ(comb->id, "custom/mods/wasps/levels/maps/comb.tmx");
}

TEST_F(Libraries, ALevelHasTheSameNamesAloneAndInItsCampaign) {
    unpack_the_mod();
    const LoadedLevel alone = library.level(mod / "levels/nest.toml", problems).value();
    const LoadedCampaign campaign = library.campaign(mod / "levels/campaign.toml", problems).value();
    EXPECT_EQ(alone.id, "custom/mods/wasps/levels/nest.toml");
    EXPECT_TRUE(alone.record.starts_with(alone.id + '@'));
    EXPECT_EQ(library.level(campaign, 0, problems).value().record, alone.record);

    scratch.write(mod / "data/player.toml", "player.health = 9");
    EXPECT_NE(library.level(mod / "levels/nest.toml", problems).value().record, alone.record);
}

TEST_F(Libraries, TheGamesOwnLevelIsCustomOnlyWithAMod) {
    unpack_the_mod();
    const CampaignLevel first = library.campaign({}, problems).value().campaign.levels.at(0);
    const LoadedLevel own = library.level(first.file, problems).value();
    EXPECT_FALSE(own.is_custom());
    EXPECT_EQ(std::tie(own.id, own.record), std::tie(first.id, first.record));

    const LoadedLevel modded = library.level(library.campaign(mod, problems).value(), 0, problems).value();
    EXPECT_EQ(modded.id, "custom/with/wasps/" + first.id);
    EXPECT_NE(find_named(modded.rules->enemies, "wasp"), nullptr);
}

TEST_F(Libraries, ALevelElsewhereIsKnownByItsFilesName) {
    EXPECT_EQ(library.level(scratch.write("desk/a.toml", "map = 'P..d'"), problems).value().id,
              "custom/a.toml");
}

TEST_F(Libraries, ALevelThatComesAsTextIsNamedAsItsFileWouldBe) {
    const LoadedLevel filed = library.level(scratch.write("desk/a", "map = 'P..d'"), problems).value();
    const auto carried =
        library.level({"x.toml", "map = 'P..d'"}, scratch.path() / "raced/a", filed, problems);
    EXPECT_EQ(carried.value().record, filed.record);
}

TEST_F(Libraries, AllThatALevelIsMadeFromIsWatched) {
    unpack_the_mod();
    const fs::path map = mod / "levels/maps/comb.tmx";
    const fs::path list = mod / "levels/campaign.toml";
    EXPECT_EQ(library.paths_to_watch(map, list),
              (std::vector{map, library.data, mod / "data", list, mod / "levels/maps/wasp.tx"}));
    const fs::path own = source_folder() / "levels/a.toml";
    EXPECT_EQ(library.paths_to_watch(own, mod), (std::vector{own, library.data, mod / "data"}));
}

} // namespace
} // namespace ib::test
