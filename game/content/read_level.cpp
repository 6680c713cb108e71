#include "content/read_level.hpp"

#include "content/data_file.hpp"
#include "content/reading/level_reader.hpp"
#include "core/files.hpp"

namespace ib {

std::optional<Level> read_level(const std::filesystem::path& path, const Rules& rules,
                                Diagnostics& diagnostics) {
    const auto bytes = read_file(path, diagnostics);
    return bytes ? parse_level(*bytes, path.string(), rules, diagnostics) : std::nullopt;
}

std::optional<Level> parse_level(std::string_view text, std::string file_name, const Rules& rules,
                                 Diagnostics& diagnostics) {
    std::optional<Level> level;
    const ReadResult result = parse_data(text, std::move(file_name), diagnostics,
                                         [&](DataTable& file) { level = LevelReader(file, rules).read(); });
    return result == ReadResult::good ? std::move(level) : std::nullopt;
}

} // namespace ib
