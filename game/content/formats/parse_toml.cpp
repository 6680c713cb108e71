#include "content/formats/parse_toml.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/formats/salvage.hpp"
#include "content/formats/toml_advice.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace ib {
namespace {

Place start_of(const toml::source_region& region) {
    return {std::max(1, static_cast<int>(region.begin.line)),
            std::max(1, static_cast<int>(region.begin.column))};
}

DataValue converted(const toml::node& node, Source& source);

std::vector<DataValue> entries_of(const toml::table& table, Source& source) {
    std::vector<DataValue> entries;
    entries.reserve(table.size());
    for (const auto& [key, node] : table) {
        DataValue& entry = entries.emplace_back(converted(node, source));
        entry.key = lower_case(key.str());
        entry.key_place = start_of(key.source());
    }
    std::sort(entries.begin(), entries.end(),
              [](const DataValue& a, const DataValue& b) { return a.key_place < b.key_place; });

    // [[Enemy]] and [[enemy]] are one list, but any other key may stand only once.
    std::vector<DataValue> merged;
    std::map<std::string, std::size_t> index_of;
    std::set<std::size_t> joined;
    const auto holds_tables = [](const DataValue& value) {
        return value.type == DataValue::Type::list && !value.items.empty() &&
               value.items.front().type == DataValue::Type::table;
    };
    for (DataValue& entry : entries) {
        const auto [known, is_new] = index_of.emplace(entry.key, merged.size());
        if (is_new) {
            merged.push_back(std::move(entry));
        } else if (DataValue& first = merged[known->second]; holds_tables(first) && holds_tables(entry)) {
            std::move(entry.items.begin(), entry.items.end(), std::back_inserter(first.items));
            joined.insert(known->second);
        } else {
            source.error(entry.key_place,
                         in_quotes(entry.key) + " is given twice, in different letter case; keep one");
        }
    }
    for (const std::size_t index : joined) {
        std::ranges::sort(merged[index].items, {}, &DataValue::place);
    }
    return merged;
}

DataValue converted(const toml::node& node, Source& source) {
    using Type = DataValue::Type;
    DataValue value{.type = Type::date, .place = start_of(node.source())};
    if (const auto* table = node.as_table()) {
        value.type = Type::table;
        value.items = entries_of(*table, source);
    } else if (const auto* list = node.as_array()) {
        value.type = Type::list;
        value.items.reserve(list->size());
        for (const toml::node& item : *list) {
            value.items.push_back(converted(item, source));
        }
    } else if (const auto* text = node.as_string()) {
        value.type = Type::text;
        value.text = text->get();
    } else if (const auto* whole = node.as_integer()) {
        value.type = Type::number;
        value.number = static_cast<double>(whole->get());
    } else if (const auto* number = node.as_floating_point()) {
        value.type = Type::number;
        value.number = number->get();
    } else if (const auto* flag = node.as_boolean()) {
        value.type = Type::flag;
        value.flag = flag->get();
    }
    return value;
}

/// How many mistakes the parser is restarted after. Each costs a reading of the whole file.
int most_restarts(std::size_t bytes) {
    return static_cast<int>(std::min<std::size_t>(20, 2 * megabyte / (bytes + 1)));
}

} // namespace

std::optional<DataValue> parse_toml(Source& source) {
    auto top = parse_toml_past_mistakes(source);
    return source.ok() ? std::move(top) : std::nullopt;
}

std::optional<DataValue> parse_toml_past_mistakes(Source& source) {
    if (!source.ok()) {
        return std::nullopt;
    }
    if (const std::string_view cause = why_not_toml(source.text()); !cause.empty()) {
        source.error({}, std::string(cause));
        return std::nullopt;
    }
    Proofread proofread = proofread_toml(source);
    if (!proofread.followed && !source.ok()) {
        return std::nullopt;
    }
    Salvage salvage(std::move(proofread), source);
    for (int restarts = most_restarts(source.text().size());; --restarts) {
        try {
            return converted(toml::parse(salvage.text()), source);
        } catch (const toml::parse_error& error) {
            if (!salvage.pass(start_of(error.source()), error.description()) || restarts == 0) {
                return std::nullopt;
            }
        }
    }
}

} // namespace ib
