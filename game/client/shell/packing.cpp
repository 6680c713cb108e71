#include "client/shell/packing.hpp"

#include "base/core/temporary_folder.hpp"
#include "base/core/text.hpp"
#include "client/shell/checker.hpp"

namespace ib::client {

namespace fs = std::filesystem;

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
        return replaced(replaced(text, trial.string(), home.string()), trial.filename().string() + '/', "");
    };
    for (Diagnostic problem : found.all()) {
        problem.file = in_source(problem.file);
        problem.message = in_source(problem.message);
        diagnostics.add(std::move(problem));
    }
    return good ? std::move(bytes) : std::nullopt;
}

} // namespace ib::client
