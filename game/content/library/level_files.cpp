#include "content/library/level_files.hpp"

#include "base/core/encoding.hpp"
#include "base/core/names.hpp"
#include "base/core/text.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/pack_label.hpp"
#include "content/library/read_mod.hpp"
#include "content/tiled/tiled.hpp"

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

constexpr auto users_own_files = name_list("earned.toml", "progress.toml", "records.toml", "settings.toml",
                                           "splits.toml", "splits-undo.toml");

bool is_named_as_data(const fs::path& file) {
    return is_data_ending(file_ending(file)) &&
           (is_data_entry(file.filename().string()) ||
            is_data_entry(file.parent_path().filename().string()) ||
            lower_case(file.parent_path().filename().string()) == "data");
}

} // namespace

std::string text_of(const fs::path& file, const Folder& folder) {
    Diagnostics ignored;
    return folder.has(file) ? decode_text(folder.read_text(file, ignored).value_or("")).text : "";
}

bool has_key(std::string_view text, std::string_view key, std::string_view value_start) {
    return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
        const std::size_t equals = line.find('=');
        return equals != std::string_view::npos && trimmed(line.substr(0, equals)) == key &&
               trimmed(line.substr(equals + 1)).starts_with(value_start);
    });
}

bool looks_like_a_level(const fs::path& file, const Folder& folder) {
    if (file_ending(file) == ".json") {
        return text_of(file, folder).find("\"layers\"") != std::string::npos;
    }
    return tiled::is_tiled_map(file) || (tiled::format_of(file) && has_key(text_of(file, folder), "map"));
}

bool is_saved_by_the_game(const fs::path& file) {
    return is_among(file.filename().string(), users_own_files);
}

std::string why_not_a_level(const fs::path& file, const Folder& folder) {
    const std::string ending = file_ending(file);
    const auto is = [](const std::string& what, const std::string& cure) {
        return "this is " + what + ", not a level; " + cure;
    };
    const std::string with_its_mod = "to check it, give 'check' the folder of the mod that holds it";
    if (ending == ".svg") {
        return is("a sprite", with_its_mod + " in data/sprites/");
    }
    if (ending == ".wav" || ending == ".ogg") {
        return is("a recording", with_its_mod + " in data/sounds/ or data/music/");
    }
    if (ending == ".ibr") {
        return is("a replay", "give it to 'watch' or 'verify'");
    }
    if (ending == ".lss") {
        return is("a file of splits", "give it to 'splits'");
    }
    if (is_among(ending, name_list(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"))) {
        return is("a picture", "name a .toml file or a Tiled map");
    }
    if (is_among(ending, name_list(".tsx", ".tsj", ".tx", ".tj"))) {
        return is("one of Tiled's tilesets or templates", "name a map that uses it");
    }
    if (ending != ".toml" || looks_like_a_level(file, folder)) {
        return "";
    }
    if (is_saved_by_the_game(file)) {
        return is("a file that the game saves", "name one that has a 'map'");
    }
    if (is_pack_label(file, folder)) {
        return is("a pack's label", "to check it, give 'check' the folder that holds it");
    }
    if (is_campaign(file, folder)) {
        return is("a campaign's list", "name one of its levels, or give the list to 'play' or 'check'");
    }
    return is_named_as_data(file) ? is("a data file", with_its_mod + " in data/") : "";
}

} // namespace ib
