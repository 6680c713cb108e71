#include "client/screens/custom/custom_card.hpp"

namespace ib::screens {

Venue CustomCard::venue() const {
    return {entry.mod, entry.kind == career::CustomEntry::Kind::campaign ? entry.file : ""};
}

CustomCard CardReader::read(const career::CustomEntry& entry) {
    const Launch& launch = game_.launch;
    CustomCard card{.entry = entry, .title = entry.file.filename().string()};
    if (entry.kind == career::CustomEntry::Kind::mod) {
        card.title = game_.words("custom.with_mod", {{"mod", card.title}});
    }
    auto [data, mistakes] = reading_of(card.venue());
    std::optional<Level> level;
    if (data) {
        const career::Campaign& campaign = data->campaign;
        const std::size_t reached = career::next_level(game_.career.progress(), campaign).value_or(0);
        level = career::read_custom_level(card.is_level() ? entry.file : campaign.levels[reached].file,
                                          launch.user_folder, *data->rules, mistakes);
    }
    if (!level) {
        card.mistake.emplace(mistakes, launch);
        return card;
    }
    if (card.is_level()) {
        card.title = data->words.level_text(level->name);
        card.record = career::custom_record(career::custom_id(entry.file, launch.user_folder),
                                            level->source.bytes, *data->rules);
    } else if (entry.kind == career::CustomEntry::Kind::campaign) {
        const career::Campaign& campaign = data->campaign;
        card.title =
            data->words.level_text(campaign.name.empty() ? campaign.worlds.front().name : campaign.name);
    }
    card.data = std::move(data);
    card.level = std::make_shared<const Level>(std::move(*level));
    return card;
}

const CardReader::Reading& CardReader::reading_of(const Venue& venue) {
    const auto [known, fresh] = readings_.try_emplace({venue.mod, venue.campaign});
    Reading& reading = known->second;
    if (auto data = fresh ? read_game_data(game_.launch, venue, reading.mistakes) : std::nullopt) {
        data->words.choose(std::array{game_.words.language().code});
        reading.data = std::make_shared<const GameData>(std::move(*data));
    }
    return reading;
}

} // namespace ib::screens
