#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib {
namespace {

TEST(Portability, OnlyOneFolderKnowsWhichSystemItIs) {
    const std::filesystem::path game = test::source_folder() / "game";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(game)) {
        if (!entry.is_regular_file() || *entry.path().lexically_relative(game).begin() == "system") {
            continue;
        }
        const std::string text = test::contents_of(entry.path());
        for (const char* sign :
             {"\n#if", "<unistd.h>", "<fcntl.h>", "<sys/", "<netinet/", "<arpa/", "<poll.h>", "<dirent.h>",
              "<pthread.h>", "<signal.h>", "<spawn.h>", "\"/proc/", "\"/dev/", "\"/tmp", "<fontconfig/",
              "<windows.h>", "<emscripten"}) {
            EXPECT_EQ(text.find(sign), std::string::npos) << entry.path() << " has " << sign;
        }
    }
}

} // namespace
} // namespace ib
