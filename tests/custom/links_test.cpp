#include "base/core/base64.hpp"
#include "base/core/random.hpp"
#include "client/screens/title/title_screen.hpp"
#include "content/library/level_link.hpp"
#include "custom/maker.hpp"
#include "support/texts.hpp"

#include <zlib.h>

namespace ib::test {
namespace {

using Found = std::variant<std::string, LinkFault>;

std::string noise_of(std::size_t size) {
    Random random(1);
    std::string bytes(size, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.next()); });
    return bytes;
}

TEST(Link, GivesBackEveryByteAndNeedsNoEscapes) {
    for (std::size_t size = 0; size < 40; ++size) {
        const std::string link = link_to(noise_of(size)).value();
        EXPECT_EQ(link.find_first_not_of(base64_url_digits, link_mark.size()), std::string::npos);
        EXPECT_EQ(level_in_link(link), Found(noise_of(size)));
    }
}

TEST(Link, ThatHasBeenSharedOpensForEver) {
    EXPECT_EQ(level_in_link("#level=eNrLTSxQsFVQD9DTS1EHABZGAxo"), Found("map = 'P..d'"));
}

TEST(Link, SurvivesAMessage) {
    std::string link = link_to(one_drone).value();
    EXPECT_EQ(level_in_link("Try this (https://a.example/game/" + link + "). Fun!"),
              Found(std::string(one_drone)));
    EXPECT_EQ(level_in_link(link.insert(30, "\r\n") + "\nRegards"), Found(std::string(one_drone)));
    EXPECT_EQ(level_in_link("https://a.example/game/"), Found(LinkFault::missing));
}

TEST(Link, ThatIsCutShortOrChangedIsKnownToBe) {
    const std::string link = link_to(one_drone).value();
    for (std::size_t at = link_mark.size(); at + 1 < link.size(); ++at) {
        std::string changed = link;
        changed[at] = changed[at] == 'A' ? 'g' : 'A';
        EXPECT_EQ(level_in_link(link.substr(0, at)), Found(LinkFault::damaged)) << at;
        const Found found = level_in_link(changed);
        EXPECT_TRUE(found == Found(LinkFault::damaged) || found == level_in_link(link)) << at;
    }
}

TEST(Link, HasLimitsBothWays) {
    const std::string largest(largest_linked_level, ' ');
    EXPECT_TRUE(level_in_link(link_to(largest).value()) == Found(largest));
    EXPECT_FALSE(link_to(largest + ' '));
    EXPECT_FALSE(link_to(noise_of(longest_link)));
    EXPECT_EQ(level_in_link("#level=" + std::string(longest_link + 1, 'A')), Found(LinkFault::too_large));

    const std::vector<Bytef> swollen(20 * megabyte);
    std::string packed(longest_link / 2, '\0');
    uLongf size = packed.size();
    ASSERT_EQ(compress(reinterpret_cast<Bytef*>(packed.data()), &size, swollen.data(), swollen.size()), Z_OK);
    EXPECT_EQ(level_in_link("#level=" + to_base64(packed.substr(0, size), base64_url_digits)),
              Found(LinkFault::too_large));
}

struct Linked : Maker {
    void follow(const std::string& link) {
        send({.kind = platform::InputEvent::Kind::linked, .text = link});
        frame();
    }
};

TEST_F(Linked, ALevelPlaysAtOnceAndIsKeptOnceWithoutReplacingAnother) {
    folder.write("user/levels/Duel.toml", "Mine");
    for (int time = 0; time < 2; ++time) {
        follow(link_to(level_named("../Duel")).value());
        ASSERT_NE(on<client::LevelScreen>(), nullptr);
    }
    win();
    EXPECT_EQ(contents_of(path("user/levels/Duel.toml")), "Mine");
    EXPECT_EQ(contents_of(path("user/levels/Duel 2.toml")), level_named("../Duel"));
    EXPECT_EQ(files_under(path("user/levels")).size(), 2);
}

TEST_F(Linked, ABadOneSaysWhyAndKeepsNothing) {
    const std::map<std::string, std::string> answers{
        {"hello", "not a level's link"},
        {link_to(one_drone)->substr(0, 30), "damaged or cut short"},
        {"#level=" + std::string(longest_link + 1, 'A'), "too large"},
        {link_to("name = 'x'\nmap = 3").value(), "mistake at line"}};
    for (const auto& [link, answer] : answers) {
        follow(link);
        EXPECT_TRUE(shows(answer)) << answer;
        EXPECT_NE(on<client::TitleScreen>(), nullptr);
        frame(8);
    }
    EXPECT_TRUE(files_under(path("user/levels")).empty());
}

} // namespace
} // namespace ib::test
