#include "tools/editor/toml/scan.hpp"

#include "base/core/contract.hpp"
#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/formats/parse_toml.hpp"

#include <algorithm>

namespace ib::editor {
namespace {

using ValueType = DataValue::Type;

/// Whether the heading at `place` names something within `value`, as `[a.b]` does for `a`.
bool heading_leads_into(const DataValue& value, Place place) {
    return std::ranges::any_of(value.items, [&](const DataValue& item) {
        return item.place == place || heading_leads_into(item, place);
    });
}

/// The parser gives values, with their lines and columns. This arranges them as they were typed.
class Layout {
public:
    explicit Layout(std::string_view text) : text_(text) {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = next_line(text, at);
            while (text.substr(at).starts_with(byte_order_mark)) {
                at += byte_order_mark.size();
            }
            first_of_line_.push_back(offsets_.size());
            for (; at < end; at += first_character(text.substr(at)).size()) {
                offsets_.push_back(at);
            }
        }
        offsets_.push_back(text.size());
    }

    Node root(const DataValue& top) {
        Node root = section(top, {});
        root.origin->begin =
            root.items.empty() ? text_.size() : line_start(text_, root.items[0].origin->start);
        return root;
    }

private:
    Node section(const DataValue& table, Origin heading) {
        Node node{.items = entries(table), .headed = true, .origin = heading};
        for (const Node& item : node.items) {
            node.origin->end = item.headed ? node.origin->end : next_line(text_, item.origin->end);
        }
        return node;
    }

    Node headed(const DataValue& value) {
        const std::size_t start = offset_of(value.place);
        const Origin heading{start, next_line(text_, start), next_line(text_, start)};
        if (value.type == ValueType::table) {
            return section(value, heading);
        }
        Node list{.form = Node::Form::list, .headed = true, .origin = heading};
        for (const DataValue& table : value.items) {
            // `Enemy = [{ ... }]` may have been joined to `[[enemy]]`.
            if (text_[offset_of(table.place)] == '[') {
                list.items.push_back(headed(table));
            }
        }
        return list;
    }

    Node bare(const DataValue& value) {
        const std::size_t begin = offset_of(value.place);
        Node node;
        if (value.type == ValueType::table) {
            node.items = entries(value);
        } else if (value.type == ValueType::list) {
            node.form = Node::Form::list;
            for (const DataValue& item : value.items) {
                if (item.place < value.end) {
                    node.items.push_back(bare(item));
                }
            }
        } else {
            node.form = Node::Form::scalar;
            node.spelling = text_.substr(begin, offset_of(value.end) - begin);
            if (value.type == ValueType::text) {
                node.value = value.text;
            } else if (value.type == ValueType::flag) {
                node.value = value.flag;
            } else {
                node.value = value.number;
            }
        }
        node.origin = {begin, begin, offset_of(value.end)};
        return node;
    }

    /// In the text's order. A table that is only a part of a dotted key or heading becomes a part of the key.
    std::vector<Node> entries(const DataValue& table) {
        std::vector<Node> nodes;
        for (const DataValue& item : table.items) {
            const char opening = text_[offset_of(item.place)];
            const bool unbraced = item.type == ValueType::table && opening != '{';
            if (unbraced && (opening != '[' || heading_leads_into(item, item.place))) {
                for (Node& inner : entries(item)) {
                    inner.key.insert(0, item.key + '.');
                    nodes.push_back(std::move(inner));
                }
            } else if (unbraced || item.place < item.key_place) {
                nodes.emplace_back(headed(item)).key = item.key;
            } else {
                const std::size_t start = start_of_key(offset_of(item.key_place));
                nodes.emplace_back(bare(item)).key = item.key;
                nodes.back().origin->start = start;
            }
        }
        std::ranges::sort(nodes, {}, [](const Node& node) { return node.origin->start; });
        return nodes;
    }

    /// `last_part` is where the part after its last dot begins. No key of a level holds a comma or a brace.
    std::size_t start_of_key(std::size_t last_part) const {
        const std::size_t after = text_.find_last_of(",{\r\n", last_part) + 1;
        std::string_view key = text_.substr(after, last_part + 1 - after);
        while (key.starts_with(byte_order_mark)) {
            key.remove_prefix(byte_order_mark.size());
        }
        return static_cast<std::size_t>(trimmed(key).data() - text_.data());
    }

    std::size_t offset_of(Place place) const {
        return offsets_[first_of_line_[place.line - 1] + place.column - 1];
    }

    std::string_view text_;
    std::vector<std::size_t> offsets_;       ///< of each character
    std::vector<std::size_t> first_of_line_; ///< indexes into those
};

} // namespace

Node scan_toml(std::string_view text) {
    Diagnostics problems;
    Source source("", text, problems);
    const std::optional<DataValue> top = parse_toml(source);
    expects(top.has_value(), "only good TOML is scanned");
    return Layout(text).root(*top);
}

Node rescan_toml(std::string_view text, std::string_view old_text, Node old) {
    constexpr std::string_view fence = "'''";
    Node& map = *std::ranges::find(old.items, "map", &Node::key);
    const std::size_t first = map.origin->begin + fence.size();
    const std::size_t last = map.origin->end - fence.size();
    if (!map.spelling.starts_with(fence) || text.size() != old_text.size() ||
        !text.starts_with(old_text.substr(0, first)) || !text.ends_with(old_text.substr(last)) ||
        text.find('\'', first) != last) {
        return scan_toml(text);
    }
    map.spelling = text.substr(map.origin->begin, map.spelling.size());
    map.value = std::string(text.substr(first, last - first));
    return old;
}

std::size_t line_start(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
    const bool marked = start < offset && text.substr(start).starts_with(byte_order_mark);
    return start + (marked ? byte_order_mark.size() : 0);
}

std::size_t next_line(std::string_view text, std::size_t offset) {
    std::size_t end = offset;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') {
        ++end;
    }
    return end >= text.size() ? text.size() : end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

std::string_view newline_in(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    return end == std::string_view::npos ? "\n" : text.substr(end, next_line(text, end) - end);
}

} // namespace ib::editor
