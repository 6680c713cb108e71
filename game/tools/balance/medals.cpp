#include "tools/balance/medals.hpp"

#include <fmt/format.h>

namespace ib::balance {
namespace {

constexpr float gold_allowance = 1.15F; // times the expert's median
constexpr float silver_step = 1.3F;     // the least, times gold
constexpr float bronze_step = 1.5F;     // times silver

/// The first word of a line: a key, or a table's heading.
std::string_view first_word(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return line.substr(0, line.find_first_of(" \t=#\r\n"));
}

} // namespace

std::optional<Medals> suggest_medals(const Study& study) {
    const auto expert = study.reference().expert.median_time();
    if (!expert) {
        return std::nullopt;
    }
    if (victory_in(study.level->objective.goal) == Victory::time_lasted) { // every win takes the same time
        return Medals{std::ceil(*expert), std::ceil(*expert), std::ceil(*expert)};
    }
    const Seconds gold = std::ceil(*expert * gold_allowance);
    const Seconds silver =
        std::ceil(std::max(gold * silver_step, study.reference().average.median_time().value_or(0)));
    return Medals{gold, silver, std::ceil(silver * bronze_step)};
}

std::string with_medals(std::string_view text, const Medals& medals) {
    const std::string_view newline = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    const std::string table = fmt::format("[medals]{0}gold = {1}{0}silver = {2}{0}bronze = {3}{0}", newline,
                                          medals.gold, medals.silver, medals.bronze);
    std::string result;
    bool replaced = false;
    bool inside = false;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        const std::string_view word = first_word(line);
        inside = word.starts_with('[') ? word == "[medals]" : inside;
        if (word == "[medals]") {
            result += table;
            replaced = true;
        } else if (!inside || (word != "gold" && word != "silver" && word != "bronze")) {
            result += line;
        }
    }
    return replaced ? result
                    : fmt::format("{}{}{}{}", result, result.ends_with('\n') ? "" : newline, newline, table);
}

} // namespace ib::balance
