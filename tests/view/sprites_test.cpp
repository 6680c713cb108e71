#include "client/platform/graphics/svg/plain_svg.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "view/studio.hpp"

#include <gtest/gtest.h>

#include <fstream>

namespace ib::test {
namespace {

using platform::Finish;

std::string contents_of(const std::filesystem::path& path) {
    std::string text;
    std::ifstream file(path);
    std::getline(file, text, '\0');
    return text;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / folder)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    return files;
}

platform::Image pixels_of(const platform::Sprite& sprite) {
    const platform::Box box = box_round(sprite.source);
    platform::Image image(box.width(), box.height());
    image.paste(sprite.texture->image(), -box.left, -box.top);
    return image;
}

TEST(Sprites, EveryOneRasterisesAndIsNotBlank) {
    const auto files = files_in("data/sprites", ".svg");
    ASSERT_GT(files.size(), 100U);
    for (std::filesystem::path file : files) {
        const std::string name =
            file.replace_extension().lexically_relative(source_folder() / "data/sprites").string();
        const platform::Sprite sprite = shipped_sprites().sprite(name, 40);
        ASSERT_TRUE(sprite) << name;
        const platform::Image image = pixels_of(sprite);
        EXPECT_GE(std::ranges::count_if(image.pixels(), [](platform::Colour pixel) { return pixel.a > 16; }),
                  8)
            << name;
    }
}

TEST(Sprites, NoneUsesWhatTheReaderIgnores) {
    for (const std::filesystem::path& file : files_in("data/sprites", ".svg")) {
        for (const platform::PlainSvg::Loss& loss : platform::plain_svg(contents_of(file)).losses) {
            ADD_FAILURE() << file << ": " << loss.message;
        }
    }
}

TEST(Sprites, EveryOneThatTheViewNamesExists) {
    int named = 0;
    for (const std::filesystem::path& file : files_in("game/client/view", ".cpp")) {
        const std::string code = contents_of(file);
        for (const char* const folder :
             {"\"effects/", "\"terrain/", "\"marks/", "\"shots/", "\"props/", "\"pickups/"}) {
            for (std::size_t at = code.find(folder); at != std::string::npos;
                 at = code.find(folder, at + 1)) {
                const std::string name = code.substr(at + 1, code.find('"', at + 1) - at - 1);
                EXPECT_TRUE(name.ends_with('/') || shipped_sprites().has(name)) << name << " in " << file;
                ++named;
            }
        }
    }
    EXPECT_GT(named, 40);
    std::vector<view::WorldLook> looks = shipped_looks().worlds;
    for (const auto& [choice, changes] : shipped_looks().variations) {
        looks.push_back(shipped_looks().of({.dressing = {{choice}}}));
    }
    for (const view::WorldLook& look : looks) {
        for (const auto& names : {std::vector{look.bush}, look.litter, look.flotsam}) {
            for (const std::string& name : names) {
                EXPECT_TRUE(shipped_sprites().has(name)) << name;
            }
        }
    }
    for (const auto& [kind, landmark] : shipped_looks().landmarks) {
        EXPECT_TRUE(shipped_sprites().has(landmark.sprite)) << kind;
    }
}

TEST(Sprites, EveryEnemyHasItsOwn) {
    for (const TankKind& kind : shipped_rules().enemies) {
        EXPECT_TRUE(shipped_sprites().has("tanks/" + kind.sprite + "_hull")) << kind.name;
    }
}

TEST(Sprites, TreadsRoll) {
    const auto hull = [](Finish finish) {
        return pixels_of(shipped_sprites().sprite("tanks/player_hull", 64, finish));
    };
    EXPECT_GT(differences(hull(Finish::plain), hull(Finish::rolled_on)), 20);
    EXPECT_GT(differences(hull(Finish::rolled_on), hull(Finish::rolled_back)), 20);
}

TEST(Sprites, TheirSizeIsReadFromFilesAsEditorsSaveThem) {
    for (const char* const svg :
         {R"(<svg viewBox="-48 -16 96 32"/>)", "<svg viewBox = '0,0,96,32'></svg>",
          R"(<svg viewBox="-48-16 96px 32px"/>)",
          "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!-- viewBox 1 2 3 4 -->\r\n<svg viewBox='0 0\r\n9.6e1 32'/>",
          R"(<svg viewBox="0 0 96 32"><g><title>R & D</title></svg>)"}) {
        EXPECT_EQ(platform::plain_svg(svg).size, (Vec2{96, 32})) << svg;
    }
    for (const char* const svg :
         {"", "<svg/>", R"(<svg viewBox="0 0 96" x="32"/>)", R"(<svg viewBox="- . 9 9"/>)"}) {
        EXPECT_EQ(platform::plain_svg(svg).size, Vec2{}) << svg;
    }
}

TEST(Sprites, AMissingOrBrokenFileGivesNothing) {
    const ScratchFolder folder;
    folder.write("empty.svg", "");
    folder.write("cut.svg", R"(<svg viewBox="0 0)");
    platform::Atlas atlas(folder.path());
    for (const char* const name : {"absent", "empty", "cut"}) {
        EXPECT_FALSE(atlas.sprite(name, 40)) << name;
    }
}

} // namespace
} // namespace ib::test
