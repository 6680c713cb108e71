#include "records/replay/recorder.hpp"

#include "content/formats/data_writer.hpp"
#include "content/formats/versions.hpp"

#include <filesystem>

namespace ib::replay {

std::string toml_of(Difficulty difficulty) {
    static_assert(formats::data.newest() == 1, "from version 2, this text must begin with its format");
    DataWriter writer;
    describe(writer, difficulty);
    return writer.toml();
}

Recorder::Recorder(const match::Match& match, std::string driver) {
    const match::Setup& setup = match.setup();
    replay_ = {.game_version = IRONBEARING_VERSION,
               .rules_version = setup.rules_version,
               .scope = setup.referee ? Scope::survival : Scope::level,
               .title = setup.level->name,
               .driver = std::move(driver),
               .difficulty = standard_name(*setup.rules, setup.difficulty),
               .assists = setup.assists,
               .loadout = match::loadout_played(setup),
               .rule_files = setup.rules->sources,
               .difficulty_toml = toml_of(setup.difficulty)};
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

void Recorder::add(const match::Match& match, const Command& command, const Frame& frame) {
    Battle& battle = replay_.battles.front();
    if (battle.outcome != Outcome::running || commands_.size() == longest_replay) {
        return;
    }
    commands_.add(command);
    battle.final_hash = match.hash();
    tick_hashes_.add(static_cast<std::uint16_t>(battle.final_hash));
    battle.outcome = match.outcome();
    track_.add(frame);
}

Replay Recorder::replay(std::string level_id) const {
    Replay whole = replay_;
    Battle& battle = whole.battles.front();
    battle.commands = commands_.items();
    battle.tick_hashes = tick_hashes_.items();
    battle.track = track_.track();
    if (!level_id.empty()) {
        battle.level_id = std::move(level_id);
    }
    return whole;
}

} // namespace ib::replay
