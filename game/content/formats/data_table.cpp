#include "content/formats/data_table.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ib {
namespace {

using ValueType = DataValue::Type;

std::string_view in_words(ValueType type) {
    constexpr auto words =
        name_list("a table", "a list", "text in quotes", "a number", "true or false", "a date");
    return words[static_cast<std::size_t>(type)];
}

/// "unknown world 'mars'" reads well only where the key is a noun.
std::string no_such_choice(std::string_view key, std::string_view given) {
    constexpr auto not_nouns = name_list("did", "of", "with", "without", "on", "until", "from", "to");
    return std::ranges::count(not_nouns, key) > 0
               ? fmt::format("{} cannot be {}", in_quotes(key), in_quotes(given))
               : fmt::format("unknown {} {}", key, in_quotes(given));
}

} // namespace

DataTable::DataTable(const DataValue& table, Source& source, int version)
    : table_(table), source_(source), version_(version), taken_(table.items.size()) {}

void DataTable::number(std::string_view key, float& value, Limits<float> limits) {
    if (const DataValue* given = take(key)) {
        value = static_cast<float>(number_within(*given, key, {limits.low, limits.high}).value_or(value));
    } else if (value < limits.low || value > limits.high) {
        require(key);
    }
}

void DataTable::integer(std::string_view key, int& value, Limits<int> limits) {
    const DataValue* given = take(key);
    if (given == nullptr) {
        if (value < limits.low || value > limits.high) {
            require(key);
        }
    } else if (expect(*given, ValueType::number, key)) {
        if (given->number >= limits.low && given->number <= limits.high &&
            given->number == std::floor(given->number)) {
            value = static_cast<int>(given->number);
        } else {
            error(key, fmt::format("{} must be a whole number from {} to {}, not {}", in_quotes(key),
                                   limits.low, limits.high, given->number));
        }
    }
}

void DataTable::flag(std::string_view key, bool& value) {
    if (const DataValue* given = take(key); given != nullptr && expect(*given, ValueType::flag, key)) {
        value = given->flag;
    }
}

void DataTable::text(std::string_view key, std::string& value) {
    if (const DataValue* given = take(key); given != nullptr && expect(*given, ValueType::text, key)) {
        if (count_characters(given->text) > longest_text) {
            error(key,
                  fmt::format("{} is too long: the limit is {} characters", in_quotes(key), longest_text));
        } else {
            value = given->text;
        }
    }
}

void DataTable::letter(std::string_view key, char& value) {
    if (const DataValue* given = take(key); given != nullptr && expect(*given, ValueType::text, key)) {
        if (given->text.size() == 1 && given->text[0] > ' ' && given->text[0] <= '~') {
            value = given->text[0];
        } else {
            error(key, in_quotes(key) + " must be one ASCII letter, digit or sign");
        }
    }
}

void DataTable::one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) {
    const DataValue* given = take(key);
    if (given == nullptr || !expect(*given, ValueType::text, key)) {
        return;
    }
    const auto found = std::find(names.begin(), names.end(), lower_case(trimmed(given->text)));
    if (found != names.end()) {
        index = static_cast<std::size_t>(found - names.begin());
    } else if (!source_.hopeless()) {
        error(key, no_such_choice(key, given->text) + suggestion(given->text, names));
    }
}

void DataTable::numbers(std::string_view key, std::vector<float>& values, Limits<float> limits) {
    if (has(key)) {
        values.clear();
    }
    for (const DataValue& item : take_list(key)) {
        if (const auto number = number_within(item, key, {limits.low, limits.high})) {
            values.push_back(static_cast<float>(*number));
        }
    }
}

void DataTable::texts(std::string_view key, std::vector<std::string>& values) {
    if (has(key)) {
        values.clear();
    }
    for (const DataValue& item : take_list(key)) {
        if (expect(item, ValueType::text, key)) {
            values.push_back(item.text);
        }
    }
}

void DataTable::with_table(std::string_view key, const Reader& read) {
    if (const DataValue* given = take(key)) {
        read_inner(*given, key, read);
    }
}

void DataTable::each_in_list(std::string_view key, const Reader& read) {
    for (const DataValue& item : take_list(key)) {
        read_inner(item, key, read);
    }
}

void DataTable::each_table(const std::function<void(const std::string&, DataTable&)>& read) {
    for (std::size_t index = 0; index < table_.items.size(); ++index) {
        const DataValue& item = table_.items[index];
        if (!taken_[index] && item.type == ValueType::table) {
            taken_[index] = true;
            read_inner(item, item.key, [&](DataTable& inner) { read(item.key, inner); });
        }
    }
}

void DataTable::nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) {
    // A table that is left out is read as an empty one, since it may have required keys.
    const DataValue empty{.place = place()};
    const DataValue* given = take(key);
    read_inner(given != nullptr ? *given : empty, key, describe_inner);
}

void DataTable::repeated(std::string_view key, std::size_t /*count*/,
                         const std::function<void(std::size_t)>& resize,
                         const std::function<void(Fields&, std::size_t)>& describe_item) {
    const auto items = take_list(key);
    if (has(key)) {
        resize(0);
        resize(items.size());
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        read_inner(items[index], key, [&](DataTable& inner) { describe_item(inner, index); });
    }
}

std::vector<std::string> DataTable::unread_keys() const {
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < table_.items.size(); ++index) {
        if (!taken_[index]) {
            keys.push_back(table_.items[index].key);
        }
    }
    return keys;
}

bool DataTable::require(std::string_view key) {
    if (!has(key)) {
        error(key, fmt::format("{} is missing; add it to this {}", in_quotes(key),
                               parent_ != nullptr ? "table" : "file"));
    }
    return has(key);
}

const DataValue* DataTable::take(std::string_view key) {
    asked_.emplace_back(key);
    const DataValue* found = find(key);
    if (found != nullptr) {
        taken_[found - table_.items.data()] = true;
    }
    return found;
}

Place DataTable::place_of(std::string_view key) const {
    const DataValue* found = find(key);
    return found != nullptr ? found->place : place();
}

void DataTable::report_unknown_keys() {
    for (std::size_t index = 0; index < table_.items.size() && !source_.hopeless(); ++index) {
        if (taken_[index]) {
            continue;
        }
        const DataValue& item = table_.items[index];
        const bool strayed = parent_ != nullptr && parent_->parent_ == nullptr && !parent_->has(item.key) &&
                             std::count(parent_->asked_.begin(), parent_->asked_.end(), item.key) > 0;
        const std::vector<std::string_view> known(asked_.begin(), asked_.end());
        source_.error(item.key_place,
                      strayed && likeliest_meaning(item.key, known).empty()
                          ? in_quotes(item.key) +
                                " is not a key of this table; move it above the first [heading]"
                          : "unknown key " + in_quotes(item.key) + suggestion(item.key, known));
    }
}

bool DataTable::expect(const DataValue& value, ValueType type, std::string_view key) {
    if (value.type != type) {
        source_.error(value.place, fmt::format("{} must be {}, not {}", in_quotes(key), in_words(type),
                                               in_words(value.type)));
    }
    return value.type == type;
}

std::optional<double> DataTable::number_within(const DataValue& value, std::string_view key,
                                               Limits<double> limits) {
    if (!expect(value, ValueType::number, key)) {
        return std::nullopt;
    }
    // The limits were floats, so a file's 0.1 must be rounded as they were. NaN fails the first test.
    if (std::abs(value.number) < 1e38) {
        if (const float rounded = static_cast<float>(value.number);
            rounded >= limits.low && rounded <= limits.high) {
            return rounded;
        }
    }
    source_.error(value.place, fmt::format("{} must be from {:g} to {:g}, not {}", in_quotes(key), limits.low,
                                           limits.high, value.number));
    return std::nullopt;
}

std::span<const DataValue> DataTable::take_list(std::string_view key) {
    take(key);
    return table_.list(key);
}

void DataTable::read_inner(const DataValue& value, std::string_view key, const Reader& read) {
    if (!source_.hopeless() && expect(value, ValueType::table, key)) {
        DataTable inner(value, source_, version_);
        inner.parent_ = this;
        inner.offered_ = offered_;
        read(inner);
        inner.report_unknown_keys();
    }
}

} // namespace ib
