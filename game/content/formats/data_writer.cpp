#include "content/formats/data_writer.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ib {
namespace {

std::string spelt_as_key(std::string_view key) {
    const bool bare =
        key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
    return bare && !key.empty() ? std::string(key) : string_literal(key);
}

} // namespace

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
    describe_inner(inner);
    tables_ += fmt::format("\n[{}]\n{}", inner.heading_, inner.toml());
}

void DataWriter::repeated(std::string_view key, std::size_t count,
                          const std::function<void(std::size_t)>& /*reset*/,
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
