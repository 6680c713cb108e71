#include "records/career/store.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/formats/salvage.hpp"
#include "content/formats/save_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib::career {
namespace {

constexpr std::string_view first_line = "# Saved by Iron Bearing. If you edit it, keep its last line.";
constexpr std::string_view last_line = "# End of file.";

/// Half of a TOML file is often valid TOML, so only the missing last line tells.
bool is_cut_off(const std::string& text) {
    return first_line.starts_with(trimmed(text)) ||
           (text.starts_with(first_line) && text.find('\n' + std::string(last_line)) == std::string::npos);
}

} // namespace

std::string saved_text(int version, std::string_view toml) {
    return fmt::format("{}\nformat = {}\n{}\n{}\n", first_line, version, toml, last_line);
}

SaveReading read_save(std::string_view bytes, const std::string& file_name, const TomlFormat& format,
                      const std::function<void(Fields&)>& describe_value) {
    SaveReading found;
    SalvagedToml file = salvage_toml(bytes, file_name, found.errors);
    const bool cut_off = is_cut_off(file.text);
    if (cut_off) {
        // Half of a number is a number too.
        file.text.erase(file.text.rfind('\n') + 1);
        const int line = 1 + static_cast<int>(std::ranges::count(file.text, '\n'));
        file.lost_lines.insert(line);
        if (!found.errors.has_errors()) {
            found.errors.add({Severity::error, file_name, {line, 1}, "the file is empty or cut off"});
        }
    }
    bool has_values = false;
    const ReadResult result = parse_data(file.text, file_name, format, found.errors, [&](DataTable& top) {
        has_values = !top.unread_keys().empty();
        SaveReader::read(top, {file.lost_lines, found.warnings}, [&](Fields& fields) {
            fields.keep_unknown(found.unknown);
            describe_value(fields);
        });
    });

    using Health = SaveReading::Health;
    if (result == ReadResult::too_new) {
        found.health = Health::too_new;
    } else if (found.errors.has_errors() && !has_values) {
        found.health = Health::ruined;
    } else if (found.errors.has_errors()) {
        found.health = cut_off ? Health::cut_off : Health::damaged;
    }
    return found;
}

bool is_present(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

} // namespace ib::career
