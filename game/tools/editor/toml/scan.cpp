#include "tools/editor/toml/scan.hpp"

#include "base/core/text.hpp"

#include <algorithm>

namespace ib::editor {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// The table that a heading names, which is made if need be. `[a.b]` lies in the latest `[a]` or `[[a]]`.
Node& open_section(Node& parent, std::string_view path, bool listed, Origin origin) {
    for (Node& item : parent.items) {
        if (item.headed && path.starts_with(item.key + '.')) {
            return open_section(item.form == Node::Form::list ? item.items.back() : item,
                                path.substr(item.key.size() + 1), listed, origin);
        }
    }
    if (!listed) {
        return parent.items.emplace_back(Node{.key = std::string(path), .headed = true, .origin = origin});
    }
    auto list =
        std::ranges::find_if(parent.items, [&](const Node& item) { return item.headed && item.key == path; });
    if (list == parent.items.end()) {
        list = parent.items.insert(
            list, {.form = Node::Form::list, .key = std::string(path), .headed = true, .origin = origin});
    }
    return list->items.emplace_back(Node{.headed = true, .origin = origin});
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    Node file() {
        skip_gap();
        const std::size_t first = line_start(text_, at_);
        Node root{.headed = true, .origin = Origin{0, first, first}};
        for (Node* section = &root; at_ < text_.size(); skip_gap()) {
            if (next_is("[")) {
                section = &heading(root);
            } else {
                section->items.push_back(entry());
                section->origin->end = at_ = next_line(text_, at_);
            }
        }
        return root;
    }

private:
    bool next_is(std::string_view word) const { return text_.substr(at_).starts_with(word); }
    void advance(std::size_t count) { at_ = std::min(at_ + count, text_.size()); }

    /// Blanks, line ends, comments and commas. No key or value starts with a byte beyond ASCII.
    void skip_gap() {
        while (at_ < text_.size()) {
            const auto byte = static_cast<unsigned char>(text_[at_]);
            if (byte == '#') {
                at_ = next_line(text_, at_);
            } else if (byte <= ' ' || byte == ',' || byte >= 0x80) {
                ++at_;
            } else {
                return;
            }
        }
    }

    /// Reads up to `stop`, and steps over that.
    std::string key(char stop) {
        std::string name;
        for (; at_ < text_.size() && text_[at_] != stop; ++at_) {
            if (text_[at_] > ' ' && text_[at_] < 0x7f && text_[at_] != '"' && text_[at_] != '\'') {
                name += text_[at_];
            }
        }
        advance(1);
        return lower_case(name);
    }

    Node& heading(Node& root) {
        const std::size_t start = at_;
        const bool listed = next_is("[[");
        advance(listed ? 2 : 1);
        const std::string path = key(']');
        at_ = next_line(text_, at_);
        return open_section(root, path, listed, {start, at_, at_});
    }

    Node entry() {
        const std::size_t start = at_;
        std::string name = key('=');
        skip_gap();
        Node node = value();
        node.key = std::move(name);
        node.origin->start = start;
        return node;
    }

    Node value() {
        const std::size_t begin = at_;
        Node node;
        if (next_is("[") || next_is("{")) {
            node.form = next_is("[") ? Node::Form::list : Node::Form::table;
            advance(1);
            for (skip_gap(); at_ < text_.size() && !next_is("]") && !next_is("}"); skip_gap()) {
                node.items.push_back(node.form == Node::Form::list ? value() : entry());
            }
            advance(1);
        } else {
            next_is("\"") || next_is("'") ? skip_string() : skip_word();
            node.form = Node::Form::scalar;
            node.spelling = text_.substr(begin, at_ - begin);
        }
        node.origin = {begin, begin, at_};
        return node;
    }

    void skip_word() {
        const std::size_t begin = at_;
        at_ = std::min(text_.find_first_of(" \t\r\n,]}#", at_ + 1), text_.size());
        at_ = begin + std::max<std::size_t>(1, trimmed(text_.substr(begin, at_ - begin)).size());
    }

    void skip_string() {
        const char quote = text_[at_];
        const std::string fence(next_is(std::string(3, quote)) ? 3 : 1, quote);
        advance(fence.size());
        while (at_ < text_.size() && !next_is(fence)) {
            advance(quote == '"' && text_[at_] == '\\' ? 2 : 1);
        }
        // Quotes just inside the closing ones belong to the string.
        at_ = std::min(text_.find_first_not_of(quote, at_), text_.size());
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

Node scan_toml(std::string_view text) {
    return Scanner(text).file();
}

std::size_t line_start(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
    const bool marked = start < offset && text.substr(start).starts_with(byte_order_mark);
    return start + (marked ? byte_order_mark.size() : 0);
}

std::size_t next_line(std::string_view text, std::size_t offset) {
    const std::size_t end = text.find_first_of("\r\n", offset);
    return end == std::string_view::npos ? text.size() : end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

std::string_view newline_in(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    return end == std::string_view::npos ? "\n" : text.substr(end, next_line(text, end) - end);
}

} // namespace ib::editor
