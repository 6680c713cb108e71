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
    // The maker knows the files by where they are in the source. Advice may name a place from its top.
    const fs::path home = top_of_pack(source);
    const auto in_source = [&](const std::string& text) {
        return with_path_changed(with_path_changed(text, trial.string(), home.string()),
                                 trial.filename().string() + '/', "");
    };
    for (Diagnostic problem : found.all()) {
        problem.file = in_source(problem.file);
        problem.message = in_source(problem.message);
        diagnostics.add(std::move(problem));
    }
    return good ? std::move(bytes) : std::nullopt;
}

} // namespace ib::client
