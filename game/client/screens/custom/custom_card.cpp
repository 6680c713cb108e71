#include "client/screens/custom/custom_card.hpp"

namespace ib::client {

CustomCard CardReader::read(const CustomEntry& entry, const Context& context,
                            const career::Progress& progress) {
    CustomCard card{.entry = entry, .title = entry.file.filename().string()};
    if (card.is_unused()) {
        return card;
    }
    if (entry.kind == CustomEntry::Kind::mod) {
        card.title = context.data->words("custom.with_mod", {{"mod", card.title}});
    }
    auto [data, mistakes] = reading_of(card.is_level() ? entry.mod : entry.file, context);
    std::optional<LoadedLevel> level;
    if (data && card.is_level()) {
        level = context.library.level(entry.file, *data, mistakes);
    } else if (data) {
        level =
            context.library.level(*data, career::next_level(progress, data->campaign).value_or(0), mistakes);
    }
    if (!level) {
        card.mistake.emplace(mistakes, context.library);
        return card;
    }
    if (card.is_level()) {
        card.title = data->words.level_text(level->level->name);
    } else if (entry.kind == CustomEntry::Kind::campaign) {
        card.title = data->words.level_text(data->campaign.name);
    }
    card.data = std::move(data);
    card.level = std::move(*level);
    return card;
}

const CardReader::Reading& CardReader::reading_of(const std::filesystem::path& campaign,
                                                  const Context& context) {
    const auto [known, fresh] = readings_.try_emplace(campaign);
    Reading& reading = known->second;
    if (fresh) {
        reading.data = read_game_data(context.library, campaign, context.user.languages(), reading.mistakes);
    }
    return reading;
}

} // namespace ib::client
