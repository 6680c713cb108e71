#include "client/screens/custom/custom_card.hpp"

#include "content/library/pack_register.hpp"

namespace ib::client {
namespace {

/// At most `count` of them, from just before the first that is not won.
template <class Entry>
std::span<const Entry> round_first_unwon(const std::vector<Entry>& all, std::size_t count) {
    count = std::min(count, all.size());
    const auto next = static_cast<std::size_t>(std::ranges::find(all, false, &Entry::won) - all.begin());
    const std::size_t first = next == all.size() || next == 0 ? 0 : next - (count > 1 ? 1 : 0);
    return std::span(all).subspan(std::min(first, all.size() - count), count);
}

/// A level that has not been read yet.
struct LevelToGlimpse {
    CampaignLevel listed;
    std::string number; ///< empty outside a campaign
    std::shared_ptr<const GameData> data;
    bool won = false;
};

} // namespace

std::span<const LevelGlimpse> CardProgress::round_next(std::size_t count) const {
    return round_first_unwon(glimpses, count);
}

CustomCard CardReader::read(const CustomEntry& entry) {
    CustomCard card = read_face(entry);
    if (card.is_playable() && !card.is_level()) {
        card.progress = progress_in({&entry, 1});
    }
    return card;
}

CustomCard CardReader::read_whole(std::span<const CustomEntry> entries) {
    CustomCard card = read_face(entries.front());
    card.pack = sum_up(entries.front().mod, entries);
    card.title = card.pack->label.name;
    card.progress = card.pack->progress;
    return card;
}

PackSummary CardReader::sum_up(const std::filesystem::path& zip, std::span<const CustomEntry> entries) {
    const Library& library = screen_.library();
    Diagnostics mistakes;
    PackSummary pack{read_pack(library, zip, mistakes), is_installed(library, zip)};
    if (mistakes.has_errors()) {
        pack.mistake.emplace(mistakes, library);
    }
    pack.progress = progress_in(entries);
    return pack;
}

CustomCard CardReader::read_face(const CustomEntry& entry) {
    const Library& library = screen_.library();
    CustomCard card{.entry = entry, .title = entry.file.filename().string()};
    if (card.is_unused()) {
        return card;
    }
    if (entry.kind == CustomEntry::Kind::mod) {
        card.title = screen_.data().words("custom.with_mod", {{"mod", card.title}});
    }
    auto [data, mistakes] = reading_of(card.is_level() ? entry.mod : entry.file);
    std::optional<LoadedLevel> level;
    if (data && card.is_level()) {
        level = library.level(entry.file, *data, mistakes);
    } else if (data) {
        level = library.level(*data, career::next_level(career_.progress(), data->campaign).value_or(0),
                              mistakes);
    }
    if (!level) {
        card.mistake.emplace(mistakes, library);
        return card;
    }
    if (card.is_level()) {
        card.title = data->words.level_text(level->level->name);
    } else if (card.is_campaign()) {
        card.title = data->words.level_text(data->campaign.name);
    }
    card.data = std::move(data);
    card.level = std::move(*level);
    return card;
}

CardProgress CardReader::progress_in(std::span<const CustomEntry> entries) {
    using enum CustomEntry::Kind;
    const Library& library = screen_.library();
    std::vector<LevelToGlimpse> all;
    for (const CustomEntry& entry : entries) {
        // The game's own campaign counts only for a mod that has no levels.
        if (entry.kind == unused || (entry.kind == mod && !all.empty())) {
            continue;
        }
        const std::shared_ptr<const GameData> data =
            reading_of(entry.kind == level ? entry.mod : entry.file).data;
        if (entry.kind == level) {
            all.push_back({{custom_id(library, entry.file), entry.file}, "", data});
        }
        for (std::size_t index = 0; entry.kind != level && data && index < data->campaign.levels.size();
             ++index) {
            all.push_back({data->campaign.levels[index], level_number(data->campaign, index), data});
        }
    }

    const Bests records = bests();
    std::vector<CampaignLevel> levels;
    for (LevelToGlimpse& one : all) {
        one.won =
            records.of(one.listed.record) || career::find_puzzle(records.records, one.listed.id) != nullptr;
        levels.push_back(one.listed);
    }
    CardProgress progress{standing_over(records, levels)};
    progress.standing.won = static_cast<int>(std::ranges::count(all, true, &LevelToGlimpse::won));
    for (const LevelToGlimpse& one : round_first_unwon(all, CardProgress::most_glimpsed)) {
        Diagnostics told_when_played;
        if (const auto loaded =
                one.data ? library.level(one.listed.file, *one.data, told_when_played) : std::nullopt) {
            const std::string name = one.data->words.level_text(loaded->level->name);
            progress.glimpses.push_back(
                {one.number.empty() ? name : one.number + "  " + name, one.data, loaded->level,
                 records.of(one.number.empty() ? loaded->record : one.listed.record), one.won});
        }
    }
    return progress;
}

const CardReader::Reading& CardReader::reading_of(const std::filesystem::path& campaign) {
    const auto [known, fresh] = readings_.try_emplace(campaign);
    Reading& reading = known->second;
    if (fresh) {
        reading.data =
            read_game_data(screen_.library(), campaign, screen_.user().languages(), reading.mistakes);
    }
    return reading;
}

} // namespace ib::client
