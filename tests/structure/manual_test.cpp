#include "support/folders.hpp"
#include "support/texts.hpp"

#include <set>

namespace ib {
namespace {

/// What every package has of the manual.
std::set<std::filesystem::path> packaged_manual() {
    const std::set<std::filesystem::path> endings{".md", ".png", ".gif"};
    std::set files{(test::source_folder() / "README.md").lexically_normal()};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_folder() / "docs")) {
        if (endings.contains(entry.path().extension())) {
            files.insert(entry.path().lexically_normal());
        }
    }
    return files;
}

TEST(PackagedManual, LinksOnlyToItselfAndTheWeb) {
    const std::set<std::filesystem::path> files = packaged_manual();
    int links = 0;
    for (const std::filesystem::path& page : files) {
        const std::string text = page.extension() == ".md" ? test::contents_of(page) : "";
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at)) {
            at += 2;
            const std::string target = text.substr(at, text.find_first_of("#)", at) - at);
            if (!target.empty() && !target.starts_with("https://")) {
                EXPECT_TRUE(files.contains((page.parent_path() / target).lexically_normal()))
                    << page << " links to " << target << ", which a package lacks";
                ++links;
            }
        }
    }
    EXPECT_GT(links, 100);
}

} // namespace
} // namespace ib
