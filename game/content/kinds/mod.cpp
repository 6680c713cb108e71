#include "content/kinds/mod.hpp"

#include "base/core/hasher.hpp"
#include "base/core/text.hpp"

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

std::string battle_text(std::string_view level_bytes) {
    std::string kept;
    std::string held; // blank lines, and in a challenge comments, until it is known what they stand before
    bool in_challenge = false;
    while (!level_bytes.empty()) {
        const std::string_view line =
            level_bytes.substr(0, std::min(level_bytes.find('\n'), level_bytes.size() - 1) + 1);
        level_bytes.remove_prefix(line.size());
        const std::string_view words = trimmed(line.substr(0, line.find_first_of("\r\n")));
        if (words.empty() || (in_challenge && words.starts_with('#'))) {
            held += line;
            continue;
        }
        // The quotes might end a text that the heading was only part of.
        const bool ends_it = words.starts_with('[') || words.find("'''") != std::string_view::npos ||
                             words.find(R"(""")") != std::string_view::npos;
        in_challenge = words == "[[challenge]]" || (in_challenge && !ends_it);
        if (!in_challenge) {
            kept.append(held).append(line);
        }
        held.clear();
    }
    kept += held;
    std::erase(kept, '\r');
    return kept;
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
    add(battle_text(level_bytes));
    for (const SourceFile& file : sources) {
        if (file.name.starts_with(mod_prefix) && !file.name.ends_with(".svg") && file.name != mod_looks) {
            add(file.name);
            add(file.bytes);
        }
    }
    return hasher.value();
}

} // namespace ib
