#include "content/formats/data_writer.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ib {
namespace {

std::string spelt_as_key(std::string_view key) {
    const bool bare =
        lower_case(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return bare && !key.empty() ? std::string(key) : string_literal(key);
}

} // namespace

std::string spelt_inline(const DataValue& value) {
    using Type = DataValue::Type;
    if (value.type == Type::table || value.type == Type::list) {
        std::string items;
        for (const DataValue& item : value.items) {
            items += items.empty() ? "" : ", ";
            items += value.type == Type::table ? spelt_as_key(item.key_as_typed) + " = " : "";
            items += spelt_inline(item);
        }
        return value.type == Type::table ? '{' + items + '}' : '[' + items + ']';
    }
    if (value.type == Type::flag) {
        return value.flag ? "true" : "false";
    }
    if (value.type == Type::number && value.text.empty()) {
        const std::string number = fmt::format("{}", value.number);
        return number.find_first_not_of("-0123456789") == std::string::npos ? number + ".0" : number;
    }
    return value.type == Type::text ? string_literal(value.text) : value.text;
}

std::string DataWriter::toml() const {
    const auto is_table = [](const DataValue& value) { return value.type == DataValue::Type::table; };
    std::string keys = keys_;
    std::string tables = tables_;
    for (const DataValue& item : unknown_) {
        DataWriter inner = writer_for(item.key_as_typed);
        if (is_table(item)) {
            inner.unknown_ = item.items;
            tables += fmt::format("\n[{}]\n{}", inner.heading_, inner.toml());
        } else if (!item.items.empty() && std::ranges::all_of(item.items, is_table)) {
            for (const DataValue& entry : item.items) {
                inner.unknown_ = entry.items;
                tables += fmt::format("\n[[{}]]\n{}", inner.heading_, inner.toml());
            }
        } else {
            keys += fmt::format("{} = {}\n", spelt_as_key(item.key_as_typed), spelt_inline(item));
        }
    }
    return keys + tables;
}

// A number is held to its limits, so that what is written can always be read.
void DataWriter::number(std::string_view key, float& value, Limits<float> limits) {
    add_key(key,
            fmt::format("{}", std::isnan(value) ? limits.low : std::clamp(value, limits.low, limits.high)));
}

void DataWriter::integer(std::string_view key, int& value, Limits<int> limits) {
    add_key(key, std::to_string(std::clamp(value, limits.low, limits.high)));
}

void DataWriter::flag(std::string_view key, bool& value) {
    add_key(key, value ? "true" : "false");
}

void DataWriter::text(std::string_view key, std::string& value) {
    add_key(key, string_literal(value));
}

void DataWriter::letter(std::string_view key, char& value) {
    if (value != 0) {
        add_key(key, string_literal({&value, 1}));
    }
}

void DataWriter::slot(std::string_view key, const Slot& value) {
    if (value.describe) {
        nested(key, value.describe);
    } else {
        add_key(key, string_literal("none"));
    }
}

void DataWriter::one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) {
    add_key(key, string_literal(names[index]));
}

void DataWriter::nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) {
    DataWriter inner = writer_for(key);
    if (const auto own = std::ranges::find(unknown_, key, &DataValue::key); own != unknown_.end()) {
        inner.unknown_ = std::move(own->items);
        unknown_.erase(own);
    }
    describe_inner(inner);
    tables_ += fmt::format("\n[{}]\n{}", inner.heading_, inner.toml());
}

void DataWriter::repeated(std::string_view key, std::size_t count,
                          const std::function<void(std::size_t)>& /*resize*/,
                          const std::function<void(Fields&, std::size_t)>& describe_item) {
    if (count == 0) {
        add_key(key, "[]");
    }
    for (std::size_t index = 0; index < count; ++index) {
        DataWriter inner = writer_for(key);
        describe_item(inner, index);
        tables_ += fmt::format("\n[[{}]]\n{}", inner.heading_, inner.toml());
    }
}

void DataWriter::add_key(std::string_view key, std::string_view value) {
    keys_ += fmt::format("{} = {}\n", spelt_as_key(key), value);
}

DataWriter DataWriter::writer_for(std::string_view key) const {
    DataWriter inner;
    inner.heading_ = heading_.empty() ? spelt_as_key(key) : heading_ + '.' + spelt_as_key(key);
    return inner;
}

} // namespace ib
