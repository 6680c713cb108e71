#include "content/read_level.hpp"

#include "content/data_file.hpp"
#include "content/flaws.hpp"
#include "content/reading/level_reader.hpp"
#include "core/files.hpp"

namespace ib {

std::optional<Level> read_level(const std::filesystem::path& path, const Rules& rules,
                                Diagnostics& diagnostics, Scrutiny scrutiny) {
    const auto bytes = read_file(path, diagnostics);
    return bytes ? parse_level(*bytes, path.string(), rules, diagnostics, scrutiny) : std::nullopt;
}

std::optional<Level> parse_level(std::string_view text, std::string file_name, const Rules& rules,
                                 Diagnostics& diagnostics, Scrutiny scrutiny) {
    std::optional<Level> level;
    const ReadResult result = parse_data(text, file_name, diagnostics, [&](DataTable& file) {
        LevelReader reader(file, rules);
        level = reader.read();
        level->source = {std::move(file_name), std::string(text)};
        // A misspelt key can be the cause of a flaw, so the form must be right first.
        file.report_unknown_keys();
        file.skip_the_rest();
        if (scrutiny == Scrutiny::winnable && file.source().ok()) {
            for (Flaw& flaw : find_flaws(*level, rules)) {
                const Place place = flaw.at ? reader.place_of(*flaw.at) : file.place_of("map");
                file.source().report(flaw.severity, place, std::move(flaw.message));
            }
        }
    });
    return result == ReadResult::good ? std::move(level) : std::nullopt;
}

} // namespace ib
