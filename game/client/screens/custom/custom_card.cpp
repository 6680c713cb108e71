#include "client/screens/custom/custom_card.hpp"

#include "content/library/pack_register.hpp"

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

PackSummary CardReader::sum_up(const std::filesystem::path& zip, std::span<const CustomEntry> entries,
                               const Context& context, const Bests& bests) {
    using enum CustomEntry::Kind;
    Diagnostics mistakes;
    PackSummary pack{read_pack(context.library, zip, mistakes), is_installed(context.library, zip)};
    if (mistakes.has_errors()) {
        pack.mistake.emplace(mistakes, context.library);
    }
    std::vector<CampaignLevel> levels;
    std::shared_ptr<const GameData> data;
    for (const CustomEntry& entry : entries) {
        // The game's own campaign counts only for a mod that has no levels.
        if (entry.kind == unused || (entry.kind == mod && !levels.empty())) {
            continue;
        }
        data = reading_of(entry.kind == level ? zip : entry.file, context).data;
        if (entry.kind == level) {
            levels.push_back({custom_id(context.library, entry.file), entry.file});
        } else if (data) {
            std::ranges::copy(data->campaign.levels, std::back_inserter(levels));
        }
    }
    pack.standing = standing_over(bests, levels);
    pack.standing.won += static_cast<int>(std::ranges::count_if(levels, [&](const CampaignLevel& one) {
        return career::find_puzzle(bests.records, one.id) != nullptr && !bests.of(one.record);
    }));
    const std::size_t shown = data ? std::min<std::size_t>(levels.size(), PackSummary::most_in_gallery) : 0;
    for (std::size_t index = 0; index < shown; ++index) {
        if (const auto loaded =
                context.library.level(levels[index * levels.size() / shown].file, *data, mistakes)) {
            pack.gallery.emplace_back(data, loaded->level);
        }
    }
    return pack;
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
