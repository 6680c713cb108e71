#include "tools/editor/toml/brackets.hpp"

#include "base/core/text.hpp"
#include "tools/editor/toml/scan.hpp"

#include <algorithm>

namespace ib::editor {
namespace {

bool spans_lines(std::string_view text) {
    return text.find_first_of("\r\n") != std::string_view::npos;
}

/// What surrounds one item between brackets.
struct Setting {
    std::string_view lead;
    std::string_view comma; ///< with any blanks before it
    std::string_view tail;  ///< the rest of its line, if it ends one
};

struct Bracketing {
    std::vector<Setting> items;
    std::string_view closing; ///< up to and including the bracket
};

std::size_t comma_in(std::string_view gap) {
    std::size_t at = gap.find_first_of(",#");
    while (at != std::string_view::npos && gap[at] == '#') {
        at = gap.find_first_of(",#", next_line(gap, at));
    }
    return at;
}

Bracketing bracketing_of(std::string_view text, const Node& node) {
    Bracketing found;
    std::size_t at = node.origin->begin + 1;
    for (std::size_t index = 0; index < node.items.size(); ++index) {
        const Origin& item = *node.items[index].origin;
        const bool last = index + 1 == node.items.size();
        const std::size_t next = last ? node.origin->end : node.items[index + 1].origin->start;
        std::string_view gap = text.substr(item.end, next - item.end);
        Setting& setting = found.items.emplace_back(Setting{text.substr(at, item.start - at)});
        setting.comma = gap.substr(0, comma_in(gap) + 1);
        gap.remove_prefix(setting.comma.size());
        setting.tail = spans_lines(gap) ? gap.substr(0, gap.find_first_of("\r\n")) : "";
        at = item.end + setting.comma.size() + setting.tail.size();
    }
    found.closing = text.substr(at, node.origin->end - at);
    return found;
}

/// What leads up to an item that has no line of its own already.
std::string usual_lead(const Bracketing& old, bool first, std::string_view newline) {
    const std::string_view model = first ? old.items.front().lead : old.items.back().lead;
    if (spans_lines(model)) {
        return std::string(newline) + std::string(model.substr(model.find_last_of("\r\n") + 1));
    }
    return std::string(first || old.items.size() > 1 ? model : " ");
}

std::string item_afresh(const Node& parent, const Node& item, std::string_view newline) {
    return (parent.form == Node::Form::table ? item.key + " = " : "") + spelt_afresh(item, newline);
}

bool same_items(const Node& before, const Node& after) {
    return std::ranges::equal(before.items, after.items, [](const Node& a, const Node& b) {
        return b.origin && a.origin->start == b.origin->start;
    });
}

/// For a list or table that has gained or lost items.
std::string rearranged(std::string_view text, const Node& before, const Node& after) {
    const Bracketing old = bracketing_of(text, before);
    const std::string_view newline = newline_in(text);
    std::string result(1, text[before.origin->begin]);
    bool in_comment = false;
    const auto add_gap = [&](std::string_view gap) {
        result += std::exchange(in_comment, false) && !spans_lines(gap) ? newline : "";
        result += gap;
    };
    for (const Node& item : after.items) {
        const Node* was = counterpart_in(before, item);
        const Setting setting = was != nullptr ? old.items[was - before.items.data()] : Setting{};
        add_gap(spans_lines(setting.lead) ? std::string(setting.lead)
                                          : usual_lead(old, &item == &after.items.front(), newline));
        if (was != nullptr) {
            result += text.substr(was->origin->start, was->origin->begin - was->origin->start);
        }
        result += was != nullptr ? respelt(text, *was, item) : item_afresh(after, item, newline);
        if (&item != &after.items.back() || !old.items.back().comma.empty()) {
            result += setting.comma.empty() ? "," : setting.comma;
        }
        result += setting.tail;
        in_comment = !trimmed(setting.tail).empty();
    }
    add_gap(old.closing);
    return result;
}

} // namespace

std::string spelt_afresh(const Node& node, std::string_view newline) {
    if (node.form == Node::Form::scalar) {
        return node.spelling;
    }
    const bool table = node.form == Node::Form::table;
    const bool stacked = node.key == "enemies" && !table && !newline.empty();
    std::string result = table ? "{ " : "[";
    for (const Node& item : node.items) {
        // A table in braces must keep to one line.
        const std::string spelling = item_afresh(node, item, "");
        if (stacked) {
            result += std::string(newline) + "    " + spelling + ',';
        } else {
            result += (&item == node.items.data() ? "" : ", ") + spelling;
        }
    }
    return result + std::string(stacked ? newline : "") + (table ? " }" : "]");
}

std::string respelt(std::string_view text, const Node& before, const Node& after) {
    const bool alike = before.form == after.form && after.form != Node::Form::scalar;
    if (!alike || before.items.empty() != after.items.empty()) {
        return spelt_afresh(after, newline_in(text));
    }
    if (!same_items(before, after)) {
        return rearranged(text, before, after);
    }
    std::string result;
    std::size_t at = before.origin->begin;
    for (std::size_t index = 0; index < before.items.size(); ++index) {
        const Node& was = before.items[index];
        result += text.substr(at, was.origin->begin - at);
        result += respelt(text, was, after.items[index]);
        at = was.origin->end;
    }
    return result += text.substr(at, before.origin->end - at);
}

const Node* counterpart_in(const Node& parent, const Node& node) {
    const auto found = std::ranges::find_if(parent.items, [&](const Node& item) {
        return item.origin && node.origin && item.origin->start == node.origin->start;
    });
    return found == parent.items.end() ? nullptr : &*found;
}

} // namespace ib::editor
