#include "client/app/opening.hpp"

#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"

namespace ib::client {

std::optional<Destination> destination_of(Library& library, const std::filesystem::path& path) {
    using enum CustomEntry::Kind;
    const std::vector<CustomEntry> entries = list_named(library, path);
    if (std::ranges::count(entries, unused, &CustomEntry::kind) == std::ssize(entries)) {
        return std::nullopt;
    }
    if (entries.size() > 1 && names_a_zip(path)) {
        return to::PackPage{path};
    }
    if (entries.size() > 1) {
        return to::Custom{path.has_filename() ? path : path.parent_path()};
    }
    const CustomEntry& only = entries.front();
    return only.kind == level ? Destination(to::LevelFile{only.file}) : to::Map{only.file};
}

} // namespace ib::client
