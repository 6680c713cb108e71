#include "content/kinds/mod.hpp"

#include "base/core/hasher.hpp"

#include <algorithm>

namespace ib {

std::vector<SourceFile> sources_under(std::span<const SourceFile> sources, std::string_view folder) {
    std::vector<SourceFile> found;
    for (const SourceFile& source : sources) {
        if (source.name.starts_with(folder)) {
            found.push_back({source.name.substr(folder.size()), source.bytes});
        }
    }
    return found;
}

bool has_mod(std::span<const SourceFile> sources) {
    return std::ranges::any_of(sources,
                               [](const SourceFile& file) { return file.name.starts_with(mod_prefix); });
}

std::uint64_t version_of(std::string_view level_bytes, std::span<const SourceFile> sources) {
    Hasher hasher;
    const auto add = [&](std::string_view text) {
        for (const char byte : text) {
            if (byte != '\r') {
                hasher.add(static_cast<unsigned char>(byte));
            }
        }
    };
    add(level_bytes);
    for (const SourceFile& file : sources) {
        if (file.name.starts_with(mod_prefix) && !file.name.ends_with(".svg") && file.name != mod_looks) {
            add(file.name);
            add(file.bytes);
        }
    }
    return hasher.value();
}

} // namespace ib
