#pragma once

#include "content/library/library.hpp"

#include <map>

namespace ib::client {

/// Finds the mistakes in levels, campaigns, mods and packs, be they only in a sprite or a sound, and any
/// level that cannot be won. It reads each mod and opens each zip only once.
class Checker {
public:
    struct Listener {
        /// As they are found, a few at a time.
        std::function<void(const Diagnostics&)> problems;
        /// Each thing that is good, with its level if it is one. May be empty.
        std::function<void(const std::filesystem::path&, const LoadedLevel*)> passed;
    };

    /// `own_rules` may be null, if they have not been read.
    Checker(Library library, std::shared_ptr<const Rules> own_rules, Listener listener);
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    /// False if there is an error in it, or in anything that it holds.
    bool check(const std::filesystem::path& path);

private:
    bool check(const CustomEntry& entry);
    bool check_label(const std::filesystem::path& home);
    bool check_unpacking(const std::filesystem::path& zip);
    const std::optional<Ruleset>& ruleset_of(const std::filesystem::path& mod);
    bool has_good_waves(const Ruleset& ruleset);
    bool check_campaign(const std::filesystem::path& list, const Ruleset& ruleset);
    /// Null unless it is good.
    std::shared_ptr<const Level> check_level(const std::filesystem::path& file, const Ruleset& ruleset);
    void warn_of_arenas(const std::filesystem::path& list, std::span<const CampaignLevel> arenas);
    bool check_solution(const LoadedLevel& puzzle);
    /// Passes on the problems and the verdict, and returns that.
    bool told(const std::filesystem::path& path, bool good, const LoadedLevel* level = nullptr);

    Library library_;
    Listener listener_;
    Diagnostics problems_;
    std::map<std::filesystem::path, std::optional<Ruleset>> rulesets_;
    std::pair<std::filesystem::path, std::shared_ptr<const Folder>> last_opened_;
};

/// Checks one path. Its errors go before its warnings, so that none is crowded out.
bool check_whole(const Library& library, const std::filesystem::path& path, Diagnostics& diagnostics);

} // namespace ib::client
