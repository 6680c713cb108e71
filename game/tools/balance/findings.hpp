#pragma once

#include "tools/balance/study.hpp"

#include <span>

namespace ib::balance {

/// One thing that a well-balanced campaign does, and whether these levels do it.
struct Finding {
    std::string name; ///< a key for scripts
    std::string target;
    std::string found;
    bool met = false;
};

/// The studies must be of one plan, and in the order of play. Targets that they cannot speak to are left out.
std::vector<Finding> judge(std::span<const Study> studies);

} // namespace ib::balance
