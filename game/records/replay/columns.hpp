#pragma once

#include "base/core/id.hpp"
#include "base/core/vec2.hpp"
#include "records/replay/bytes.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

// How things that change a little each tick are stored small. Every field is a column of whole
// numbers, each less what the same thing's earlier values predict. Most are then zero, and a column
// of zeros compresses to almost nothing.

namespace ib::replay {

/// In one tick, and in one table.
inline constexpr std::size_t most_things = 250'000;

/// The columns of one kind of thing, and a table of its own for each list inside it.
class ColumnTable {
public:
    ColumnTable() = default;
    /// Takes one from the front of `bytes`.
    explicit ColumnTable(std::string_view& bytes);

    void put(std::string& bytes) const;
    std::size_t size_in_bytes() const;

private:
    friend class Row;

    struct Column {
        std::string bytes;
        std::size_t read = 0;
    };
    /// What one thing's field has lately been.
    struct History {
        std::int64_t last = 0;
        std::int64_t change = 0;
        bool seen = false;
    };

    void take(std::string_view& bytes, std::uint64_t& tables_left);

    std::vector<Column> columns_;
    std::vector<std::unique_ptr<ColumnTable>> lists_;
    std::vector<std::string> words_;
    std::map<std::uint64_t, std::vector<History>> histories_;

    // What reading may still cost, kept by the outermost table. A false count then cannot make a small file
    // take much time or memory.
    std::size_t rows_left_ = 0;
    std::size_t things_left_ = 0;
};

enum class Coding : std::uint8_t { writing, reading };

/// One thing in one tick. The same calls, in the same order, write it and read it back.
/// A field that an older file lacks reads as zero, so new fields go at the end.
class Row {
public:
    Row(ColumnTable& table, Coding coding);
    Row(const Row&) = delete;
    Row& operator=(const Row&) = delete;

    template <class Whole>
    void whole(Whole& value) {
        value = static_cast<Whole>(code(static_cast<std::int64_t>(value), false));
    }
    template <class Enum>
    void choice(Enum& value, Enum last) {
        const std::int64_t index = code(static_cast<std::int64_t>(value), false);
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
    /// It reads back no more than `longest` bytes, since a frame may hold it many times over.
    void word(std::string& value, std::size_t longest = 256);

    /// Calls `code_item(row, item)` for each item. Those with an id are followed by it from tick to tick.
    template <class Item, class Code>
    void list(std::vector<Item>& items, Code code_item, std::size_t most = most_items) {
        ColumnTable& inner = next_list();
        const std::size_t count = code_count(items.size(), most);
        items.resize(count);
        std::int64_t last_id = 0;
        for (std::size_t index = 0; index < count; ++index) {
            std::uint64_t key = key_ * most_items + index;
            if constexpr (requires { items[index].id; }) {
                last_id = code_id(inner, last_id, items[index].id);
                key = static_cast<std::uint64_t>(last_id);
            }
            Row row(outermost_, inner, key);
            code_item(row, items[index]);
        }
    }

    template <class Item, class Code>
    void optional(std::optional<Item>& item, Code code_item) {
        std::vector<Item> items;
        if (item) {
            items.push_back(std::move(*item));
        }
        list(items, code_item, 1);
        item = items.empty() ? std::nullopt : std::optional(std::move(items.front()));
    }

private:
    static constexpr std::size_t most_items = 1U << 20U;

    /// An item of a list. `key` tells it from the others in its table.
    Row(Row& outermost, ColumnTable& table, std::uint64_t key);

    /// Writes `value` or reads one, and returns whichever it was.
    std::int64_t code(std::int64_t value, bool keeps_changing);
    std::size_t code_count(std::size_t count, std::size_t most);
    /// When reading, takes from an allowance.
    void spend(std::size_t& left, std::size_t amount) const;
    std::int64_t code_id(ColumnTable& inner, std::int64_t last_id, Id& id) const;
    std::int64_t code_difference(ColumnTable& table, std::size_t column, std::int64_t difference) const;
    void code_rounded(float& value, float steps, bool keeps_changing);
    ColumnTable& next_list();

    Row& outermost_;
    ColumnTable& table_;
    std::vector<ColumnTable::History>& histories_;
    Coding coding_;
    std::uint64_t key_ = 0;
    std::size_t items_left_ = most_things; ///< in all of the outermost row's lists
    std::size_t next_column_ = 0;
    std::size_t next_list_ = 0;
};

} // namespace ib::replay
