#include "support/folders.hpp"
#include "support/texts.hpp"

#include <set>

namespace ib {
namespace {

constexpr std::string_view phrase_key_letters = "abcdefghijklmnopqrstuvwxyz0123456789_.";

/// Each "table.key" of en.toml, and each "table".
std::set<std::string> english_phrase_keys() {
    std::ifstream lines(test::source_folder() / "data/text/en.toml");
    std::set<std::string> keys;
    std::string table;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('[')) {
            table = line.substr(1, line.find(']') - 1);
            keys.insert(table);
        } else {
            keys.insert(table + '.' + line.substr(0, line.find_first_not_of(phrase_key_letters)));
        }
    }
    return keys;
}

/// Each string such as "map.new", but for files' names and the beginnings of keys that are made up.
std::vector<std::string> dotted_strings_in(const std::string& source) {
    std::vector<std::string> found;
    for (auto open = source.find('"'); open != std::string::npos; open = source.find('"', open + 1)) {
        const auto end = source.find_first_not_of(phrase_key_letters, open + 1);
        const std::string text = source.substr(open + 1, end - open - 1);
        if (end != std::string::npos && source[end] == '"' && text.find('.') != std::string::npos &&
            !text.ends_with('.') && !text.ends_with('_') && !text.ends_with(".toml")) {
            found.push_back(text);
        }
    }
    return found;
}

// The tests of screens notice a missing phrase only on a page that they happen to show.
TEST(Phrases, EveryKeyThatTheSourceSpellsOutIsInEnglish) {
    const std::set<std::string> keys = english_phrase_keys();
    int checked = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::source_folder() / "game/client")) {
        const std::string source = entry.is_regular_file() ? test::contents_of(entry.path()) : "";
        for (const std::string& key : dotted_strings_in(source)) {
            if (keys.contains(key.substr(0, key.find('.'))) || test::mentions(source, "words(\"" + key)) {
                EXPECT_TRUE(keys.contains(key)) << entry.path() << " asks for " << key;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 300);
}

} // namespace
} // namespace ib
