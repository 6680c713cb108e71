#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

namespace ib::test {

/// The tests here run a short slice of the soak, unless IRONBEARING_SOAK is set.
inline bool whole_soak() {
    return std::getenv("IRONBEARING_SOAK") != nullptr;
}

/// One test for each number below `whole`; in the slice, for one in every `stride` of them.
inline auto soak_cases(int whole, int stride) {
    return testing::Range(0, whole, whole_soak() ? 1 : stride);
}

} // namespace ib::test
