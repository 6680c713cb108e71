#pragma once

#include <source_location>
#include <string_view>

namespace ib {

[[noreturn]] void abort_on_broken_contract(std::string_view contract, const std::source_location& where);

/// Asserts what the code promises itself, in every build: a battle that went on past a broken contract would
/// be recorded wrongly. Never for what a user can cause, which gets a diagnostic.
constexpr void expects(bool holds, std::string_view contract,
                       const std::source_location& where = std::source_location::current()) {
    if (!holds) [[unlikely]] {
        abort_on_broken_contract(contract, where);
    }
}

} // namespace ib
