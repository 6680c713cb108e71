#include "records/board/summary.hpp"

#include "base/core/hasher.hpp"
#include "base/core/text.hpp"
#include "content/kinds/mod.hpp"
#include "records/replay/bytes.hpp"
#include "records/replay/replay_store.hpp"
#include "records/replay/verify.hpp"

#include <fmt/format.h>

namespace ib::board {
namespace {

constexpr std::string_view person_driver = "player";

Driver driver_in(const replay::Replay& replay, Seat seat) {
    if (replay.is_bot(seat)) {
        return Driver::bot;
    }
    return replay.drivers[seat] == person_driver ? Driver::player : Driver::script;
}

/// "Salt Saga" for "custom/mods/Salt Saga 1.0.zip/first.toml". A pack keeps its id through its updates, so
/// the version in it would mislead.
std::string pack_named_in(std::string_view level_id) {
    const std::vector<std::string_view> parts = split(level_id, '/');
    if (!level_id.starts_with(custom_prefix) || parts.size() < 3) {
        return "";
    }
    const bool in_user_folder = parts[1] == "levels" || parts[1] == "mods" || parts[1] == "with";
    if (in_user_folder && parts.size() == 3) {
        return "";
    }
    std::string_view name = parts[in_user_folder ? 2 : 1];
    if (constexpr std::string_view zip = ".zip"; lower_case(name).ends_with(zip)) {
        name.remove_suffix(zip.size());
        const std::size_t gap = name.find_last_not_of("0123456789.");
        if (gap != std::string_view::npos && name[gap] == ' ' &&
            name.find('.', gap) != std::string_view::npos) {
            name = name.substr(0, gap);
        }
    }
    return std::string(name);
}

void take_testimony(Summary& summary, const replay::Testimony& said) {
    summary.player = replay::player_name_from(said.player);
    summary.date = said.date;
    // A person's replay with no date is an old one that was signed afterwards, and nobody counted its pauses.
    if (!said.date.empty() || summary.seats_of(Driver::player) == 0) {
        summary.pauses = static_cast<int>(said.pauses.size());
        summary.paused_for = said.paused_for();
    }
    if (said.period) {
        summary.real_time = said.period->length();
    }
}

} // namespace

Digest digest_of(std::string_view text) {
    Hasher hasher;
    for (const char byte : text) {
        hasher.add(static_cast<unsigned char>(byte));
    }
    return fmt::format("{:016x}{:016x}", hasher.value(), replay::checksum_of(text));
}

Digest level_digest(std::string_view level_bytes) {
    return digest_of(battle_text(level_bytes));
}

Digest rules_digest(int rules_version, std::span<const SourceFile> files) {
    std::string all = std::to_string(rules_version);
    for (const SourceFile& file : files) {
        replay::put_text(all, file.name);
        replay::put_text(all, battle_text(file.bytes));
    }
    return digest_of(all);
}

Summary summary_of(const replay::Replay& replay) {
    Summary summary{.scope = replay.scope,
                    .title = replay.title,
                    .pack = pack_named_in(replay.battles.front().level_id),
                    .ticks = replay.ticks(),
                    .seed = replay.battles.front().seed,
                    .rules =
                        rules_digest(replay.rules_version,
                                     replay::rules_that_matter(replay.rule_files, replay::needs_of(replay))),
                    .modded = has_mod(replay.rule_files),
                    .difficulty = replay.difficulty,
                    .difficulty_values = digest_of(replay.difficulty_toml),
                    .assists = replay.assists,
                    .inspected = replay.inspected,
                    .loadout = replay::compared_loadout(replay),
                    .friendly_fire = replay.friendly_fire};
    std::string endings;
    for (const replay::Battle& battle : replay.battles) {
        if (battle.outcome == Outcome::won || &battle == &replay.battles.back()) {
            summary.levels.push_back({battle.level.name, level_digest(battle.level.bytes)});
        }
        endings += fmt::format("{} {} {}\n", battle.seed, battle.ticks(), battle.final_hash);
    }
    summary.battles = digest_of(endings);
    for (Seat seat = 0; seat < replay.seats(); ++seat) {
        summary.drivers.push_back(driver_in(replay, seat));
    }
    if (replay.testimony) {
        take_testimony(summary, *replay.testimony);
    }
    return summary;
}

void sign(replay::Replay& replay, const std::string& player) {
    if (player.empty() || std::ranges::count(replay.drivers, person_driver) == 0) {
        return;
    }
    replay::Testimony& said = replay.testimony ? *replay.testimony : replay.testimony.emplace();
    if (said.player.empty()) {
        said.player = player;
    }
}

} // namespace ib::board
