#include "support/folders.hpp"
#include "support/texts.hpp"

#include <cctype>

namespace ib {
namespace {

std::string small_letters_and_digits(std::string_view text) {
    std::string kept;
    for (const unsigned char letter : text) {
        if (std::isalnum(letter) != 0) {
            kept += static_cast<char>(std::tolower(letter));
        }
    }
    return kept;
}

TEST(Packages, AllThatEveryOneCarriesIsCredited) {
    const std::string credits =
        small_letters_and_digits(test::contents_of(test::source_folder() / "data/credits.toml"));
    std::ifstream lines(test::source_folder() / "game/system/libraries/pinned/list.cmake");
    int pinned = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("pin(")) {
            const std::string name = line.substr(4, line.find(' ') - 4);
            EXPECT_TRUE(test::mentions(credits, small_letters_and_digits(name))) << name;
            ++pinned;
        }
    }
    EXPECT_GT(pinned, 15);
}

TEST(Packages, TheirReadMesGiveTheLockKeyThatThePromptsDo) {
    for (const char* system : {"linux", "windows"}) {
        const std::filesystem::path file = test::source_folder() / "game/system" / system / "README.txt";
        EXPECT_TRUE(test::mentions(test::contents_of(file), "Lock      Q")) << system;
    }
}

} // namespace
} // namespace ib
