#include "records/replay/provenance.hpp"

#include "base/core/files.hpp"
#include "content/kinds/read_rules.hpp"
#include "rules/sim/rules_version.hpp"

namespace ib::replay {
namespace {

std::string without_returns(std::string text) {
    std::erase(text, '\r');
    return text;
}

} // namespace

bool same_text(std::string a, std::string b) {
    return without_returns(std::move(a)) == without_returns(std::move(b));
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

ShippedLevels::ShippedLevels(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
        Diagnostics unreadable;
        if (auto bytes =
                entry.path().extension() == ".toml" ? read_file(entry.path(), unreadable) : std::nullopt) {
            names_.emplace(without_returns(std::move(*bytes)),
                           entry.path().lexically_relative(folder).generic_string());
        }
    }
}

std::optional<std::string> ShippedLevels::name_of(const Battle& battle) const {
    const auto found = names_.find(without_returns(battle.level.bytes));
    return found != names_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace ib::replay
