#include "records/career/feats.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/levels/reading/read_condition.hpp"

#include <fmt/format.h>

namespace ib::career {
namespace {

/// Empty if the key is left out, or is wrong.
std::string one_among(DataTable& table, std::string_view key, const std::vector<std::string_view>& names) {
    std::size_t index = names.size();
    table.one_of(key, index, names);
    return std::string(index < names.size() ? names[index] : "");
}

void read_where(DataTable& table, FeatKind& feat) {
    if (Mode mode{}; table.has("mode")) {
        table.choice("mode", mode);
        feat.mode = mode;
    }
    table.text("level", feat.level);
    table.text("campaign", feat.campaign);
}

/// Some keys are about many battles, and so go with few others.
void refuse_beside(DataTable& table, std::string_view key, std::initializer_list<std::string_view> allowed) {
    for (const DataValue& other : table.value().items) {
        const std::string name = lower_case(other.key);
        if (table.has(key) && name != key && std::ranges::count(allowed, name) == 0) {
            table.error(name, fmt::format("{} cannot go with '{}'; remove one", in_quotes(name), key));
        }
    }
}

FeatKind read_feat(const std::string& name, DataTable& table, const Rules& rules) {
    FeatKind feat{.name = name};
    read_where(table, feat);
    feat.difficulty = one_among(table, "difficulty", names_in(rules.difficulties));
    feat.hull = one_among(table, "hull", names_in(rules.hulls));
    feat.modifier = one_among(table, "modifier", names_in(rules.modifiers));
    table.integer("mixed", feat.mixed, {0, 100});
    feat.demands = read_demands(table, {rules});
    table.choice("medal", feat.medal);
    feat.at_once = table.has("once") && !table.has("when") && !table.has("never") && !table.has("medal");
    table.integer("wave", feat.wave, {0, most_of_a_thing});
    table.integer("puzzles", feat.puzzles, {0, most_of_a_thing});
    refuse_beside(table, "campaign", {table.has("medal") ? "medal" : "difficulty"});
    refuse_beside(table, "puzzles", {});
    refuse_beside(table, "wave", {"difficulty", "hull", "modifier", "mixed", "never"});
    feat.mode = feat.wave > 0 ? Mode::survival : feat.mode;
    return feat;
}

} // namespace

std::optional<std::vector<FeatKind>> parse_feats(const SourceFile& source, const Rules& rules,
                                                 Diagnostics& diagnostics) {
    std::vector<FeatKind> feats;
    const ReadResult result =
        parse_data(source.bytes, source.name, formats::data, diagnostics, [&](DataTable& file) {
            file.each_table([&](const std::string& name, DataTable& table) {
                feats.push_back(read_feat(name, table, rules));
            });
        });
    return result == ReadResult::good ? std::optional(std::move(feats)) : std::nullopt;
}

std::string_view campaign_of(std::string_view level) {
    return level.substr(0, level.find('/'));
}

} // namespace ib::career
