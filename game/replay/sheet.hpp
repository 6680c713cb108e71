#pragma once

#include "core/id.hpp"
#include "core/vec2.hpp"
#include "replay/bytes.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

// How things that change a little each tick are stored small. Every field is a column of whole
// numbers, each less what the same thing's earlier values predict. Most are then zero, and a column
// of zeros compresses to almost nothing.

namespace ib::replay {

/// The columns of one kind of thing, and a sheet of its own for each list inside it.
class Sheet {
public:
    Sheet() = default;
    /// Takes one from the front of `bytes`.
    explicit Sheet(std::string_view& bytes, int depth = 0);

    void put(std::string& bytes) const;
    std::size_t size_in_bytes() const;

private:
    friend class Row;

    struct Column {
        std::string bytes;
        std::size_t read = 0;
    };
    /// What one thing's field has lately been.
    struct Memory {
        std::int64_t last = 0;
        std::int64_t change = 0;
        bool seen = false;
    };

    std::vector<Column> columns_;
    std::vector<std::unique_ptr<Sheet>> lists_;
    std::vector<std::string> words_;
    std::map<std::uint64_t, std::vector<Memory>> memories_;
};

enum class Coding : std::uint8_t { writing, reading };

/// One thing in one tick. The same calls, in the same order, write it and read it back.
/// A field that an older file lacks reads as zero, so new fields go at the end.
class Row {
public:
    /// `key` tells this thing from the others in the sheet.
    Row(Sheet& sheet, Coding coding, std::uint64_t key = 0)
        : sheet_(sheet), memories_(sheet.memories_[key]), coding_(coding), key_(key) {}

    template <class Whole>
    void whole(Whole& value) {
        value = static_cast<Whole>(exchange(static_cast<std::int64_t>(value), false));
    }
    template <class Enum>
    void choice(Enum& value, Enum last) {
        const std::int64_t index = exchange(static_cast<std::int64_t>(value), false);
        if (index < 0 || index > static_cast<std::int64_t>(last)) {
            throw Damaged("it names something that this release does not know");
        }
        value = static_cast<Enum>(index);
    }
    /// Rounded to `steps` to the unit.
    void number(float& value, float steps);
    void vector(Vec2& value, float steps);
    /// A position, which is predicted to keep its velocity.
    void place(Vec2& value);
    void word(std::string& value);

    /// Calls `code(row, item)` for each item. Those with an id are followed by it from tick to tick.
    template <class Item, class Code>
    void list(std::vector<Item>& items, Code code) {
        Sheet& inner = next_list();
        const std::size_t count = exchange_count(items.size(), inner);
        items.resize(count);
        std::int64_t last_id = 0;
        for (std::size_t index = 0; index < count; ++index) {
            std::uint64_t key = key_ * most_items + index;
            if constexpr (requires { items[index].id; }) {
                last_id = follow_id(inner, last_id, items[index].id);
                key = static_cast<std::uint64_t>(last_id);
            }
            Row row(inner, coding_, key);
            row.next_column_ = 1; // the first holds ids
            code(row, items[index]);
        }
    }

    template <class Item, class Code>
    void optional(std::optional<Item>& item, Code code) {
        std::vector<Item> items;
        if (item) {
            items.push_back(std::move(*item));
        }
        list(items, code);
        item = items.empty() ? std::nullopt : std::optional(std::move(items.front()));
    }

private:
    static constexpr std::size_t most_items = 1U << 20U;

    /// Writes `value` or reads one, and returns whichever it was.
    std::int64_t exchange(std::int64_t value, bool keeps_changing);
    std::size_t exchange_count(std::size_t count, const Sheet& inner);
    std::int64_t follow_id(Sheet& inner, std::int64_t last_id, Id& id) const;
    std::int64_t pass(Sheet& sheet, std::size_t column, std::int64_t difference) const;
    void round_off(float& value, float steps, bool keeps_changing);
    Sheet& next_list();

    Sheet& sheet_;
    std::vector<Sheet::Memory>& memories_;
    Coding coding_;
    std::uint64_t key_;
    std::size_t next_column_ = 0;
    std::size_t next_list_ = 0;
};

} // namespace ib::replay
