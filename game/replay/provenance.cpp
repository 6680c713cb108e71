#include "replay/provenance.hpp"

#include "content/read_rules.hpp"
#include "core/files.hpp"
#include "sim/rules_version.hpp"

namespace ib::replay {

bool same_text(std::string a, std::string b) {
    std::erase(a, '\r');
    std::erase(b, '\r');
    return a == b;
}

bool has_shipped_rules(const Replay& replay, const std::filesystem::path& data_folder) {
    Diagnostics ignored;
    const auto rules = read_rules(data_folder, ignored);
    const auto same_file = [](const SourceFile& a, const SourceFile& b) {
        return a.name == b.name && same_text(a.bytes, b.bytes);
    };
    return rules && replay.rules_version == sim::rules_version &&
           std::ranges::equal(rules->sources, replay.rule_files, same_file);
}

std::optional<std::string> shipped_level(const Battle& battle, const std::filesystem::path& folder) {
    // The name in a replay is never opened as a path: it could lead anywhere.
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
        Diagnostics unreadable;
        const auto bytes =
            entry.path().extension() == ".toml" ? read_file(entry.path(), unreadable) : std::nullopt;
        if (bytes && same_text(*bytes, battle.level.bytes)) {
            return entry.path().lexically_relative(folder).generic_string();
        }
    }
    return std::nullopt;
}

} // namespace ib::replay
