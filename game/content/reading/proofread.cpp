#include "content/reading/proofread.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib {
namespace {

constexpr int deepest_nesting = 16;
constexpr int most_values = 1'000'000;

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_ascii_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

bool is_curly_quote(std::string_view character) {
    return std::string_view("‘’‚“”„«»").find(character) != std::string_view::npos;
}

class Proofreader {
public:
    explicit Proofreader(Source& source) : source_(source), text_(source.text()) {}

    std::string run() {
        while (at_ < text_.size() && !source_.hopeless()) {
            step();
        }
        return std::move(mended_);
    }

private:
    void step() {
        const char next = text_[at_];
        if (next == '#') {
            keep(rest_of_line());
        } else if (next == '"' || next == '\'') {
            pass_string();
        } else if (static_cast<unsigned char>(next) >= 0x80) {
            pass_foreign_character();
        } else if (is_ascii_letter(next) && value_is_due()) {
            pass_word();
        } else {
            note(next);
            keep(1);
        }
    }

    /// Follows the structure, one character of it at a time.
    void note(char next) {
        if (next == '[' || next == '{') {
            brackets_ += next == '[' && !value_is_due() ? table_heading : next;
        } else if ((next == ']' || next == '}') && !brackets_.empty()) {
            brackets_.pop_back();
        }
        if (next == '\n' || next == ',' || next == '=') {
            dots_ = 0;
        }
        dots_ += next == '.' ? 1 : 0;
        values_ += std::string_view(",=[{.").find(next) != std::string_view::npos ? 1 : 0;
        if (dots_ > deepest_nesting || brackets_.size() > deepest_nesting) {
            give_up(fmt::format("this is nested too deeply: the limit is {} levels", deepest_nesting));
        } else if (values_ > most_values) {
            give_up("the file holds too many values: the limit is about a million");
        } else if (next == ',' && !in_list() && is_digit(last_) && is_digit(text_[at_ + 1])) {
            complain("a number has a decimal comma; write 2.5 for two and a half, and 1000 for a thousand");
        }
        if (next != ' ' && next != '\t' && !(next == '\n' && in_list())) {
            last_ = next;
        }
    }

    void pass_string() {
        const char quote = text_[at_];
        const bool multiline = text_.compare(at_, 3, std::string(3, quote)) == 0;
        const std::string closing(multiline ? 3 : 1, quote);
        const std::size_t limit = text_.size();
        std::size_t end = at_ + closing.size();
        while (end < limit && text_.compare(end, closing.size(), closing) != 0 &&
               (multiline || text_[end] != '\n')) {
            end += quote == '"' && text_[end] == '\\' ? 2 : 1;
        }
        if (end >= limit || text_[end] != quote) {
            complain(fmt::format("this text is never closed; end it with a straight {}", closing));
        } else {
            // Up to two more quotes may stand just inside the closing three.
            end = multiline ? std::min(text_.find_first_not_of(quote, end), end + 5) : end + 1;
        }
        last_ = quote;
        keep(end - at_);
    }

    void pass_foreign_character() {
        const std::string_view character = first_character(std::string_view(text_).substr(at_));
        if (trimmed(character).empty()) {
            mended_ += ' ';
            at_ += character.size();
        } else if (is_curly_quote(character)) {
            give_up(fmt::format("{} is a curly quote, as word processors type; use straight quotes, \" or '",
                                character));
        } else {
            complain(in_quotes(character) + " can stand only inside quotes or in a comment");
            keep(rest_of_line());
        }
    }

    void pass_word() {
        std::size_t end = at_;
        while (is_ascii_letter(text_[end]) || is_digit(text_[end]) || text_[end] == '_') {
            ++end;
        }
        const std::string word = lower_case(std::string_view(text_).substr(at_, end - at_));
        if (word != "true" && word != "false" && word != "nan" && word != "inf") {
            complain(in_list() && text_.compare(end, 2, " =") == 0
                         ? "a list above is still open; close it with ]"
                         : in_quotes(word) +
                               " is not a number, true or false; if it is text, put it in quotes");
            brackets_.clear();
        }
        mended_ += word;
        last_ = word.back();
        at_ = end;
    }

    bool in_list() const { return brackets_.ends_with('['); }
    bool value_is_due() const { return last_ == '=' || (in_list() && (last_ == '[' || last_ == ',')); }
    std::size_t rest_of_line() const { return std::min(text_.find('\n', at_), text_.size()) - at_; }

    void keep(std::size_t bytes) {
        if (at_ < text_.size()) {
            mended_.append(text_, at_, bytes);
            at_ += bytes;
        }
    }

    void complain(std::string message) { source_.error(source_.place_of(at_), std::move(message)); }

    /// For a mistake after which the rest cannot be followed.
    void give_up(std::string message) {
        complain(std::move(message));
        at_ = text_.size();
    }

    static constexpr char table_heading = 'h';

    Source& source_;
    const std::string& text_;
    std::string mended_;
    std::size_t at_ = 0;
    std::string brackets_; ///< those still open
    char last_ = '\n';     ///< the last character that was not a blank or a comment
    int dots_ = 0;         ///< in the present key
    int values_ = 0;
};

} // namespace

std::string proofread_toml(Source& source) {
    return Proofreader(source).run();
}

} // namespace ib
