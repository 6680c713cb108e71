#include "content/formats/versions.hpp"
#include "rules/sim/rules_version.hpp"
#include "sets.hpp"

#include <map>
#include <set>

namespace ib::test {
namespace {

using Versions = std::map<std::string, int>;

int format_stated_in(const std::string& text) {
    constexpr std::string_view key = "format = ";
    const std::size_t at = text.find(key);
    return at == std::string::npos ? 1 : std::stoi(text.substr(at + key.size()));
}

/// As the set's own files state them.
Versions versions_in(const std::string& set) {
    const std::filesystem::path folder = folder_of_set(set);
    const auto format_of = [&](const char* name) { return format_stated_in(contents_of(folder / name)); };
    const std::string replay_bytes = contents_of(folder / "replays/roster.ibr");
    const replay::Replay replay = open_replay(folder / "replays/roster.ibr");
    Versions versions{{"replay", replay_bytes.at(replay_bytes.find('\n') + 1)},
                      {"data", format_stated_in(replay.rule_files.at(0).bytes)},
                      {"level", format_of("levels/drawn.toml")},
                      {"campaign", format_of("user/levels/tour/campaign.toml")},
                      {"settings", format_of("user/settings.toml")},
                      {"progress", format_of("user/progress.toml")},
                      {"records", format_of("user/records.toml")},
                      {"splits", format_of("user/splits.toml")},
                      {"script", format_of("scripts/everything.txt")}};
    if (exists(folder / "user/packs.toml")) {
        versions.insert({{"earned", format_of("user/earned.toml")},
                         {"packs", format_of("user/packs.toml")},
                         {"pack", format_of("printed/pack.toml")}});
    }
    return versions;
}

TEST(Versions, EachUpToTodaysHasASetOfFiles) {
    const Versions today{{"rules", sim::rules_version},
                         {"replay", formats::replay.newest()},
                         {"data", formats::data.newest()},
                         {"level", formats::level.newest()},
                         {"campaign", formats::campaign.newest()},
                         {"settings", formats::settings.newest()},
                         {"progress", formats::progress.newest()},
                         {"records", formats::records.newest()},
                         {"splits", formats::splits.newest()},
                         {"script", formats::script.newest()},
                         {"earned", formats::earned.newest()},
                         {"packs", formats::packs.newest()},
                         {"pack", formats::pack.newest()}};
    std::set<Versions::value_type> kept;
    for (const std::string& set : released_sets()) {
        const Versions versions = versions_in(set);
        kept.insert(versions.begin(), versions.end());
    }
    for (const ReleasedReplay& released : released_replays()) {
        kept.emplace("rules", open_replay(released.file).rules_version);
    }
    for (const auto& [kind, newest] : today) {
        for (int version = 1; version <= newest; ++version) {
            EXPECT_TRUE(kept.contains({kind, version}))
                << "no set holds " << kind << " version " << version << ": see tests/released/README.md";
        }
    }
}

} // namespace
} // namespace ib::test
