#include "content/formats/proofread.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace ib {
namespace {

constexpr int deepest_nesting = 16;
constexpr int most_values = 1'000'000;
/// toml++ keeps such tables in lists that it searches from the start, so the time grows as the square.
constexpr int most_named_tables = 100'000;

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

    Proofread run() {
        while (at_ < text_.size() && !source_.hopeless()) {
            step();
        }
        end_statement();
        return {std::move(mended_), std::move(statements_),
                followed_ && brackets_.empty() && !source_.hopeless()};
    }

private:
    void step() {
        const char next = text_[at_];
        if (next == '\n' && brackets_.empty()) {
            end_statement();
        } else if (!statement_ && next != '#' && next != ' ' && next != '\t') {
            statement_ = Statement{.start = mended_.size()};
        }
        if (next == '=' && brackets_.empty() && statement_->value == 0) {
            statement_->value = mended_.size() + 1;
        }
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

    void end_statement() {
        if (statement_) {
            statement_->end = mended_.size();
            values_ += statement_->value == 0 ? 1 : 0;
            statements_.push_back(*statement_);
            statement_.reset();
        }
    }

    /// Follows the structure, one character of it at a time.
    void note(char next) {
        count_named_tables(next);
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
        if (std::string excess = past_a_limit(); !excess.empty()) {
            give_up(std::move(excess));
        } else if (next == '(' && value_is_due()) {
            complain("round brackets mean nothing here; write a tile as [3, 2]");
        } else if (next == ',' && !in_list() && is_digit(last_) && is_digit(text_[at_ + 1])) {
            complain("a number has a decimal comma; write 2.5 for two and a half, and 1000 for a thousand");
        }
        if (next != ' ' && next != '\t' && !(next == '\n' && in_list())) {
            last_ = next;
        }
    }

    void count_named_tables(char next) {
        if (next == '=') {
            named_tables_ += dots_;
        } else if (next == ']' && brackets_.size() == 1 && brackets_[0] == table_heading) {
            named_tables_ += dots_ + 1;
        }
    }

    /// The message, or nothing.
    std::string past_a_limit() const {
        if (dots_ > deepest_nesting || brackets_.size() > deepest_nesting) {
            return fmt::format("this is nested too deeply: the limit is {} levels", deepest_nesting);
        }
        if (named_tables_ > most_named_tables) {
            return fmt::format("too many headings and dotted keys: the limit is {}", most_named_tables);
        }
        return values_ > most_values ? "the file holds too many values: the limit is about a million" : "";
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
            give_up(fmt::format("this text is never closed; end it with a straight {}{}", closing,
                                multiline ? "" : ", or put three at each end if it has several lines"));
        } else if (!multiline && quote == '\'' && is_ascii_letter(text_[end + 1])) {
            complain("this text ends at its apostrophe; put it in double quotes");
            end = std::max(end, text_.rfind(quote, at_ + rest_of_line())) + 1;
        } else {
            // Up to two more quotes may stand just inside the closing three.
            const std::string_view quotes = std::string_view(text_).substr(end, multiline ? 5 : 1);
            end += std::min(quotes.find_first_not_of(quote), quotes.size());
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
            pass_curly_quotes(character);
        } else {
            complain(in_quotes(character) + " can stand only inside quotes or in a comment");
            keep(character.size());
        }
    }

    void pass_curly_quotes(std::string_view opening) {
        complain(fmt::format("{} is a curly quote, as word processors type; use straight quotes, \" or '",
                             opening));
        const auto is_quote = [](std::string_view character) {
            return character == "\"" || character == "'" ||
                   (character.size() > 1 && is_curly_quote(character));
        };
        last_ = '"';
        keep(opening.size());
        // Quotes that hold nothing are the start of three, whose end is lines away.
        for (int held = 0; at_ < text_.size() && text_[at_] != '\n'; ++held) {
            const std::string_view character = first_character(std::string_view(text_).substr(at_));
            keep(character.size());
            if (is_quote(character) && !is_ascii_letter(text_[at_])) {
                followed_ = followed_ && held > 0;
                at_ = followed_ ? at_ : text_.size();
                return;
            }
        }
    }

    void pass_word() {
        std::size_t end = at_;
        while (is_ascii_letter(text_[end]) || is_digit(text_[end]) || text_[end] == '_') {
            ++end;
        }
        const std::string_view typed = std::string_view(text_).substr(at_, end - at_);
        const std::string word = lower_case(typed);
        const std::size_t before = text_.find_last_not_of('[', at_ - 1);
        const bool is_key = text_[end] == '=' || text_.compare(end, 2, " =") == 0;
        const bool is_heading = text_[before] == '\n' && text_[end] == ']' && before + 1 < at_;
        if (in_list() && (is_key || is_heading)) {
            give_up("a list above is still open; close it with ]");
            return;
        }
        if (word != "true" && word != "false" && word != "nan" && word != "inf") {
            complain(in_quotes(typed) + " is not a number, true or false; if it is text, put it in quotes");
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

    /// Once for each statement, since one slip tends to look like several.
    void complain(std::string message) {
        if (!std::exchange(statement_->faulted, true)) {
            source_.error(source_.place_of(at_), std::move(message));
        }
    }

    /// For a mistake after which the rest cannot be followed.
    void give_up(std::string message) {
        source_.error(source_.place_of(at_), std::move(message));
        followed_ = false;
        at_ = text_.size();
    }

    static constexpr char table_heading = 'h';

    Source& source_;
    const std::string& text_;
    std::string mended_;
    std::vector<Statement> statements_;
    std::optional<Statement> statement_; ///< the one being read
    bool followed_ = true;
    std::size_t at_ = 0;
    std::string brackets_; ///< those still open
    char last_ = '\n';     ///< the last character that was not a blank or a comment
    int dots_ = 0;         ///< in the present key
    int values_ = 0;
    int named_tables_ = 0;
};

} // namespace

Proofread proofread_toml(Source& source) {
    return Proofreader(source).run();
}

} // namespace ib
