#include "records/career/track.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"

#include <fmt/format.h>

namespace ib::career {
namespace {

constexpr int most_stars = 100'000;
constexpr std::size_t most_trail_colours = 8;

void read_colours(DataTable& table, Prize& trail) {
    std::vector<std::string> texts;
    table.texts("colours", texts);
    for (const std::string& text : texts) {
        std::uint32_t colour = 0;
        const char* end = text.data() + text.size();
        if (text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, colour, 16).ptr == end) {
            trail.colours.push_back(colour);
        }
    }
    if (texts.empty() || texts.size() > most_trail_colours || trail.colours.size() < texts.size()) {
        table.error("colours", fmt::format("a trail needs 1 to {} 'colours', such as [\"#ffd257\"]",
                                           most_trail_colours));
    }
}

Prize read_prize(DataTable& table, const Rules& rules) {
    Prize prize;
    table.require("stars");
    table.integer("stars", prize.stars, {0, most_stars});
    if (table.has("hull")) {
        const Hull* hull = table.named("hull", rules.hulls);
        prize.name = hull != nullptr ? hull->name : "";
    } else if (table.has("modifier")) {
        prize.kind = Prize::Kind::modifier;
        const Modifier* modifier = table.named("modifier", rules.modifiers);
        prize.name = modifier != nullptr ? modifier->name : "";
    } else if (table.has("trail")) {
        prize.kind = Prize::Kind::trail;
        table.text("trail", prize.name);
        prize.name = lower_case(trimmed(prize.name));
        read_colours(table, prize);
    } else {
        table.source().error(table.place(),
                             "this prize opens nothing; give it a 'hull', 'modifier' or 'trail'");
    }
    return prize;
}

} // namespace

std::optional<Track> parse_track(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics) {
    Track track;
    const auto add = [&](DataTable& table) {
        Prize prize = read_prize(table, rules);
        if (!prize.name.empty() && find_prize(track, prize.kind, prize.name) != nullptr) {
            table.error(name_of(prize.kind), in_quotes(prize.name) + " is on the track already; remove one");
        }
        const auto place = std::ranges::upper_bound(track, prize.stars, {}, &Prize::stars);
        track.insert(place, std::move(prize));
    };
    const ReadResult result = parse_data(source.bytes, source.name, formats::data, diagnostics,
                                         [&](DataTable& file) { file.each_in_list("prize", add); });
    return result == ReadResult::good ? std::optional(std::move(track)) : std::nullopt;
}

const Prize* find_prize(const Track& track, Prize::Kind kind, std::string_view name) {
    const auto found = std::ranges::find_if(
        track, [&](const Prize& prize) { return prize.kind == kind && prize.name == name; });
    return found != track.end() ? &*found : nullptr;
}

} // namespace ib::career
