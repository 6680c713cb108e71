#pragma once

#include "content/library/library.hpp"
#include "records/career/earned.hpp"
#include "records/career/feats.hpp"
#include "records/career/settings.hpp"
#include "records/career/track.hpp"

namespace ib::career {

/// All that there is to earn.
struct Offering {
    Track track;
    std::vector<FeatKind> feats;
    std::vector<std::string> levels;       ///< the ids of all in the game's own campaigns
    std::vector<std::string> difficulties; ///< easiest first
};

/// As the files are now. One with a mistake in it offers nothing, and a feat on a level that is not there is
/// left out.
Offering read_offering(const Library& library, const Rules& rules, Diagnostics& diagnostics);

/// What one battle has earned, whether or not for the first time.
struct Takings {
    std::optional<LevelAwards> awards;
    std::vector<std::string> feats;
    Figures figures;
};

/// So many, out of so many.
struct Score {
    int done = 0;
    int total = 0;
};

/// A player's stars, feats and figures, and what those have opened. Every change is saved at once.
class Rewards {
public:
    /// It takes in at once whatever the career's records prove. The career must outlive it.
    Rewards(const std::filesystem::path& user_folder, const Career& career, Offering offering);

    /// Of all levels and puzzles.
    int stars() const;
    /// By its `LoadedLevel::id`. Blank if it has none.
    LevelAwards awards_on(std::string_view level) const;
    const Figures& figures() const { return earned_.value().figures; }

    const Track& track() const { return offering_.track; }
    /// By stars, or by the option that opens everything.
    bool is_open(Prize::Kind kind, std::string_view name, const Settings& settings) const;
    /// The first that there are not yet stars enough for. Null if there is none.
    const Prize* next_prize() const;
    /// Those that stars have opened, and of which the player has not been told, in the track's order.
    std::vector<Prize> unannounced() const;
    void mark_announced(std::span<const Prize> prizes);

    const std::vector<FeatKind>& feats() const { return offering_.feats; }
    bool has_feat(std::string_view name) const { return earned_.value().feats.contains(name); }
    /// How near the records come to a feat that is on record, such as the levels won of a campaign.
    Score headway_of(const FeatKind& feat) const;
    /// Whether that is what the feat asks, or harder.
    bool is_hard_enough(std::string_view difficulty, const FeatKind& feat) const;

    /// Enters them, and whatever the records now prove. Returns the feats that are new.
    std::vector<std::string> enter(const Takings& takings = {});

    // As a `Career`'s.
    void load() { enter(); }
    void retry() { earned_.retry(); }
    std::vector<Notice> take_notices() { return earned_.take_notices(); }

private:
    std::vector<LevelAwards> awards_on_record() const;
    Score headway_of(const FeatKind& feat, const Earned& earned) const;

    const Career& career_;
    Offering offering_;
    Store<Earned> earned_;
};

} // namespace ib::career
