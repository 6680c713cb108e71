#include "base/core/json_line.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace ib {

std::string json_line(const JsonValue& value) {
    if (value.is_string()) {
        return string_literal(value.get_ref<const std::string&>());
    }
    if (value.is_number_float() && std::isfinite(value.get<double>())) {
        return fmt::format("{:.6f}", value.get<double>());
    }
    if (!value.is_structured()) {
        return value.dump();
    }
    std::string line(1, value.is_object() ? '{' : '[');
    for (auto item = value.begin(); item != value.end(); ++item) {
        line += item == value.begin() ? "" : ", ";
        line += value.is_object() ? string_literal(item.key()) + ": " : "";
        line += json_line(*item);
    }
    return line += value.is_object() ? '}' : ']';
}

} // namespace ib
