#include "records/replay/recorder.hpp"

#include "content/formats/data_writer.hpp"
#include "content/formats/versions.hpp"
#include "records/replay/game_version.hpp"

#include <filesystem>

namespace ib::replay {
namespace {

Scope scope_of(const match::Match& match) {
    if (match.setup().level->is_arena()) {
        return Scope::versus;
    }
    return match.setup().referee ? Scope::survival : Scope::level;
}

} // namespace

std::string toml_of(Difficulty difficulty) {
    static_assert(formats::data.newest() == 1, "from version 2, this text must begin with its format");
    DataWriter writer;
    describe(writer, difficulty);
    return writer.toml();
}

Recorder::Recorder(const match::Match& match, std::vector<std::string> drivers, const Liveries& liveries)
    : commands_(drivers.size()) {
    const match::Setup& setup = match.setup();
    expects(drivers.size() == setup.seats, "each seat has a driver");
    replay_ = {.game_version = game_version(),
               .rules_version = setup.rules_version,
               .scope = scope_of(match),
               .title = setup.level->name,
               .drivers = std::move(drivers),
               .difficulty = standard_name(*setup.rules, setup.difficulty),
               .assists = setup.assists,
               .loadout = match::loadout_played(setup),
               .rule_files = setup.rules->sources,
               .difficulty_toml = toml_of(setup.difficulty)};
    if (setup.seats > 1) {
        // A level that sets the hull sets it for all.
        const std::size_t chosen = setup.level->hull.empty() ? setup.seats - 1 : 0;
        replay_.later_hulls = setup.later_hulls;
        replay_.later_hulls.resize(chosen, replay_.loadout.hull);
        replay_.teams = setup.teams;
        replay_.teams.resize(setup.teams.empty() ? 0 : setup.seats);
        replay_.friendly_fire = setup.friendly_fire;
        replay_.liveries = liveries;
    }
    // A replay is for sharing, so it keeps the file's name and not the folders above it.
    const std::string file_name = std::filesystem::path(setup.level->source.name).filename().string();
    replay_.battles.push_back({.level_id = file_name,
                               .level = {file_name, setup.level->source.bytes},
                               .seed = setup.seed,
                               .final_hash = match.hash(),
                               .scene = match.scene(),
                               .medals = setup.level->medals});
    track_.add(match.frame());
}

void Recorder::add(const match::Match& match, std::span<const Command> seats, const Frame& frame) {
    Battle& battle = replay_.battles.front();
    if (battle.outcome != Outcome::running || tick_hashes_.size() == longest_replay) {
        return;
    }
    expects(seats.size() == commands_.size(), "each seat gives one command");
    for (Seat seat = 0; seat < seats.size(); ++seat) {
        commands_[seat].add(seats[seat]);
    }
    battle.final_hash = match.hash();
    tick_hashes_.add(static_cast<std::uint16_t>(battle.final_hash));
    battle.outcome = match.outcome();
    track_.add(frame);
}

Replay Recorder::replay(std::string level_id) const {
    Replay whole = replay_;
    Battle& battle = whole.battles.front();
    battle.commands = commands();
    for (Seat seat = 1; seat < commands_.size(); ++seat) {
        battle.later_commands.push_back(commands(seat));
    }
    battle.tick_hashes = tick_hashes_.items();
    battle.track = track_.track();
    if (!level_id.empty()) {
        battle.level_id = std::move(level_id);
    }
    return whole;
}

} // namespace ib::replay
