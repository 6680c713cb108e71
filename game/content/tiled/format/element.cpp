#include "content/tiled/format/element.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ib::tiled {

const Element* Element::child(std::string_view child_tag) const {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Element& element) { return element.tag == child_tag; });
    return found != children.end() ? &*found : nullptr;
}

bool Element::has(std::string_view name) const {
    return std::any_of(attributes.begin(), attributes.end(),
                       [&](const auto& pair) { return pair.first == name; });
}

std::string_view Element::attribute(std::string_view name) const {
    const auto found = std::find_if(attributes.begin(), attributes.end(),
                                    [&](const auto& pair) { return pair.first == name; });
    return found != attributes.end() ? std::string_view(found->second) : "";
}

double Element::number(std::string_view name, std::optional<double> fallback) const {
    const std::optional<double> value = has(name) ? number_in(attribute(name)) : fallback;
    if (!value) {
        throw Refusal(spot, has(name) ? fmt::format("'{}' must be a number such as 32 or 2.5, not {}", name,
                                                    in_quotes(attribute(name)))
                                      : fmt::format("this {} has no '{}'", tag, name));
    }
    return *value;
}

std::int64_t Element::whole(std::string_view name, std::int64_t low, std::int64_t high,
                            std::optional<std::int64_t> fallback) const {
    if (fallback && !has(name)) {
        return *fallback;
    }
    const double value = number(name);
    if (value != std::floor(value) || value < static_cast<double>(low) || value > static_cast<double>(high)) {
        throw Refusal(
            spot, fmt::format("'{}' must be a whole number from {} to {}, not {}", name, low, high, value));
    }
    return static_cast<std::int64_t>(value);
}

std::optional<double> number_in(std::string_view text) {
    constexpr double largest = 1e12;
    const auto number = parse_number<double>(trimmed(text));
    return number && std::abs(*number) < largest ? number : std::nullopt;
}

Element parse_file(const MapFiles& files, Spot start, std::string_view tag) {
    const std::string& text = files.text(start);
    const std::string_view opening = trimmed(text);
    if (!opening.starts_with('<') && !opening.starts_with('{')) {
        throw Refusal(start, fmt::format("this is not a Tiled {}: the file is {}", tag,
                                         opening.empty() ? "empty" : "neither XML nor JSON"));
    }
    Element top = opening.starts_with('<') ? parse_xml(text, start) : parse_json(text, start);
    // Older JSON files do not say what they are.
    if (top.tag.empty()) {
        top.tag = tag;
    }
    if (top.tag != tag) {
        throw Refusal(top.spot,
                      fmt::format("this is not a Tiled {}: it holds a {}", tag, in_quotes(top.tag)));
    }
    return top;
}

void limit_nesting(std::size_t depth, Spot spot) {
    constexpr std::size_t deepest = 64;
    if (depth > deepest) {
        throw Refusal(spot, "this is nested too deeply: the limit is " + std::to_string(deepest) + " levels");
    }
}

void limit_values(int count, Spot spot) {
    if (count > 1'000'000) {
        throw Refusal(spot, "the file holds too many values: the limit is a million");
    }
}

} // namespace ib::tiled
