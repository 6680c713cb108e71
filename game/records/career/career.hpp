#pragma once

#include "content/formats/fields.hpp"
#include "content/formats/versions.hpp"
#include "content/kinds/rules.hpp"
#include "content/library/campaign.hpp"
#include "records/career/records.hpp"
#include "records/career/store.hpp"

namespace ib::career {

/// Names in the order that they were first added. A file holds them as a list of tables, each with a `name`.
struct NameSet {
    struct Entry {
        std::string name;
        UnknownKeys unknown;

        friend void describe(Fields& fields, Entry& entry) {
            fields.keep_unknown(entry.unknown);
            fields.essential({"name"});
            fields.text("name", entry.name);
        }
    };

    std::vector<Entry> entries;

    /// In any letter case.
    bool contains(std::string_view name) const;
    void add(const std::string& name);
    void add_all(const NameSet& other);
};

/// How far a player has come, on whatever difficulty and with whatever help.
struct Progress {
    static constexpr TomlFormat format = formats::progress;

    NameSet levels_won; ///< by `CampaignLevel::id`
    NameSet enemies_met;
    NameSet weapons_met;
    NameSet levels_skipped; ///< one that has since been won is in both
    /// It began when modes opened one by one. An older save lacks this, and keeps all that it had open.
    bool gradual = false;
    NameSet modes_announced;
    NameSet modes_visited;

    bool has_passed(std::string_view level) const {
        return levels_won.contains(level) || levels_skipped.contains(level);
    }
};

/// Adds whatever damage has cost `progress`.
void fill_gaps(Progress& progress, const Progress& spare);
void describe(Fields& fields, Progress& progress);

/// Whether the level that it opens after has been won or skipped. One that has been begun stays open.
bool is_open(const Progress& progress, const Campaign& campaign);

/// In a campaign that is open, every level up to the one after the farthest win or skip is, so adding a level
/// never locks a player out.
bool is_unlocked(const Progress& progress, const Campaign& campaign, std::size_t level);

/// Where "continue" leads: the first level neither won nor skipped, or else the first not won. Nothing once
/// all are won.
std::optional<std::size_t> next_level(const Progress& progress, const Campaign& campaign);

/// How a win compares with those before it in its category.
struct WinSummary {
    Medal medal = Medal::none;
    std::optional<Ticks> previous_best;
    bool new_best = false;
    /// On an earlier version of the level, if this is the first win on the present one.
    std::optional<Ticks> earlier_best;
};

/// One player's progress and records, or those of all who play co-op on this copy. Every change is saved at
/// once.
class Career {
public:
    /// Co-op's has a `host`: the lone player's, whose levels are open in it too. That is only read, and must
    /// outlive it.
    explicit Career(const std::filesystem::path& folder, const Career* host = nullptr);

    const Progress& progress() const { return progress_.value(); }
    const Records& records() const { return records_.value(); }
    bool is_coop() const { return host_ != nullptr; }
    bool has_opened(const Campaign& campaign) const;
    bool has_opened(const Campaign& campaign, std::size_t level) const;

    /// Enters the time, and opens the level after it.
    WinSummary win_campaign_level(const CampaignLevel& level, const Category& category, Ticks time,
                                  const Medals& medals);
    /// The same for one that has no time.
    void pass_campaign_level(const CampaignLevel& level) { meet(&Progress::levels_won, level.id); }
    /// Opens the level after it, and leaves it unwon.
    void skip_campaign_level(const CampaignLevel& level) { meet(&Progress::levels_skipped, level.id); }
    /// For a level played outside the campaign, whose progress it never touches.
    WinSummary enter_time(const std::string& level, const Category& category, Ticks time,
                          const Medals& medals);

    /// The run's place in its category's table, from 1, if it has one.
    std::optional<int> enter_survival_run(const SurvivalRun& run);
    /// Highest score first.
    std::vector<SurvivalRun> survival_table(const Category& category) const;

    void enter_puzzle(const PuzzleBest& result);

    /// Each is true the first time only.
    bool meet_enemy(const std::string& kind) { return meet(&Progress::enemies_met, kind); }
    bool meet_weapon(const std::string& weapon) { return meet(&Progress::weapons_met, weapon); }

    /// Marks a career that has no past. See `Progress::gradual`.
    void begin();
    void announce_mode(const std::string& mode) { meet(&Progress::modes_announced, mode); }
    void visit_mode(const std::string& mode) { meet(&Progress::modes_visited, mode); }

    /// Takes in what their files now hold.
    void load();
    /// Writes whatever could not be written before.
    void retry();
    std::vector<Notice> take_notices();

private:
    bool meet(NameSet Progress::* met, const std::string& name);

    const Career* host_;
    Store<Progress> progress_;
    Store<Records> records_;
};

} // namespace ib::career
