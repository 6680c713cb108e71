#include "content/formats/data_file.hpp"

#include "base/core/files.hpp"
#include "content/formats/parse_toml.hpp"

#include <fmt/format.h>

#include <limits>

namespace ib {

bool read_data_file(const std::filesystem::path& path, const TomlFormat& format, Diagnostics& diagnostics,
                    const DataTable::Reader& read) {
    const auto bytes = read_file(path, diagnostics);
    return bytes && parse_data(*bytes, path.string(), format, diagnostics, read) == ReadResult::good;
}

ReadResult parse_data(std::string_view bytes, std::string file_name, const TomlFormat& format,
                      Diagnostics& diagnostics, const DataTable::Reader& read) {
    Source source(std::move(file_name), bytes, diagnostics);
    auto top = parse_toml_past_mistakes(source);
    if (!top) {
        return ReadResult::bad;
    }
    int version = 1;
    DataTable as_written(*top, source);
    as_written.integer("format", version, {1, std::numeric_limits<int>::max()});
    if (version > format.newest()) {
        as_written.error("format",
                         fmt::format("this file is format {}, from a newer Iron Bearing; this one reads "
                                     "format {}, so update the game",
                                     version, format.newest()));
        return ReadResult::too_new;
    }
    format.upgrade(*top, version);
    DataTable file(*top, source, version);
    file.take("format");
    read(file);
    file.report_unknown_keys();
    return source.ok() ? ReadResult::good : ReadResult::bad;
}

} // namespace ib
