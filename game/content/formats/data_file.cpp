#include "content/formats/data_file.hpp"

#include "base/core/files.hpp"
#include "content/formats/parse_toml.hpp"

#include <fmt/core.h>

#include <limits>

namespace ib {

bool read_data_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                    const DataTable::Reader& read) {
    const auto bytes = read_file(path, diagnostics);
    return bytes && parse_data(*bytes, path.string(), diagnostics, read) == ReadResult::good;
}

ReadResult parse_data(std::string_view bytes, std::string file_name, Diagnostics& diagnostics,
                      const DataTable::Reader& read) {
    Source source(std::move(file_name), bytes, diagnostics);
    const auto top = parse_toml_past_mistakes(source);
    if (!top) {
        return ReadResult::bad;
    }
    DataTable file(*top, source);
    int format = 1;
    file.integer("format", format, {1, std::numeric_limits<int>::max()});
    if (format > data_format) {
        file.error("format", fmt::format("this file is format {}, from a newer Iron Bearing; this one reads "
                                         "format {}, so update the game",
                                         format, data_format));
        return ReadResult::too_new;
    }
    read(file);
    file.report_unknown_keys();
    return source.ok() ? ReadResult::good : ReadResult::bad;
}

} // namespace ib
