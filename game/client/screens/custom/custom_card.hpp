#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/mistakes.hpp"
#include "content/library/installed_packs.hpp"

namespace ib::client {

/// A pack, and how far the player has come in all that it holds.
struct PackSummary : Pack {
    static constexpr int most_in_gallery = 4;

    bool is_installed = false;
    std::optional<MistakeNote> mistake; ///< in its label, or in the zip itself
    CampaignStanding standing;
    /// Some of its levels, to show what it is like.
    std::vector<std::pair<std::shared_ptr<const GameData>, std::shared_ptr<const Level>>> gallery;
};

/// What the Custom screen has found out about one entry by reading it.
struct CustomCard {
    CustomEntry entry;
    std::string title;
    std::optional<MistakeNote> mistake;
    /// The rest is there only if it can be played.
    std::shared_ptr<const GameData> data;
    /// For a campaign, the one that the player has come to.
    LoadedLevel level;
    /// If the card stands for a whole pack. The rest is then of the first thing in that.
    std::optional<PackSummary> pack;

    bool is_level() const { return !pack && entry.kind == CustomEntry::Kind::level; }
    bool is_editable() const { return is_level() || (!pack && entry.kind == CustomEntry::Kind::campaign); }
    bool is_unused() const { return entry.kind == CustomEntry::Kind::unused; }
    bool is_playable() const { return data != nullptr; }
};

/// Reads each mod and campaign once, however many cards need it.
class CardReader {
public:
    CustomCard read(const CustomEntry& entry, const Context& context, const career::Progress& progress);
    /// `entries` are all that the zip holds.
    PackSummary sum_up(const std::filesystem::path& zip, std::span<const CustomEntry> entries,
                       const Context& context, const Bests& bests);
    /// Call when files have changed.
    void forget() { readings_.clear(); }

private:
    struct Reading {
        std::shared_ptr<const GameData> data;
        Diagnostics mistakes;
    };
    const Reading& reading_of(const std::filesystem::path& campaign, const Context& context);

    std::map<std::filesystem::path, Reading> readings_;
};

} // namespace ib::client
