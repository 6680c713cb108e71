#include "records/career/store.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib::career {
namespace {

constexpr std::string_view first_line = "# Saved by Iron Bearing. If you edit it, keep its last line.";
constexpr std::string_view last_line = "# End of file.";

} // namespace

std::string saved_text(int version, std::string_view toml) {
    return fmt::format("{}\nformat = {}\n{}\n{}\n", first_line, version, toml, last_line);
}

bool is_cut_off(const std::string& bytes) {
    const std::string text = decode_text(bytes).text;
    return first_line.starts_with(trimmed(text)) ||
           (text.starts_with(first_line) && text.find('\n' + std::string(last_line)) == std::string::npos);
}

bool is_present(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

} // namespace ib::career
