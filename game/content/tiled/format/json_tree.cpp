#include "content/tiled/format/json_tree.hpp"

#include "base/core/encoding.hpp"
#include "content/tiled/format/element.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace ib::tiled {
namespace {

/// The library's own tree forgets where each value stood, so this one is built from its parser's events.
class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    using Type = JsonNode::Type;

    JsonTreeBuilder(const std::string& text, Spot start) : stream_(text), file_(start.file), open_(1) {}

    JsonNode build() {
        nlohmann::json::sax_parse(stream_, this);
        return std::move(open_.front().items.front());
    }

    bool null() override { return add(Type::null, ""); }
    bool boolean(bool flag) override { return add(Type::flag, flag ? "true" : "false"); }
    bool number_integer(number_integer_t whole) override { return add(Type::number, std::to_string(whole)); }
    bool number_unsigned(number_unsigned_t whole) override {
        return add(Type::number, std::to_string(whole));
    }
    bool number_float(number_float_t number, const string_t& /*typed*/) override {
        return add(Type::number, fmt::format("{}", number));
    }
    bool string(string_t& text) override { return add(Type::text, text); }
    bool binary(binary_t& /*bytes*/) override { return null(); }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return begin(Type::object); }
    bool start_array(std::size_t /*size*/) override {
        return begin(key_ == "data" ? Type::ids : Type::array);
    }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        constexpr std::size_t longest_reason = 120;
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::string_view reason = dash != std::string_view::npos ? message.substr(dash + 3) : message;
        throw Refusal({file_, std::max(0, static_cast<int>(position) - 1)},
                      "bad JSON: " + as_utf8(reason.substr(0, longest_reason)));
    }

private:
    JsonNode make(Type type, std::string text) {
        const auto read = static_cast<int>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        const Spot spot{file_, std::max(0, read - 1)};
        limit_values(++made_, spot);
        return {type, spot, std::exchange(key_, {}), std::move(text)};
    }

    bool add(Type type, std::string text) {
        if (JsonNode& outer = open_.back(); outer.type == Type::ids) {
            outer.text += (type == Type::number ? text : '"' + text + '"') + ',';
        } else {
            outer.items.push_back(make(type, std::move(text)));
        }
        return true;
    }

    bool begin(Type type) {
        open_.push_back(make(type, ""));
        limit_nesting(open_.size(), open_.back().spot);
        return true;
    }

    bool end() {
        JsonNode done = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(done));
        return true;
    }

    std::istringstream stream_;
    int file_;
    std::vector<JsonNode> open_; ///< the first only holds the top value
    std::string key_;
    int made_ = 0;
};

} // namespace

const JsonNode& JsonNode::operator[](std::string_view member) const {
    static const JsonNode none;
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const JsonNode& item) { return item.key == member; });
    return found != items.end() ? *found : none;
}

JsonNode parse_json_tree(const std::string& text, Spot start) {
    return JsonTreeBuilder(text, start).build();
}

} // namespace ib::tiled
