#include "tools/editor/toml/rewrite.hpp"

#include "base/core/text.hpp"
#include "tools/editor/toml/scan.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace ib::editor {
namespace {

/// The item of `parent` that `node` is a copy of, or that is a copy of it. Null if there is none.
const Node* counterpart_in(const Node& parent, const Node& node) {
    const auto found = std::ranges::find_if(parent.items, [&](const Node& item) {
        return item.origin && node.origin && item.origin->start == node.origin->start;
    });
    return found == parent.items.end() ? nullptr : &*found;
}

// Values that stand after an equals sign: scalars, [lists] and { tables }.

std::string spelt_afresh(const Node& node, std::string_view newline);
std::string respelt(std::string_view text, const Node& before, const Node& after);

std::string item_afresh(const Node& parent, const Node& item, std::string_view newline) {
    return (parent.form == Node::Form::table ? item.key + " = " : "") + spelt_afresh(item, newline);
}

/// Begins a line of its own for an item of a list, under any comments that it has brought.
std::string own_line_for(const Node& item, std::string_view newline) {
    const std::string margin = std::string(newline) + "    ";
    std::string lead = margin;
    for (const std::string& comment : item.comments.above) {
        lead += comment + margin;
    }
    return lead;
}

/// As this project's own levels would spell it.
std::string spelt_afresh(const Node& node, std::string_view newline) {
    if (node.form == Node::Form::scalar) {
        return node.spelling;
    }
    const bool table = node.form == Node::Form::table;
    const bool stacked =
        (node.key == "enemies" || node.key == "do" || node.key == "levels") && !table && !newline.empty();
    std::string result = table ? "{ " : "[";
    for (const Node& item : node.items) {
        // A table in braces must keep to one line.
        const std::string spelling = item_afresh(node, item, "");
        if (stacked) {
            result += own_line_for(item, newline) + spelling + ',' + item.comments.after;
        } else {
            result += (&item == node.items.data() ? "" : ", ") + spelling;
        }
    }
    return result + std::string(stacked ? newline : "") + (table ? " }" : "]");
}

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
        const std::string own_line = item.comments.above.empty() ? "" : own_line_for(item, newline);
        const Setting setting = was != nullptr ? old.items[was - before.items.data()]
                                               : Setting{.lead = own_line, .tail = item.comments.after};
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

/// `after`, in as much of the spelling of `before` as still applies.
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

// Lines and headings.

/// Where a section ends, with all that lie within it.
std::size_t far_end(const Node& section) {
    std::size_t end = section.origin->end;
    for (const Node& item : section.items) {
        end = item.headed ? std::max(end, far_end(item)) : end;
    }
    return end;
}

class Rewriter {
public:
    explicit Rewriter(std::string_view text) : text_(text), newline_(newline_in(text)) {}

    void revise_section(const Node& before, const Node& after, const std::string& path) {
        remove_the_lost(before, after);
        std::size_t cursor = before.origin->begin;
        std::string indent;
        for (const Node& item : after.items) {
            const Node* was = counterpart_in(before, item);
            if (was != nullptr && was->headed) {
                item.form == Node::Form::list ? revise_list(*was, item, path + item.key)
                                              : revise_section(*was, item, path + item.key + '.');
            } else if (was != nullptr) {
                const Origin& origin = *was->origin;
                splice(Rank::change, origin.begin, origin.end, respelt(text_, *was, item));
                cursor = next_line(text_, origin.end);
                const std::size_t margin = line_start(text_, origin.start);
                indent = text_.substr(margin, origin.start - margin);
            } else if (item.headed && path.empty()) {
                add_sections(item);
            } else {
                splice(Rank::new_key, cursor, cursor, indent + line_for(item));
            }
        }
    }

    /// The text from `at` to `end`, between which every change must lie.
    std::string result(std::size_t at, std::size_t end) const {
        std::string result;
        for (const auto& [place, splice] : splices_) {
            const auto [begin, rank] = place;
            result += text_.substr(at, std::max(at, begin) - at);
            // The last line may have had no end.
            const bool mid_line = line_start(result, result.size()) != result.size();
            result += rank != Rank::change && mid_line ? newline_ : "";
            result += splice.text;
            at = std::max(at, splice.end);
        }
        return result += text_.substr(at, std::max(at, end) - at);
    }

private:
    /// At one place, a new key must come before a new heading, or it would belong to that.
    enum class Rank : std::uint8_t { new_key, new_section, change };
    struct Splice {
        std::size_t end = 0;
        std::string text;
    };

    void splice(Rank rank, std::size_t begin, std::size_t end, std::string text) {
        splices_.insert({{begin, rank}, {end, std::move(text)}});
    }

    std::string line_for(const Node& item) const {
        return item.key + " = " + spelt_afresh(item, newline_) + newline_;
    }

    void add_section(std::size_t place, const std::string& heading, const Node& table) {
        std::string section = newline_ + heading + newline_;
        for (const Node& item : table.items) {
            section += line_for(item);
        }
        splice(Rank::new_section, place, place, std::move(section));
    }

    void add_sections(const Node& item) {
        if (item.form == Node::Form::table) {
            add_section(text_.size(), '[' + item.key + ']', item);
            return;
        }
        for (const Node& table : item.items) {
            add_section(text_.size(), "[[" + item.key + "]]", table);
        }
    }

    /// New tables go last. Those that have changed places take their comments along.
    void revise_list(const Node& before, const Node& after, const std::string& path) {
        remove_the_lost(before, after);
        const std::size_t end = far_end(before);
        auto place = before.items.begin();
        for (const Node& table : after.items) {
            const Node* was = counterpart_in(before, table);
            if (was == nullptr) {
                add_section(end, "[[" + path + "]]", table);
                continue;
            }
            place = std::find_if(place, before.items.end(),
                                 [&](const Node& old) { return counterpart_in(after, old) != nullptr; });
            was == &*place ? revise_section(*was, table, path + '.')
                           : move_section(*was, table, *place, path);
            ++place;
        }
    }

    void move_section(const Node& before, const Node& after, const Node& place, const std::string& path) {
        Rewriter moved(text_);
        moved.revise_section(before, after, path + '.');
        std::string section = moved.result(top_of_section(before.origin->start), far_end(before));
        section += line_start(section, section.size()) != section.size() ? newline_ : "";
        splice(Rank::change, top_of_section(place.origin->start), far_end(place), std::move(section));
    }

    void remove_the_lost(const Node& before, const Node& after) {
        for (const Node& item : before.items) {
            if (counterpart_in(after, item) == nullptr) {
                remove(item);
            }
        }
    }

    void remove(const Node& node) {
        const Origin& origin = *node.origin;
        if (!node.headed) {
            splice(Rank::change, line_start(text_, origin.start), next_line(text_, origin.end), "");
            return;
        }
        if (node.form == Node::Form::table) {
            splice(Rank::change, top_of_section(origin.start), origin.end, "");
        }
        for (const Node& item : node.items) {
            if (item.headed) {
                remove(item);
            }
        }
    }

    /// Takes in the comment just over a heading, and the blank lines over that.
    std::size_t top_of_section(std::size_t heading) const {
        std::size_t top = line_start(text_, heading);
        for (const bool comments : {true, false}) {
            while (top > 0) {
                const std::size_t end = top - (text_.substr(0, top).ends_with("\r\n") ? 2 : 1);
                const std::size_t above = line_start(text_, end);
                const std::string_view line = trimmed(text_.substr(above, end - above));
                // A map's last row may look like a comment, but for the quotes that close it.
                const bool comment = line.starts_with('#') && line.find("'''") == std::string_view::npos &&
                                     line.find(R"(""")") == std::string_view::npos;
                if (comments ? !comment : !line.empty()) {
                    break;
                }
                top = above;
            }
        }
        return top;
    }

    std::string_view text_;
    std::string newline_;
    std::multimap<std::pair<std::size_t, Rank>, Splice> splices_;
};

} // namespace

std::string rewrite_toml(std::string_view text, const Node& before, const Node& after) {
    Rewriter rewriter(text);
    rewriter.revise_section(before, after, "");
    return rewriter.result(0, text.size());
}

Node lifted(std::string_view text, const Node& list, std::size_t index) {
    Node item = list.items.at(index);
    const Setting setting = bracketing_of(text, list).items[index];
    forget_origin(item);
    item.comments.after = trimmed(setting.tail).empty() ? "" : setting.tail;
    for (std::size_t at = 0; at < setting.lead.size(); at = next_line(setting.lead, at)) {
        const std::string_view rest = setting.lead.substr(at);
        if (const std::string_view line = trimmed(rest.substr(0, rest.find_first_of("\r\n")));
            !line.empty()) {
            item.comments.above.emplace_back(line);
        }
    }
    return item;
}

std::string spelling_of(const Node& node) {
    return spelt_afresh(node, "");
}

} // namespace ib::editor
