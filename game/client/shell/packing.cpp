#include "client/shell/packing.hpp"

#include "client/shell/checker.hpp"

#include <fmt/format.h>

#include <random>

namespace ib::client {
namespace {

namespace fs = std::filesystem;

/// A place for a zip among the system's temporary files, for as long as this lasts.
class TrialZip {
public:
    TrialZip() {
        std::error_code ignored;
        folder_ =
            fs::temp_directory_path(ignored) / fmt::format("ironbearing-{:08x}", std::random_device()());
    }
    ~TrialZip() {
        std::error_code ignored;
        fs::remove(path(), ignored);
        fs::remove(folder_, ignored);
    }
    TrialZip(const TrialZip&) = delete;
    TrialZip& operator=(const TrialZip&) = delete;

    fs::path path() const { return folder_ / "trial.zip"; }

private:
    fs::path folder_;
};

std::string with_path_changed(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

} // namespace

std::optional<std::string> make_pack(const Library& library, const fs::path& source, const PackLabel& label,
                                     Diagnostics& diagnostics) {
    std::optional<std::string> bytes = zip_as_pack(library, source, label, diagnostics);
    // The zip is checked and not its source, whose maps may use files that others will not have.
    const TrialZip trial;
    if (!bytes || !write_file(trial.path(), *bytes, diagnostics)) {
        return std::nullopt;
    }
    Diagnostics found;
    const bool good = check_whole(library, trial.path(), found);
    const std::string home = top_of_pack(source).string();
    for (Diagnostic problem : found.all()) {
        problem.file = with_path_changed(problem.file, trial.path().string(), home);
        problem.message = with_path_changed(problem.message, trial.path().string(), home);
        problem.message = with_path_changed(problem.message, "'trial.zip' holds", "the pack holds");
        problem.message = with_path_changed(problem.message, "'trial.zip/", "'");
        diagnostics.add(std::move(problem));
    }
    return good ? std::move(bytes) : std::nullopt;
}

} // namespace ib::client
