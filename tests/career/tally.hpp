#pragma once

#include "records/career/store.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

namespace ib::career {

struct Tally {
    static constexpr TomlFormat format{};

    int count = 0;
    std::string note;
};

inline void describe(Fields& fields, Tally& tally) {
    fields.integer("count", tally.count, {0, 1'000'000});
    fields.text("note", tally.note);
}

inline void count_one(Store<Tally>& store) {
    store.update([](Tally& tally) { ++tally.count; });
}

struct Saving : testing::Test {
    Store<Tally> open() const { return Store<Tally>(path); }
    void save_count(int count) const {
        open().update([&](Tally& tally) { tally.count = count; });
    }

    test::ScratchFolder folder;
    std::filesystem::path path = folder.path() / "user/tally.toml";
};

} // namespace ib::career
