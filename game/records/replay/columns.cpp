#include "records/replay/columns.hpp"

namespace ib::replay {
namespace {

constexpr std::uint64_t most_tables = 128;
constexpr std::uint64_t most_columns = 64;
constexpr std::uint64_t most_words = 65536;
constexpr float place_steps = 128; // to a tile: under a pixel, even at 4K
/// No value strays past this either way, so sums of a few cannot overflow.
constexpr std::int64_t largest_value = std::int64_t{1} << 33U;

} // namespace

ColumnTable::ColumnTable(std::string_view& bytes) : things_left_(most_things) {
    std::uint64_t tables_left = most_tables;
    take(bytes, tables_left);
    // Each row takes at least a byte, however many fields have been added since the file was made.
    rows_left_ = size_in_bytes();
}

void ColumnTable::take(std::string_view& bytes, std::uint64_t& tables_left) {
    const auto take_count = [&](std::uint64_t most) {
        return static_cast<std::size_t>(take_number(bytes, most));
    };
    columns_.resize(take_count(most_columns));
    for (Column& column : columns_) {
        column.bytes = take_text(bytes);
    }
    words_.resize(take_count(most_words));
    for (std::string& word : words_) {
        word = take_text(bytes);
    }
    lists_.resize(take_count(tables_left));
    tables_left -= lists_.size();
    for (auto& list : lists_) {
        list = std::make_unique<ColumnTable>();
        list->take(bytes, tables_left);
    }
}

void ColumnTable::put(std::string& bytes) const {
    put_number(bytes, columns_.size());
    for (const Column& column : columns_) {
        put_text(bytes, column.bytes);
    }
    put_number(bytes, words_.size());
    for (const std::string& word : words_) {
        put_text(bytes, word);
    }
    put_number(bytes, lists_.size());
    for (const auto& list : lists_) {
        list->put(bytes);
    }
}

std::size_t ColumnTable::size_in_bytes() const {
    std::size_t size = 0;
    for (const Column& column : columns_) {
        size += column.bytes.size();
    }
    for (const auto& list : lists_) {
        size += list->size_in_bytes();
    }
    return size;
}

Row::Row(ColumnTable& table, Coding coding)
    : outermost_(*this), table_(table), histories_(table.histories_[0]), coding_(coding) {
    spend(table.rows_left_, 1);
}

Row::Row(Row& outermost, ColumnTable& table, std::uint64_t key)
    : outermost_(outermost), table_(table), histories_(table.histories_[key]), coding_(outermost.coding_),
      key_(key), next_column_(1) { // the first holds ids
    spend(outermost_.table_.rows_left_, 1);
    spend(outermost_.table_.things_left_, histories_.empty() ? 1 : 0);
}

void Row::number(float& value, float steps) {
    code_rounded(value, steps, false);
}

void Row::vector(Vec2& value, float steps) {
    code_rounded(value.x, steps, false);
    code_rounded(value.y, steps, false);
}

void Row::place(Vec2& value) {
    code_rounded(value.x, place_steps, true);
    code_rounded(value.y, place_steps, true);
}

void Row::word(std::string& value, std::size_t longest) {
    // 0 is the empty word, and the rest count from 1.
    std::vector<std::string>& words = table_.words_;
    std::int64_t number = 0;
    if (coding_ == Coding::writing && !value.empty()) {
        number = std::find(words.begin(), words.end(), value) - words.begin() + 1;
        if (number > std::ssize(words)) {
            words.push_back(value);
        }
    }
    number = code(number, false);
    if (number < 0 || number > std::ssize(words)) {
        throw Damaged("it uses a name that it does not list");
    }
    if (coding_ == Coding::reading) {
        value = number == 0
                    ? ""
                    : std::string_view(words[static_cast<std::size_t>(number - 1)]).substr(0, longest);
    }
}

std::int64_t Row::code(std::int64_t value, bool keeps_changing) {
    const std::size_t column = next_column_++;
    if (histories_.size() <= column) {
        histories_.resize(column + 1);
    }
    ColumnTable::History& history = histories_[column];
    const std::int64_t predicted = history.last + (keeps_changing ? history.change : 0);
    const std::int64_t actual = std::clamp(predicted + code_difference(table_, column, value - predicted),
                                           -largest_value, largest_value);
    history = {.last = actual, .change = history.seen ? actual - history.last : 0, .seen = true};
    return actual;
}

std::size_t Row::code_count(std::size_t count, std::size_t most) {
    const auto actual = static_cast<std::size_t>(code(static_cast<std::int64_t>(count), false));
    spend(most, actual);
    spend(outermost_.items_left_, actual);
    return actual;
}

void Row::spend(std::size_t& left, std::size_t amount) const {
    if (coding_ == Coding::writing) {
        return;
    }
    if (amount > left) {
        throw Damaged("it counts more things than it can hold");
    }
    left -= amount;
}

std::int64_t Row::code_id(ColumnTable& inner, std::int64_t last_id, Id& id) const {
    id = static_cast<Id>(last_id + code_difference(inner, 0, number_of(id) - last_id));
    return number_of(id);
}

std::int64_t Row::code_difference(ColumnTable& table, std::size_t column, std::int64_t difference) const {
    if (coding_ == Coding::writing) {
        if (table.columns_.size() <= column) {
            table.columns_.resize(column + 1);
        }
        put_signed(table.columns_[column].bytes, difference);
        return difference;
    }
    if (column >= table.columns_.size()) {
        return 0;
    }
    ColumnTable::Column& source = table.columns_[column];
    std::string_view rest = std::string_view(source.bytes).substr(source.read);
    const std::int64_t stored = take_signed(rest);
    source.read = source.bytes.size() - rest.size();
    return std::clamp(stored, -8 * largest_value, 8 * largest_value);
}

void Row::code_rounded(float& value, float steps, bool keeps_changing) {
    const float farthest = 1e6;
    const std::int64_t written =
        coding_ == Coding::writing ? std::llround(std::clamp(value, -farthest, farthest) * steps) : 0;
    const std::int64_t rounded = code(written, keeps_changing);
    value = std::clamp(static_cast<float>(rounded) / steps, -farthest, farthest);
}

ColumnTable& Row::next_list() {
    if (table_.lists_.size() <= next_list_) {
        table_.lists_.push_back(std::make_unique<ColumnTable>());
    }
    return *table_.lists_[next_list_++];
}

} // namespace ib::replay
