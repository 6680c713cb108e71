#include "content/levels/reading/name_book.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

constexpr std::string_view players_tag = "player";
constexpr int longest_name = 100; // characters

/// Empty if it is left out, or is wrong.
std::string name_at(DataTable& table, std::string_view key) {
    const int errors_before = table.source().error_count();
    std::string typed;
    table.text(key, typed);
    std::string name = lower_case(trimmed(typed));
    if (table.has(key) && table.source().error_count() == errors_before &&
        (name.empty() || count_characters(name) > longest_name)) {
        table.error(key,
                    fmt::format("{} must be a name of 1 to {} characters", in_quotes(key), longest_name));
        name.clear();
    }
    return name;
}

} // namespace

Tag NameBook::give_tag(DataTable& table) {
    const std::string name = name_at(table, "tag");
    if (name == players_tag) {
        table.error("tag", "'player' stands for the players; choose another tag");
    }
    return Tag{*tags_.given.insert(tags_.number_of(name)).first};
}

std::optional<Cue> NameBook::give_name(DataTable& table) {
    const std::string name = name_at(table, "name");
    if (name.empty()) {
        return std::nullopt;
    }
    const auto [number, fresh] = cues_.given.insert(cues_.number_of(name));
    if (!fresh) {
        table.error("name", "another trigger, wave or gate is named " + in_quotes(name) + "; rename one");
    }
    return Cue{*number};
}

Tag NameBook::tag_at(DataTable& table, std::string_view key) {
    return Tag{tags_.use(name_at(table, key), table.place_of(key))};
}

Tag NameBook::who_at(DataTable& table, std::string_view key) {
    const std::string name = name_at(table, key);
    return name == players_tag ? Tag::none : Tag{tags_.use(name, table.place_of(key))};
}

Cue NameBook::cue_at(DataTable& table, std::string_view key) {
    return Cue{cues_.use(name_at(table, key), table.place_of(key))};
}

void NameBook::report_unknown(Source& source, Severity severity) const {
    tags_.report_unknown(source, severity, "tag", "; give something that tag");
    cues_.report_unknown(source, severity, "trigger", "; give a trigger that name");
}

std::uint32_t NameBook::Page::number_of(const std::string& name) {
    const auto [entry, fresh] = numbers.try_emplace(name, static_cast<std::uint32_t>(names.size()));
    if (fresh) {
        names.push_back(name);
    }
    return entry->second;
}

std::uint32_t NameBook::Page::use(const std::string& name, Place place) {
    return name.empty() ? 0 : uses.emplace_back(number_of(name), place).first;
}

void NameBook::Page::report_unknown(Source& source, Severity severity, std::string_view noun,
                                    std::string_view advice) const {
    std::vector<std::string_view> known;
    for (const std::uint32_t number : given) {
        if (number != 0) {
            known.emplace_back(names[number]);
        }
    }
    for (const auto& [number, place] : uses) {
        if (!given.contains(number) && !source.hopeless()) {
            source.report(
                severity, place,
                fmt::format("unknown {} {}{}", noun, in_quotes(names[number]),
                            known.empty() ? std::string(advice) : suggestion(names[number], known)));
        }
    }
}

} // namespace ib
