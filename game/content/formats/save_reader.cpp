#include "content/formats/save_reader.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

/// With the headings above it, a deeper one might be written in a way that could not be read.
constexpr int deepest_unknown_value = 12;

int depth_of(const DataValue& value) {
    int depth = 0;
    for (const DataValue& item : value.items) {
        depth = std::max(depth, 1 + depth_of(item));
    }
    return depth;
}

} // namespace

void SaveReader::read(DataTable& top, File file, const std::function<void(Fields&)>& describe_top) {
    SaveReader reader(top.value(), top.source(), file);
    reader.asked_.emplace_back("format");
    describe_top(reader);
    reader.gather_unknown();
    top.skip_the_rest();
}

void SaveReader::number(std::string_view key, float& value, Limits<float> limits) {
    ask(key, [&] { table_.number(key, value, limits); });
}

void SaveReader::integer(std::string_view key, int& value, Limits<int> limits) {
    ask(key, [&] { table_.integer(key, value, limits); });
}

void SaveReader::flag(std::string_view key, bool& value) {
    ask(key, [&] { table_.flag(key, value); });
}

void SaveReader::text(std::string_view key, std::string& value) {
    ask(key, [&] { table_.text(key, value); });
}

void SaveReader::letter(std::string_view key, char& value) {
    ask(key, [&] { table_.letter(key, value); });
}

void SaveReader::one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) {
    ask(key, [&] { table_.one_of(key, index, names); });
}

void SaveReader::reject(std::string_view key, std::string_view rule) {
    ask(key, [&] { table_.error(key, fmt::format("{} must be {}", in_quotes(key), rule)); });
}

void SaveReader::nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) {
    asked_.emplace_back(key);
    const DataValue* given = table_.find(key);
    if (given == nullptr || !is_table(*given, key)) {
        return;
    }
    SaveReader inner(*given, table_.source(), file_);
    describe_inner(inner);
    inner.gather_unknown();
    if (!inner.unknown_.items.empty()) {
        unknown_.items.push_back({.items = std::move(inner.unknown_.items),
                                  .key = given->key,
                                  .key_as_typed = given->key_as_typed});
    }
}

void SaveReader::repeated(std::string_view key, std::size_t /*count*/,
                          const std::function<void(std::size_t)>& resize,
                          const std::function<void(Fields&, std::size_t)>& describe_item) {
    asked_.emplace_back(key);
    if (table_.has(key)) {
        resize(0);
    }
    std::size_t kept = 0;
    for (const DataValue& item : table_.value().list(key)) {
        if (is_table(item, key)) {
            SaveReader entry(item, table_.source(), file_);
            resize(kept + 1);
            describe_item(entry, kept);
            entry.gather_unknown();
            kept += entry.lacks_an_essential() ? 0 : 1;
            resize(kept);
        }
    }
}

void SaveReader::ask(std::string_view key, const std::function<void()>& read_value) {
    asked_.emplace_back(key);
    const int errors = table_.source().error_count();
    read_value();
    if (table_.source().error_count() > errors) {
        bad_.emplace_back(key);
    }
}

bool SaveReader::is_table(const DataValue& value, std::string_view key) {
    if (value.type != DataValue::Type::table) {
        table_.source().error(value.place, in_quotes(key) + " must be a table");
    }
    return value.type == DataValue::Type::table;
}

void SaveReader::gather_unknown() {
    const std::vector<std::string_view> known(asked_.begin(), asked_.end());
    Source& source = table_.source();
    for (const DataValue& item : table_.value().items) {
        if (std::ranges::find(known, item.key) != known.end()) {
            continue;
        }
        if (depth_of(item) > deepest_unknown_value) {
            source.error(item.key_place, fmt::format("{} is nested too deeply: the limit is {} levels",
                                                     in_quotes(item.key), deepest_unknown_value));
            continue;
        }
        if (!file_.warnings.full()) {
            file_.warnings.add({Severity::warning, source.name(), item.key_place,
                                "unknown key " + in_quotes(item.key) + suggestion(item.key, known)});
        }
        unknown_.items.push_back(item);
    }
    if (home_ != nullptr) {
        *home_ = std::move(unknown_);
    }
}

bool SaveReader::lacks_an_essential() const {
    int last_line = table_.place().line;
    for (const DataValue& item : table_.value().items) {
        last_line = item.type == DataValue::Type::list ? last_line : std::max(last_line, item.place.line);
    }
    // A key that is left out has its default, unless it may have stood on a line that was lost.
    const auto lost = file_.lost_lines.upper_bound(table_.place().line);
    const bool lost_a_line = lost != file_.lost_lines.end() && *lost <= last_line + 1;
    return std::ranges::any_of(essential_, [&](std::string_view key) {
        return std::ranges::find(bad_, key) != bad_.end() || (lost_a_line && !table_.has(key));
    });
}

} // namespace ib
