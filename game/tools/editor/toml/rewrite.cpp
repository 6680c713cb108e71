#include "tools/editor/toml/rewrite.hpp"

#include "base/core/text.hpp"
#include "tools/editor/toml/brackets.hpp"
#include "tools/editor/toml/scan.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace ib::editor {
namespace {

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

    std::string result() const {
        std::string result;
        std::size_t at = 0;
        for (const auto& [place, splice] : splices_) {
            const auto [begin, rank] = place;
            result += text_.substr(at, std::max(at, begin) - at);
            // The last line may have had no end.
            const bool mid_line = line_start(result, result.size()) != result.size();
            result += rank != Rank::change && mid_line ? newline_ : "";
            result += splice.text;
            at = std::max(at, splice.end);
        }
        return result += text_.substr(at);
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

    /// New tables go last.
    void revise_list(const Node& before, const Node& after, const std::string& path) {
        remove_the_lost(before, after);
        const std::size_t end = far_end(before);
        for (const Node& table : after.items) {
            if (const Node* was = counterpart_in(before, table)) {
                revise_section(*was, table, path + '.');
            } else {
                add_section(end, "[[" + path + "]]", table);
            }
        }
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
    return rewriter.result();
}

} // namespace ib::editor
