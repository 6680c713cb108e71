#include "client/shell/packing.hpp"

#include "base/core/temporary_folder.hpp"
#include "client/shell/checker.hpp"

namespace ib::client {
namespace {

namespace fs = std::filesystem;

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
    std::optional<TemporaryFolder> scratch;
    try {
        scratch.emplace();
    } catch (const std::system_error& error) {
        diagnostics.error(source.string(), error.what());
        return std::nullopt;
    }
    const fs::path trial = scratch->path() / "trial.zip";
    if (!bytes || !write_file(trial, *bytes, diagnostics)) {
        return std::nullopt;
    }
    Diagnostics found;
    const bool good = check_whole(library, trial, found);
    const std::string home = top_of_pack(source).string();
    for (Diagnostic problem : found.all()) {
        problem.file = with_path_changed(problem.file, trial.string(), home);
        problem.message = with_path_changed(problem.message, trial.string(), home);
        problem.message = with_path_changed(problem.message, "'trial.zip' holds", "the pack holds");
        problem.message = with_path_changed(problem.message, "'trial.zip/", "'");
        diagnostics.add(std::move(problem));
    }
    return good ? std::move(bytes) : std::nullopt;
}

} // namespace ib::client
