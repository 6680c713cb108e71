#include "content/formats/proofread.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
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

bool starts_with_curly_quote(std::string_view text) {
    const std::string_view first = first_character(text);
    return first.size() > 1 && std::string_view("‘’‚“”„«»").find(first) != std::string_view::npos;
}

class Proofreader {
public:
    explicit Proofreader(Source& source) : source_(source), rest_(source.text()) {}

    std::optional<Proofread> run() {
        while (!rest_.empty() && !stopped_) {
            const char next = rest_.front();
            if (next == '#') {
                if (!file_.first_comment) {
                    file_.first_comment = source_.place_of(source_.text().size() - rest_.size());
                }
                keep(rest_.find('\n'));
            } else if (next == '"' || next == '\'') {
                pass_string(next);
            } else if (static_cast<unsigned char>(next) >= 0x80) {
                pass_foreign_character();
            } else if (is_ascii_letter(next)) {
                pass_word();
            } else {
                pass_sign(next);
            }
        }
        end_statement();
        return stopped_ ? std::nullopt : std::optional(std::move(file_));
    }

private:
    void end_statement() {
        statement_.end = file_.text.size();
        statement_.open_bracket = brackets_.empty() ? '\0' : brackets_.back();
        const std::string_view typed = std::string_view(file_.text).substr(statement_.start);
        if (const std::string_view bare = trimmed(typed); !bare.empty() && !bare.starts_with('#')) {
            file_.statements.push_back(statement_);
        }
        statement_ = {.line = statement_.line + 1 + static_cast<int>(std::ranges::count(typed, '\n')),
                      .start = statement_.end + 1};
    }

    void pass_sign(char sign) {
        if (sign == '\n' && brackets_.empty()) {
            end_statement();
        } else if (sign == '=' && brackets_.empty() && statement_.value == 0) {
            statement_.value = file_.text.size() + 1;
        } else if (sign == '[' || sign == '{') {
            brackets_ += sign;
        } else if ((sign == ']' && brackets_.ends_with('[')) || (sign == '}' && brackets_.ends_with('{'))) {
            brackets_.pop_back();
        } else if (sign == '(') {
            complain("round brackets mean nothing here; write a tile as [3, 2]");
        } else if (sign == ',' && !brackets_.ends_with('[') && rest_.size() > 1 && is_digit(rest_[1]) &&
                   !file_.text.empty() && is_digit(file_.text.back())) {
            complain("a number has a decimal comma; write 2.5 for two and a half, and 1000 for a thousand");
        }
        count_towards_limits(sign);
        keep(1);
    }

    void count_towards_limits(char sign) {
        const bool ends_heading = sign == ']' && brackets_.empty() && statement_.value == 0;
        named_tables_ += (sign == '=' || ends_heading ? dots_ : 0) + (ends_heading ? 1 : 0);
        dots_ = sign == '\n' || sign == ',' || sign == '=' ? 0 : dots_ + (sign == '.' ? 1 : 0);
        values_ += std::string_view(",=[{.").find(sign) != std::string_view::npos ? 1 : 0;
        if (dots_ > deepest_nesting || brackets_.size() > deepest_nesting) {
            stop(fmt::format("this is nested too deeply: the limit is {} levels", deepest_nesting));
        } else if (named_tables_ > most_named_tables) {
            stop(fmt::format("too many headings and dotted keys: the limit is {}", most_named_tables));
        } else if (values_ > most_values) {
            stop("the file holds too many values: the limit is about a million");
        }
    }

    void pass_string(char quote) {
        const bool multiline = rest_.starts_with(std::string(3, quote));
        const std::string closing(multiline ? 3 : 1, quote);
        std::size_t end = closing.size();
        while (end < rest_.size() && !rest_.substr(end).starts_with(closing) &&
               (multiline || rest_[end] != '\n')) {
            end += quote == '"' && rest_[end] == '\\' ? 2 : 1;
        }
        if (end >= rest_.size() || rest_[end] != quote) {
            // After a slip it is likely an apostrophe, or the partner of a curly quote.
            statement_.reported && !multiline
                ? keep(end)
                : stop(fmt::format("this text is never closed; end it with a straight {}{}", closing,
                                   multiline ? "" : ", or put three at each end if it has several lines"));
            return;
        }
        // Up to two more quotes may stand just inside the closing three.
        const std::string_view quotes = rest_.substr(end, multiline ? 5 : 1);
        end += std::min(quotes.find_first_not_of(quote), quotes.size());
        if (closing == "'" && end < rest_.size() && is_ascii_letter(rest_[end])) {
            complain("this text ends at its apostrophe; put it in double quotes");
        }
        keep(end);
    }

    void pass_foreign_character() {
        const std::string_view character = first_character(rest_);
        const bool is_blank = trimmed(character).empty();
        if (starts_with_curly_quote(rest_)) {
            complain(fmt::format("{} is a curly quote, as word processors type; use straight quotes, \" or '",
                                 character));
            // Two are the start of three, and the lines that they hold are not TOML.
            stopped_ = stopped_ || starts_with_curly_quote(rest_.substr(character.size()));
        } else if (!is_blank) {
            complain(in_quotes(character) + " can stand only inside quotes or in a comment");
        }
        file_.text += is_blank ? ' ' : '?';
        rest_.remove_prefix(character.size());
    }

    void pass_word() {
        const std::string_view typed(rest_.begin(), std::ranges::find_if_not(rest_, is_ascii_letter));
        const std::string word = lower_case(typed);
        file_.text += word == "true" || word == "false" || word == "nan" || word == "inf" ? word : typed;
        rest_.remove_prefix(typed.size());
    }

    void keep(std::size_t bytes) {
        file_.text += rest_.substr(0, bytes);
        rest_.remove_prefix(std::min(bytes, rest_.size()));
    }

    /// Once for each statement, since one slip tends to look like several.
    void complain(std::string message) {
        if (!std::exchange(statement_.reported, true)) {
            source_.error(source_.place_of(source_.text().size() - rest_.size()), std::move(message));
            stopped_ = source_.hopeless();
        }
    }

    void stop(std::string message) {
        complain(std::move(message));
        stopped_ = true;
    }

    Source& source_;
    std::string_view rest_;
    Proofread file_;
    Statement statement_;  ///< the one being read
    std::string brackets_; ///< those still open
    int dots_ = 0;         ///< in the present key
    int values_ = 0;
    int named_tables_ = 0;
    bool stopped_ = false;
};

} // namespace

std::optional<Proofread> proofread_toml(Source& source) {
    return Proofreader(source).run();
}

} // namespace ib
