#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace ib {

/// A JSON value, built for output on one line:
///
///     Json::object({{"tick", 1}, {"at", Json::list({3, 2})}}).text()
class Json {
public:
    Json() = default; ///< null
    Json(bool flag) : text_(flag ? "true" : "false") {}
    Json(std::integral auto whole) : text_(std::to_string(whole)) {}
    /// To six decimals; null if it is not finite.
    Json(double number);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}

    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);
    static Json list(std::initializer_list<Json> items = {});

    template <class Range, class Convert>
    static Json list_of(const Range& range, Convert convert) {
        Json items = list();
        for (const auto& item : range) {
            items.add(convert(item));
        }
        return items;
    }

    /// To a list.
    void add(const Json& item);
    /// To an object.
    void add(std::string_view key, const Json& value);

    const std::string& text() const { return text_; }

private:
    void append(std::string_view item);

    std::string text_ = "null";
};

} // namespace ib
