#include "fuzz/readers/readers.hpp"

#include <gtest/gtest.h>

namespace ib::fuzz {
namespace {

struct Seeds : testing::TestWithParam<Reader> {};

// A seed that is refused would leave the fuzzer knocking at the door.
TEST_P(Seeds, AreAccepted) {
    for (const std::string& seed : GetParam().seeds()) {
        EXPECT_TRUE(GetParam().try_input(seed)) << seed.substr(0, 200);
    }
}

INSTANTIATE_TEST_SUITE_P(, Seeds, testing::ValuesIn(all_readers()),
                         [](const auto& named) { return std::string(named.param.name); });

} // namespace

void PrintTo(const Reader& reader, std::ostream* out) {
    *out << reader.name;
}

} // namespace ib::fuzz
