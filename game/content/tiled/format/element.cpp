#include "content/tiled/format/element.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace ib::tiled {
namespace {

/// `copied` counts the values of the whole file.
Element copy_xml(pugi::xml_node node, int file, std::size_t depth, int& copied) {
    Element element{.tag = node.name(),
                    .where = {file, std::max(0, static_cast<int>(node.offset_debug()) - 1)}};
    limit_nesting(depth, element.where);
    limit_values(++copied, element.where);
    for (const pugi::xml_attribute attribute : node.attributes()) {
        limit_values(++copied, element.where);
        element.attributes.emplace_back(attribute.name(), attribute.value());
    }
    const bool holds_ids = element.tag == "data" || element.tag == "chunk";
    for (const pugi::xml_node inner : node.children()) {
        if (inner.type() != pugi::node_element) {
            element.text += inner.value();
        } else if (holds_ids && std::string_view(inner.name()) == "tile") {
            element.text += inner.attribute("gid").as_string("0");
            element.text += ',';
        } else {
            element.children.push_back(copy_xml(inner, file, depth + 1, copied));
        }
    }
    return element;
}

Element parse_xml(const std::string& text, FileOffset start) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!result) {
        const bool cut_off = static_cast<std::size_t>(result.offset) + 2 >= text.size();
        throw Refusal({start.file, static_cast<int>(result.offset)},
                      "bad XML: " + lower_case(result.description()) +
                          (cut_off ? "; the file seems to be cut off" : ""));
    }
    int copied = 0;
    return copy_xml(document.document_element(), start.file, 1, copied);
}

} // namespace

const Element* Element::child(std::string_view child_tag) const {
    const auto found = std::ranges::find(children, child_tag, &Element::tag);
    return found != children.end() ? &*found : nullptr;
}

bool Element::has(std::string_view name) const {
    return std::ranges::count(attributes, name, &Attribute::first) > 0;
}

std::string_view Element::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::first);
    return found != attributes.end() ? std::string_view(found->second) : "";
}

double Element::number(std::string_view name, std::optional<double> fallback) const {
    const std::optional<double> value = has(name) ? number_in(attribute(name)) : fallback;
    if (!value) {
        throw Refusal(where, has(name) ? fmt::format("'{}' must be a number such as 32 or 2.5, not {}", name,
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
            where, fmt::format("'{}' must be a whole number from {} to {}, not {}", name, low, high, value));
    }
    return static_cast<std::int64_t>(value);
}

std::optional<double> number_in(std::string_view text) {
    constexpr double largest = 1e12;
    const auto number = parse_number<double>(trimmed(text));
    return number && std::abs(*number) < largest ? number : std::nullopt;
}

Element parse_file(const MapFiles& files, FileOffset start, std::string_view tag) {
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
        throw Refusal(top.where,
                      fmt::format("this is not a Tiled {}: it holds a {}", tag, in_quotes(top.tag)));
    }
    return top;
}

void limit_nesting(std::size_t depth, FileOffset where) {
    constexpr std::size_t deepest = 64;
    if (depth > deepest) {
        throw Refusal(where,
                      "this is nested too deeply: the limit is " + std::to_string(deepest) + " levels");
    }
}

void limit_values(int count, FileOffset where) {
    if (count > 1'000'000) {
        throw Refusal(where, "the file holds too many values: the limit is a million");
    }
}

} // namespace ib::tiled
