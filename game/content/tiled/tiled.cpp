#include "content/tiled/tiled.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/tiled/export/draw_map.hpp"
#include "content/tiled/export/write_map.hpp"
#include "content/tiled/format/read_map.hpp"
#include "content/tiled/import/level_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ib::tiled {

std::optional<LevelFormat> format_of(const std::filesystem::path& path) {
    const std::string ending = lower_case(path.extension().string());
    if (ending == ".tmj" || ending == ".json") {
        return LevelFormat::tmj;
    }
    if (ending == ".tmx") {
        return LevelFormat::tmx;
    }
    return ending == ".toml" ? std::optional(LevelFormat::toml) : std::nullopt;
}

// The map becomes TOML, which the one level reader checks. Its complaints are then traced back.
std::optional<Level> parse_tiled_level(std::string_view bytes, const std::filesystem::path& path,
                                       const Rules& rules, Diagnostics& diagnostics, LevelCheck check,
                                       const FileReader& read) {
    MapFiles files(read, diagnostics);
    try {
        const Map map = read_map(files, files.add(path, bytes));
        ImportedLevel imported = import_level(map, rules, files);
        // Whatever was left out for a mistake could be the cause of a flaw.
        check = files.ok() ? check : LevelCheck::runnable;
        const LevelText text(std::move(imported), rules, check, files);
        if (text.toml().size() > largest_text_file) {
            throw Refusal(map.where, "the map is too large: the limit is 8 MB as a level file");
        }
        Diagnostics problems;
        auto level = parse_level(text.toml(), path.string(), rules, problems, check);
        for (const Diagnostic& problem : problems.all()) {
            files.report(problem.severity, text.origin_at(problem.place), problem.message);
        }
        if (!level && files.ok()) {
            throw Refusal(map.where, "the map has too many problems to list; mend these first");
        }
        return files.ok() ? std::move(level) : std::nullopt;
    } catch (const Refusal& refusal) {
        files.error(refusal.where, refusal.what());
        return std::nullopt;
    }
}

bool save_level(const Level& level, const Rules& rules, const std::filesystem::path& path,
                const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                const Portraitist& portray) {
    if (!is_tiled_map(path)) {
        return write_file(path, decode_text(level.source.bytes).text, diagnostics);
    }
    const FileReader from_disk = [](const auto& file, auto& problems) { return read_file(file, problems); };
    MapFiles files(from_disk, diagnostics);
    try {
        const FileOffset start = files.add(path, "");
        const bool is_xml = format_of(path) == LevelFormat::tmx;
        const std::string folder = is_xml ? "" : as_utf8(path.stem().string()) + "-tiles";
        const DrawnMap drawn =
            draw_map(level, rules, data_folder / "tiled/ironbearing.tsx", folder, portray, files);
        const std::string text = is_xml ? write_tmx(drawn) : write_tmj(drawn.map);
        // A level can be within its own limits and beyond a map's.
        Diagnostics problems;
        if (text.size() > largest_text_file) {
            throw Refusal(start, "this level is too large for a Tiled map: the limit is 8 MB");
        }
        if (!parse_tiled_level(text, path, rules, problems, LevelCheck::runnable, from_disk)) {
            throw Refusal(start, "this level does not fit in a Tiled map: " + problems.all().back().message);
        }
        const auto write_picture = [&](const auto& picture) {
            return write_file(path.parent_path() / picture.first, picture.second, diagnostics);
        };
        return (is_xml || std::ranges::all_of(drawn.pictures, write_picture)) &&
               write_file(path, text, diagnostics);
    } catch (const Refusal& refusal) {
        files.error(refusal.where, refusal.what());
        return false;
    }
}

} // namespace ib::tiled
