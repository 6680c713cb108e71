#include "content/tiled/format/map_files.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib::tiled {
namespace {

constexpr std::size_t most_files = 256;
constexpr std::size_t most_bytes_in_all = 16 * megabyte;
constexpr std::size_t most_warnings = 20;

} // namespace

FileOffset MapFiles::add(const std::filesystem::path& path, std::string_view bytes) {
    DecodedText decoded = decode_text(bytes);
    const FileOffset start{static_cast<int>(sources_.size()), 0};
    const Source& source = sources_.emplace_back(path.string(), decoded.text, diagnostics_);
    bytes_ += bytes.size();
    if (!decoded.problem.empty()) {
        throw Refusal({start.file, static_cast<int>(source.text().size())}, decoded.problem);
    }
    return start;
}

FileOffset MapFiles::open(const std::filesystem::path& path, FileOffset referrer) {
    const auto refusal = [&](std::string_view why) {
        return Refusal(referrer, fmt::format("{}: {}", in_quotes(path.filename().string()), why));
    };
    if (sources_.size() >= most_files) {
        throw refusal(fmt::format("the map refers to too many files: the limit is {}", most_files));
    }
    Diagnostics problems;
    const auto bytes = read_(path, problems);
    if (!bytes) {
        throw refusal(problems.all().front().message);
    }
    if (bytes_ + bytes->size() > most_bytes_in_all) {
        throw refusal(fmt::format("the map and its files are too large: the limit is {} MB in all",
                                  most_bytes_in_all / megabyte));
    }
    return add(path, *bytes);
}

std::filesystem::path MapFiles::resolve(std::string written, FileOffset where) const {
    if (written.find('\0') != std::string::npos) {
        throw Refusal(where, "a path cannot hold a zero byte");
    }
    std::replace(written.begin(), written.end(), '\\', '/');
    return std::filesystem::path(sources_[where.file].name()).parent_path() / written;
}

void MapFiles::report(Severity severity, FileOffset where, std::string message) {
    if (severity == Severity::error) {
        ok_ = false;
    } else if (warnings_.size() >= most_warnings || !warnings_.insert(message).second) {
        return;
    }
    Source& source = sources_[where.file];
    const std::size_t offset = std::min<std::size_t>(where.offset, source.text().size());
    source.report(severity, diagnostics_.full() ? Place{} : source.place_of(offset), std::move(message));
}

} // namespace ib::tiled
