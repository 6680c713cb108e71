#include "base/core/json_line.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace ib {
namespace {

void append_json(std::string& line, const JsonValue& value) {
    if (value.is_structured()) {
        line += value.is_object() ? '{' : '[';
        for (auto item = value.begin(); item != value.end(); ++item) {
            line += item == value.begin() ? "" : ", ";
            if (value.is_object()) {
                line.append(string_literal(item.key())).append(": ");
            }
            append_json(line, *item);
        }
        line += value.is_object() ? '}' : ']';
    } else if (value.is_string()) {
        line += string_literal(value.get_ref<const std::string&>());
    } else if (value.is_number_float() && std::isfinite(value.get<double>())) {
        line += fmt::format("{:.6f}", value.get<double>());
    } else {
        line += value.dump();
    }
}

} // namespace

std::string json_line(const JsonValue& value) {
    std::string line;
    append_json(line, value);
    return line;
}

} // namespace ib
