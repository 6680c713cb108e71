#include "base/core/contract.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <iostream>

namespace ib {

void abort_on_broken_contract(std::string_view contract, const std::source_location& where) {
    std::cerr << fmt::format("{}:{}: broken contract: {}\n", where.file_name(), where.line(), contract);
    std::abort();
}

} // namespace ib
