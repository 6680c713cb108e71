#pragma once

#include "content/formats/fields.hpp"
#include "content/library/campaign.hpp"

namespace ib::career {

/// Names in the order that they were first added.
class NameSet {
public:
    bool contains(std::string_view name) const;
    void add(const std::string& name);

    /// As a list of tables, each with a `name`.
    void describe_as(Fields& fields, std::string_view key);

private:
    struct Entry {
        std::string name;
        friend void describe(Fields& fields, Entry& entry) { fields.text("name", entry.name); }
    };
    std::vector<Entry> entries_;
};

/// How far a player has come, on whatever difficulty and with whatever help.
struct Progress {
    NameSet levels_won; ///< by `CampaignLevel::id`
    NameSet enemies_met;
    NameSet weapons_met;
};

void describe(Fields& fields, Progress& progress);

/// Every level up to the one after the farthest win is open, so adding a level never locks a player out.
bool is_unlocked(const Progress& progress, const Campaign& campaign, std::size_t level);

/// Where "continue" leads: the first level not yet won. Nothing once all are.
std::optional<std::size_t> next_level(const Progress& progress, const Campaign& campaign);

} // namespace ib::career
