#include "content/library/idle_sprites.hpp"

#include "base/core/folders.hpp"
#include "base/core/names.hpp"
#include "base/core/text.hpp"
#include "content/library/level_files.hpp"
#include "content/tiled/tiled.hpp"

#include <algorithm>
#include <cctype>
#include <map>

namespace ib {
namespace {

namespace fs = std::filesystem;

/// Such as "sprites/tanks/gunner_hull.svg".
std::string sprite_key(const fs::path& file, const fs::path& data) {
    return lower_case(file.lexically_relative(data).generic_string());
}

/// What a file would have to say for this sprite to be drawn.
std::string name_that_draws(const std::string& key) {
    std::string stem = fs::path(key).stem().string();
    if (!key.starts_with("sprites/tanks/")) {
        return stem;
    }
    return stem.ends_with("_hull") || stem.ends_with("_turret") ? stem.substr(0, stem.rfind('_'))
                                                                : "tanks/" + stem;
}

bool has_word(std::string_view text, std::string_view word) {
    const auto is_in_a_word = [&](std::size_t at) {
        return at < text.size() &&
               (text[at] == '_' || std::isalnum(static_cast<unsigned char>(text[at])) != 0);
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if ((at == 0 || !is_in_a_word(at - 1)) && !is_in_a_word(at + word.size())) {
            return true;
        }
    }
    return false;
}

/// By their keys.
using Sprites = std::map<std::string, fs::path>;

/// By searching, since a level may name a sprite too, and a file with a mistake still counts.
void forget_those_named(Sprites& sprites, const std::vector<fs::path>& files, const Folder& folder) {
    for (const fs::path& file : files) {
        if (!sprites.empty() && (tiled::format_of(file) ||
                                 is_among(file_ending(file), name_list(".tsx", ".tsj", ".tx", ".tj")))) {
            const std::string text = lower_case(text_of(file, folder));
            std::erase_if(sprites,
                          [&](const auto& sprite) { return has_word(text, name_that_draws(sprite.first)); });
        }
    }
}

} // namespace

std::vector<CustomEntry> idle_sprites(const Library& library, const std::vector<fs::path>& files,
                                      const Whereabouts& where, const Folder& folder) {
    Sprites sprites;
    for (const fs::path& file : files) {
        if (file_ending(file) == ".svg" && where.is_data(file) &&
            sprite_key(file, where.data).starts_with("sprites/")) {
            sprites[sprite_key(file, where.data)] = file;
        }
    }
    if (sprites.empty()) {
        return {};
    }
    std::vector<std::string> own;
    for (const fs::path& file : files_under(library.data / "sprites")) {
        own.push_back(sprite_key(file, library.data));
        sprites.erase(own.back());
    }
    forget_those_named(sprites, files, folder);
    forget_those_named(sprites, entries_in(library.data), DiskFolder());

    const std::vector<std::string_view> known(own.begin(), own.end());
    std::vector<CustomEntry> entries;
    for (const auto& [key, file] : sprites) {
        const std::string_view meant = likeliest_meaning(key, known);
        entries.push_back({CustomEntry::Kind::unused, file, where.home,
                           "this sprite is never drawn, because nothing has its name; " +
                               (meant.empty() ? "name it after a kind, or after one of the game's sprites"
                                              : "did you mean " + in_quotes(meant) + '?')});
    }
    return entries;
}

} // namespace ib
