#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/replay/bytes.hpp"
#include "soak/extent.hpp"

// A replay's picture never passes through the rules, so it can hold any value at all. The viewer must refuse
// it or show it.

namespace ib::test {
namespace {

/// Each column of the sheet at the front of `bytes`, and of those inside it, with its length.
void find_columns(std::string_view& bytes, std::vector<std::string_view>& columns) {
    for (std::uint64_t left = replay::take_number(bytes); left > 0; --left) {
        const std::string_view before = bytes;
        if (!replay::take_text(bytes).empty()) {
            columns.push_back(before.substr(0, before.size() - bytes.size()));
        }
    }
    for (std::uint64_t words = replay::take_number(bytes); words > 0; --words) {
        replay::take_text(bytes);
    }
    for (std::uint64_t lists = replay::take_number(bytes); lists > 0; --lists) {
        find_columns(bytes, columns);
    }
}

/// A column holds changes, so a change to its first value carries through every frame.
std::string with_first_value(std::string_view sheet, std::string_view column, std::int64_t value) {
    std::string forged(sheet.substr(0, column.data() - sheet.data()));
    const std::string_view after = sheet.substr(forged.size() + column.size());
    std::string_view values = replay::take_text(column);
    replay::take_signed(values);
    std::string changed;
    replay::put_signed(changed, value);
    replay::put_text(forged, changed.append(values));
    return forged.append(after);
}

constexpr std::array<std::int64_t, 8> forged_values{INT32_MAX, INT32_MIN, 0,         -1,
                                                    600,       -600,      1'000'000, -1'000'000};

struct ForgedPicture : testing::TestWithParam<int> {};

TEST_P(ForgedPicture, IsShownOrRefusedWhateverAFieldHolds) {
    const fuzz::Reader reader = fuzz::replay_reader();
    int shown = 0;
    for (const std::string& seed : reader.seeds()) {
        const SourceFile layer = fuzz::parted(seed);
        std::vector<std::string_view> columns;
        if (std::string_view sheet = layer.bytes; layer.name.starts_with("picture")) {
            find_columns(sheet, columns);
        }
        for (std::size_t index = 0; index < columns.size(); index += whole_soak() ? 1 : 11) {
            const std::string forged =
                with_first_value(layer.bytes, columns[index], forged_values[GetParam()]);
            shown += reader.try_input(fuzz::joined({layer.name, forged})) ? 1 : 0;
        }
    }
    EXPECT_GT(shown, 0);
}

INSTANTIATE_TEST_SUITE_P(, ForgedPicture, soak_cases(forged_values.size(), forged_values.size()));

} // namespace
} // namespace ib::test
