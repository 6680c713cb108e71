#pragma once

#include "base/core/source.hpp"

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <stdexcept>

namespace ib::tiled {

/// Where something stands in a map, or in a file that it refers to. Lines are counted only for a message.
struct FileOffset {
    int file = 0;   ///< in the order that they were opened
    int offset = 0; ///< bytes into the decoded text
};

/// A mistake after which a map cannot be followed any further.
struct Refusal : std::runtime_error {
    Refusal(FileOffset at, const std::string& why) : std::runtime_error(why), where(at) {}
    FileOffset where;
};

/// Gives the bytes of a file that a map names, or else adds an error that says why not.
using FileReader = std::function<std::optional<std::string>(const std::filesystem::path&, Diagnostics&)>;

/// The text of a map, its tilesets and its templates; and the way to complain about them.
class MapFiles {
public:
    /// `diagnostics` must outlive it.
    MapFiles(FileReader read, Diagnostics& diagnostics) : read_(std::move(read)), diagnostics_(diagnostics) {}

    /// These give the start of the file, or throw a `Refusal`.
    FileOffset add(const std::filesystem::path& path, std::string_view bytes);
    FileOffset open(const std::filesystem::path& path, FileOffset referrer);

    /// The file that a path written at `where` means.
    std::filesystem::path resolve(std::string written, FileOffset where) const;
    const std::string& text(FileOffset where) const { return sources_[where.file].text(); }

    void error(FileOffset where, std::string message) { report(Severity::error, where, std::move(message)); }
    void warning(FileOffset where, std::string message) {
        report(Severity::warning, where, std::move(message));
    }
    /// A warning is given once, and only the first few are, so that they never crowd out an error.
    void report(Severity severity, FileOffset where, std::string message);
    bool ok() const { return ok_; }
    bool hopeless() const { return !ok_ && diagnostics_.full(); }

private:
    FileReader read_;
    Diagnostics& diagnostics_;
    std::deque<Source> sources_;
    std::set<std::string> warnings_;
    std::size_t bytes_ = 0;
    bool ok_ = true;
};

} // namespace ib::tiled
