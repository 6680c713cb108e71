#pragma once

#include "content/kinds/read_rules.hpp"
#include "content/levels/read_level.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib::test {

inline const Rules& rules_as_shipped() {
    static const Rules rules = [] {
        Diagnostics diagnostics;
        return read_rules(source_folder() / "data", diagnostics).value();
    }();
    return rules;
}

/// A level file that holds these rows, and then `rest`. The first row is line 2.
inline std::string level_file(std::string_view rows, std::string_view rest = "") {
    return "map = '''\n" + std::string(rows) + "\n'''\n" + std::string(rest);
}

/// Throws if it has errors.
inline Level level_from(std::string_view text) {
    Diagnostics diagnostics;
    auto level = parse_level(text, "folder/test.toml", rules_as_shipped(), diagnostics);
    return level ? std::move(*level) : throw std::runtime_error(diagnostics.text());
}

inline std::string problems_in(std::string_view text, LevelCheck check = LevelCheck::runnable) {
    Diagnostics diagnostics;
    const bool accepted = parse_level(text, "t", rules_as_shipped(), diagnostics, check).has_value();
    EXPECT_NE(accepted, diagnostics.has_errors());
    return diagnostics.text();
}

} // namespace ib::test
