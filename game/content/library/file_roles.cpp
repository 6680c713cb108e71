#include "content/library/file_roles.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/library/level_files.hpp"
#include "content/library/read_mod.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

constexpr auto archive_endings =
    name_list(".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2", ".zst");
constexpr auto notes = name_list("readme", "license", "licence", "copying", "credits", "changelog", "authors",
                                 "thumbs", "desktop");
constexpr auto note_and_backup_endings = name_list(".md", ".pdf", ".html", ".url", ".bak", ".tmp");
/// Input scripts, replays, splits, pictures, and what Tiled keeps beside a map.
constexpr auto endings_beside_levels =
    name_list(".txt", ".ibr", ".lss", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg", ".tsx",
              ".tsj", ".tx", ".tj", ".world", ".tiled-project", ".tiled-session");

/// The name that the file would have in a mod's `data/`. Empty if it is no such file.
std::string name_as_data(const fs::path& file, const Whereabouts& where, const Folder& folder) {
    const std::string ending = file_ending(file);
    if (!is_data_ending(ending)) {
        return "";
    }
    fs::path name;
    bool among_levels = where.data.empty();
    for (const fs::path& part : file.lexically_relative(where.home)) {
        among_levels = among_levels || lower_case(part.string()) == "levels";
        if (!name.empty() || is_data_entry(part.string())) {
            name /= part;
        }
    }
    if (ending == ".toml") {
        const bool is_data =
            !name.empty() && !has_key(text_of(file, folder), "map") && !is_campaign(file, folder);
        return is_data ? name.generic_string() : "";
    }
    if (!name.empty()) {
        return name.generic_string();
    }
    if (ending == ".svg") {
        return among_levels ? "" : "sprites/FOLDER/" + file.filename().string();
    }
    return "sounds/" + file.filename().string();
}

} // namespace

bool is_campaign(const fs::path& file, const Folder& folder) {
    if (tiled::format_of(file) != tiled::LevelFormat::toml) {
        return false;
    }
    const std::string text = text_of(file, folder);
    if (has_key(text, "map")) {
        return false;
    }
    bool found = lower_case(file.filename().string()) == "campaign.toml" ||
                 text.find("[[world]]") != std::string::npos ||
                 text.find("[[worlds]]") != std::string::npos ||
                 (has_key(text, "levels", "[") && !is_saved_by_the_game(file));
    // Searching is far quicker than parsing.
    if (Diagnostics ignored; !found && lower_case(text).find("levels") != std::string::npos) {
        parse_data(text, "", formats::campaign, ignored, [&](DataTable& top) {
            const DataValue* world = top.take("world");
            found = !top.has("map") && world != nullptr && world->type != DataValue::Type::text;
        });
    }
    return found;
}

bool is_json_map_part(const fs::path& file, const Folder& folder) {
    const std::string text = file_ending(file) == ".json" ? text_of(file, folder) : "";
    const auto says = [&](const char* word) { return text.find(string_literal(word)) != std::string::npos; };
    return !says("layers") && (says("tileset") || says("tilecount") || says("template"));
}

bool is_archive(const fs::path& file) {
    return is_among(file_ending(file), archive_endings);
}

bool Whereabouts::is_data(const fs::path& file) const {
    return !data.empty() && file.generic_string().starts_with(data.generic_string() + '/');
}

std::string why_unused(const fs::path& file, const Whereabouts& where, const Folder& folder) {
    const std::string ending = file_ending(file);
    const bool in_data = where.is_data(file);
    if ((in_data && is_data_ending(ending)) || is_among(ending, note_and_backup_endings) ||
        is_among(lower_case(file.stem().string()), notes)) {
        return "";
    }
    if (is_archive(file)) {
        return "the game cannot look into this archive; unpack it into mods/, or put a plain .zip there";
    }
    // Windows hides the ending that Notepad adds.
    if (const fs::path meant = file.stem(); is_data_ending(file_ending(meant)) || tiled::format_of(meant)) {
        if (!is_data_ending(ending) && !tiled::format_of(file) && ending != ".png" && ending != ".ibr") {
            return fmt::format("this is not read, because its name ends in {}; rename it to '{}'",
                               in_quotes(file.extension().string()), meant.string());
        }
    }
    if (in_data) {
        return tiled::format_of(file) ? "this is not read here; a map belongs in the mod's levels/"
                                      : "this is not read: a mod's data/ takes only .toml files, .svg in "
                                        "sprites/, and .ogg or .wav in sounds/ and music/";
    }
    if (const std::string name = name_as_data(file, where, folder); !name.empty()) {
        const fs::path data =
            where.data.empty() ? "mods/NAME/data" : where.data.lexically_relative(where.home.parent_path());
        return fmt::format("this is not read here; it belongs at '{}/{}'", data.generic_string(), name);
    }
    if (tiled::format_of(file)) {
        return "";
    }
    if (ending == ".txt" && has_key(text_of(file, folder), "map")) {
        return "this level is not read, because of its name; end that with .toml";
    }
    return is_among(ending, endings_beside_levels)
               ? ""
               : "this is not read: a level's name ends in .toml, .tmx, .tmj or .json, and a mod is a folder "
                 "or a .zip in mods/";
}

} // namespace ib
