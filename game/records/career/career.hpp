#pragma once

#include "records/career/progress.hpp"
#include "records/career/records.hpp"
#include "records/career/store.hpp"

namespace ib::career {

/// How a win compares with those before it in its category.
struct Verdict {
    Medal medal = Medal::none;
    std::optional<Ticks> previous_best;
    bool new_best = false;
};

/// One player's progress and records. Every change is saved at once.
class Career {
public:
    explicit Career(const std::filesystem::path& user_folder);

    const Progress& progress() const { return progress_.value(); }
    const Records& records() const { return records_.value(); }

    /// Enters the time, and opens the level after it.
    Verdict win_campaign_level(const CampaignLevel& level, const Category& category, Ticks time,
                               const Medals& medals);
    /// For a level played outside the campaign, whose progress it never touches.
    Verdict enter_time(const std::string& level, const Category& category, Ticks time, const Medals& medals);

    /// The run's place in its category's table, from 1, if it has one.
    std::optional<int> enter_survival_run(const SurvivalRun& run);
    /// Highest score first.
    std::vector<SurvivalRun> survival_table(const Category& category) const;

    /// Each is true the first time only.
    bool meet_enemy(const std::string& kind) { return meet(&Progress::enemies_met, kind); }
    bool meet_weapon(const std::string& weapon) { return meet(&Progress::weapons_met, weapon); }

    std::vector<Notice> take_notices();

private:
    bool meet(NameSet Progress::* met, const std::string& name);

    Store<Progress> progress_;
    Store<Records> records_;
};

} // namespace ib::career
