#include "base/core/json.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace ib {

Json::Json(double number) : text_(std::isfinite(number) ? fmt::format("{:.6f}", number) : "null") {}

Json::Json(std::string_view text) : text_(string_literal(text)) {}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json json;
    json.text_ = "{}";
    for (const auto& [key, value] : members) {
        json.add(key, value);
    }
    return json;
}

Json Json::list(std::initializer_list<Json> items) {
    Json json;
    json.text_ = "[]";
    for (const Json& item : items) {
        json.add(item);
    }
    return json;
}

void Json::add(const Json& item) {
    append(item.text_);
}

void Json::add(std::string_view key, const Json& value) {
    append(string_literal(key) + ": " + value.text_);
}

void Json::append(std::string_view item) {
    if (text_.size() > 2) {
        text_.insert(text_.size() - 1, ", ");
    }
    text_.insert(text_.size() - 1, item);
}

} // namespace ib
