#include "content/tiled/load_level.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/tiled/format/read_map.hpp"
#include "content/tiled/import/lettering.hpp"
#include "content/tiled/import/level_text.hpp"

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
        Draft draft = draft_level(map, rules, files);
        // Whatever was left out for a mistake could be the cause of a flaw.
        check = files.ok() ? check : LevelCheck::runnable;
        const LevelText text(lettered(std::move(draft), rules, check, files));
        if (text.toml().size() > largest_text_file) {
            throw Refusal(map.spot, "the map is too large: the limit is 8 MB as a level file");
        }
        Diagnostics problems;
        auto level = parse_level(text.toml(), path.string(), rules, problems, check);
        for (const Diagnostic& problem : problems.all()) {
            files.report(problem.severity, text.origin_at(problem.place), problem.message);
        }
        if (!level && files.ok()) {
            throw Refusal(map.spot, "the map has too many problems to list; mend these first");
        }
        return files.ok() ? std::move(level) : std::nullopt;
    } catch (const Refusal& refusal) {
        files.error(refusal.spot, refusal.what());
        return std::nullopt;
    }
}

} // namespace ib::tiled
