#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/mistakes.hpp"
#include "content/library/installed_packs.hpp"

namespace ib::client {

/// One level of a campaign or a pack, and how the player has done on it.
struct LevelGlimpse {
    std::string title; ///< with its number, in a campaign
    std::shared_ptr<const GameData> data;
    std::shared_ptr<const Level> level;
    std::optional<career::LevelBest> best;
    bool won = false; ///< a trick shot has no `best`
};

/// How far the player has come in a campaign or a pack.
struct CardProgress {
    static constexpr std::size_t most_glimpsed = 6;

    /// At most `count` of the `glimpses`, from just before the first that is not won.
    std::span<const LevelGlimpse> round_next(std::size_t count) const;

    CampaignStanding standing;
    /// Of the levels that they have come to.
    std::vector<LevelGlimpse> glimpses;
};

struct PackSummary : Pack {
    bool is_installed = false;
    std::optional<MistakeNote> mistake; ///< in its label, or in the zip itself
    CardProgress progress;
};

/// What has been found out about one entry by reading it.
struct CustomCard {
    CustomEntry entry;
    std::string title;
    std::optional<MistakeNote> mistake;
    /// The rest is there only if it can be played.
    std::shared_ptr<const GameData> data;
    /// For a campaign, the one that the player has come to.
    LoadedLevel level;
    CardProgress progress; ///< empty for a level
    /// If the card stands for a whole pack. The rest is then of the first thing in that.
    std::optional<PackSummary> pack;

    bool is_level() const { return !pack && entry.kind == CustomEntry::Kind::level; }
    bool is_campaign() const { return !pack && entry.kind == CustomEntry::Kind::campaign; }
    /// A campaign may be mended in its editor, but a level must be good to open at all.
    bool is_editable() const { return is_campaign() || (is_level() && is_playable()); }
    bool is_unused() const { return entry.kind == CustomEntry::Kind::unused; }
    bool is_playable() const { return data != nullptr; }
};

/// Reads each mod and campaign once, however many cards need it.
class CardReader {
public:
    CardReader(const Screen& screen, const career::Career& career) : screen_(screen), career_(career) {}

    CustomCard read(const CustomEntry& entry);
    /// One card for a whole pack. `entries` are all that its zip holds.
    CustomCard read_whole(std::span<const CustomEntry> entries);
    PackSummary sum_up(const std::filesystem::path& zip, std::span<const CustomEntry> entries);
    /// Call when files have changed.
    void forget() { readings_.clear(); }

    Bests bests() const { return {career_.records(), screen_.chosen_category()}; }

private:
    struct Reading {
        std::shared_ptr<const GameData> data;
        Diagnostics mistakes;
    };

    const Reading& reading_of(const std::filesystem::path& campaign);
    CustomCard read_face(const CustomEntry& entry);
    CardProgress progress_in(std::span<const CustomEntry> entries);

    const Screen& screen_;
    const career::Career& career_;
    std::map<std::filesystem::path, Reading> readings_;
};

} // namespace ib::client
