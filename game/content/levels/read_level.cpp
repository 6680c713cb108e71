#include "content/levels/read_level.hpp"

#include "base/core/files.hpp"
#include "content/formats/data_file.hpp"
#include "content/levels/flaws.hpp"
#include "content/levels/level_reader.hpp"

namespace ib {
namespace {

void report_flaws(const Level& level, const Rules& rules, const LevelReader& reader, DataTable& file) {
    const bool well_formed = file.source().ok();
    for (Flaw& flaw : find_flaws(level, rules)) {
        // A level may have nothing to destroy only because its enemy is misspelt.
        if (flaw.at || well_formed) {
            const Place place = flaw.at ? reader.place_of(*flaw.at) : file.place_of("map");
            file.source().report(flaw.severity, place, std::move(flaw.message));
        }
    }
}

} // namespace

std::optional<Level> read_level(const std::filesystem::path& path, const Rules& rules,
                                Diagnostics& diagnostics, LevelCheck check) {
    const auto bytes = read_file(path, diagnostics);
    return bytes ? parse_level(*bytes, path.string(), rules, diagnostics, check) : std::nullopt;
}

std::optional<Level> parse_level(std::string_view text, std::string file_name, const Rules& rules,
                                 Diagnostics& diagnostics, LevelCheck check) {
    std::optional<Level> level;
    const ReadResult result = parse_data(text, file_name, diagnostics, [&](DataTable& file) {
        LevelReader reader(file, rules);
        level = reader.read();
        level->source = {std::move(file_name), std::string(text)};
        file.report_unknown_keys();
        file.skip_the_rest();
        if (check == LevelCheck::winnable && reader.can_be_inspected() && !file.source().hopeless()) {
            report_flaws(*level, rules, reader, file);
        }
    });
    return result == ReadResult::good ? std::move(level) : std::nullopt;
}

} // namespace ib
