#include "records/replay/replay_file.hpp"

#include "base/core/files.hpp"
#include "content/formats/fields.hpp"
#include "content/formats/versions.hpp"
#include "records/replay/coder.hpp"
#include "records/replay/frame_rows.hpp"

#include <fstream>
#include <span>
#include <utility>

namespace ib::replay {
namespace {

constexpr std::string_view signature = "Iron Bearing replay\n";
constexpr std::size_t checksum_size = 8;
constexpr int body_compression = 9;
constexpr std::size_t longest_name = std::size_t{4} * longest_text; // in UTF-8
constexpr std::size_t most_modifiers = 64;
constexpr std::size_t longest_loadout_name = 32;
constexpr int widest_scene = 512;
constexpr std::size_t most_rule_files = 1000;
constexpr std::size_t most_battles = 10'000;

/// What only some replays have. Each stands after its number, in this order, at the end of the body. A
/// released one never changes: what a later release adds is a new one, which this release does not reach.
enum class Annex : std::uint8_t { seats = 1, testimony };

/// Whether it comes next. In writing, that is if it is `wanted`.
bool code_annex(Coder& coder, Annex which, bool wanted) {
    const bool comes = coder.reading() ? coder.unread().starts_with(static_cast<char>(which)) : wanted;
    if (comes) {
        coder.whole(which, which);
    }
    return comes;
}

void code_loadout_name(Coder& coder, std::string& name) {
    coder.text(name, longest_loadout_name);
}

void code_source_file(Coder& coder, SourceFile& file) {
    coder.text(file.name, longest_name);
    coder.text(file.bytes, largest_text_file);
}

void code_commands(Coder& coder, std::vector<Command>& of_seat, Ticks ticks) {
    of_seat.resize(ticks);
    ColumnTable table = coder.reading() ? ColumnTable(coder.unread()) : ColumnTable();
    for (Command& command : of_seat) {
        Row row(table, coder.reading() ? Coding::reading : Coding::writing);
        code_command(row, command);
    }
    if (!coder.reading()) {
        table.put(coder.written());
    }
}

void code_scene(Coder& coder, Scene& scene) {
    coder.text(scene.name, longest_name);
    coder.text(scene.world, longest_name);
    Tile size{scene.surfaces.width(), scene.surfaces.height()};
    coder.whole(size.x, widest_scene);
    coder.whole(size.y, widest_scene);
    if (coder.reading()) {
        scene.surfaces = {std::max(size.x, 1), std::max(size.y, 1)};
    }
    scene.surfaces.for_each_tile([&](Tile tile) { coder.whole(scene.surfaces[tile], Surface::gate); });
}

void code_track(Coder& coder, Track& track, Ticks frames) {
    coder.list(track.blocks, frames, [&](Coder& same, Track::Block& block) {
        same.whole(block.frames, std::min(frames, frames_in_a_block));
        frames -= block.frames;
        same.text(block.packed, largest_replay);
    });
    if (frames != 0) {
        throw Damaged("its picture is shorter than its battle");
    }
}

void code_battle(Coder& coder, Battle& battle, Ticks most_ticks) {
    coder.text(battle.level_id, longest_name);
    coder.whole(battle.outcome, Outcome::lost);

    code_source_file(coder, battle.level);
    coder.whole(battle.seed, UINT64_MAX);
    Ticks ticks = battle.ticks();
    coder.whole(ticks, most_ticks);
    code_commands(coder, battle.commands, ticks);
    battle.tick_hashes.resize(ticks);
    for (std::uint16_t& hash : battle.tick_hashes) {
        coder.whole(hash, std::uint16_t{UINT16_MAX});
    }
    coder.whole(battle.final_hash, UINT64_MAX);

    code_scene(coder, battle.scene);
    coder.exact(battle.medals.gold);
    coder.exact(battle.medals.silver);
    coder.exact(battle.medals.bronze);
    code_track(coder, battle.track, ticks + 1);
}

void code_later_seats(Coder& coder, Replay& replay) {
    std::size_t later = replay.seats() - 1;
    coder.whole(later, most_seats - 1);
    replay.drivers.resize(later + 1);
    for (std::string& driver : std::span(replay.drivers).subspan(1)) {
        coder.text(driver, longest_name);
    }
    for (LiveryId& livery : std::span(replay.liveries).first(replay.seats())) {
        coder.whole(livery, LiveryId{UINT8_MAX});
    }
    coder.list(replay.later_hulls, later, code_loadout_name);
    coder.list(replay.teams, replay.seats(),
               [](Coder& same, Team& side) { same.whole(side, player_teams.back()); });
    coder.flag(replay.friendly_fire);
    for (Battle& battle : replay.battles) {
        battle.track.seats = replay.seats();
        battle.later_commands.resize(later);
        for (std::vector<Command>& of_seat : battle.later_commands) {
            code_commands(coder, of_seat, battle.ticks());
        }
    }
}

void code_pause(Coder& coder, Pause& pause) {
    coder.whole(pause.tick, longest_replay);
    coder.real_time(pause.length);
}

void code_period(Coder& coder, Period& period) {
    RealTime length = period.length();
    coder.real_time(length);
    period = {.end = length};
}

void code_testimony(Coder& coder, Testimony& said, Ticks ticks) {
    coder.text(said.player, std::size_t{4} * longest_player_name);
    coder.text(said.date, std::size("2026-12-25"));
    coder.list(said.pauses, ticks, code_pause);
    if (!std::ranges::is_sorted(said.pauses, {}, &Pause::tick) ||
        (!said.pauses.empty() && said.pauses.back().tick > ticks)) {
        throw Damaged("a pause in it is out of place");
    }
    coder.maybe(said.period, code_period);
}

void code_replay(Coder& coder, Replay& replay) {
    coder.text(replay.game_version, longest_name);
    coder.whole(replay.rules_version, INT32_MAX);
    coder.whole(replay.scope, Scope::versus);
    coder.text(replay.title, longest_name);
    coder.text(replay.drivers.front(), longest_name);
    coder.text(replay.difficulty, longest_name);
    coder.exact(replay.assists.game_speed);
    coder.flag(replay.assists.invulnerable);
    coder.flag(replay.assists.endless_missiles);
    coder.flag(replay.assists.aim_help);
    coder.flag(replay.inspected);
    coder.list(replay.rule_files, most_rule_files, code_source_file);
    coder.text(replay.difficulty_toml, longest_name);
    Ticks ticks_left = longest_replay;
    coder.list(replay.battles, most_battles, [&](Coder& same, Battle& battle) {
        code_battle(same, battle, ticks_left);
        ticks_left -= battle.ticks();
    });
    if (coder.reading() && coder.unread().empty()) {
        return; // where the first release's body ends
    }
    code_loadout_name(coder, replay.loadout.hull);
    coder.list(replay.loadout.modifiers, most_modifiers, code_loadout_name);
    if (code_annex(coder, Annex::seats, replay.seats() > 1)) {
        code_later_seats(coder, replay);
    }
    if (code_annex(coder, Annex::testimony, replay.testimony.has_value())) {
        code_testimony(coder, replay.testimony ? *replay.testimony : replay.testimony.emplace(),
                       replay.ticks());
    }
}

void check_sides(const Replay& replay) {
    if (!replay.teams.empty() && replay.teams.size() != replay.seats()) {
        throw Damaged("only some of its seats have a side");
    }
    if (!std::ranges::all_of(replay.teams, is_players)) {
        throw Damaged("a seat in it is on no player's side");
    }
}

/// Lowest byte first.
std::string checksum_bytes(std::string_view bytes) {
    std::string sum;
    for (std::uint64_t bits = checksum_of(bytes); sum.size() < checksum_size; bits >>= 8U) {
        sum += static_cast<char>(bits);
    }
    return sum;
}

/// What lies between the signature and the checksum.
std::string_view sealed_part(std::string_view bytes) {
    const std::size_t end = bytes.size() - std::min(bytes.size(), checksum_size);
    if (end < signature.size() || checksum_bytes(bytes.substr(0, end)) != bytes.substr(end)) {
        throw Damaged("its checksum does not match, so it has been changed or cut short");
    }
    return bytes.substr(signature.size(), end - signature.size());
}

} // namespace

std::string replay_body(Replay replay) {
    Coder writer;
    code_replay(writer, replay);
    return std::move(writer.written());
}

std::string sealed_replay(std::string_view body) {
    std::string bytes(signature);
    put_number(bytes, formats::replay.newest());
    bytes += compressed(body, body_compression);
    return bytes + checksum_bytes(bytes);
}

std::string replay_bytes(const Replay& replay) {
    return sealed_replay(replay_body(replay));
}

std::optional<Replay> parse_replay(std::string_view bytes, const std::string& file_name,
                                   Diagnostics& diagnostics) {
    if (!bytes.starts_with(signature)) {
        diagnostics.error(file_name, "this is not an Iron Bearing replay, or its start is damaged");
        return std::nullopt;
    }
    try {
        std::string_view sealed = sealed_part(bytes);
        const std::uint64_t version = take_number(sealed);
        if (version < 1 || std::cmp_greater(version, formats::replay.newest())) {
            diagnostics.error(file_name, "this replay is of format " + std::to_string(version) +
                                             ", from a newer release; update the game to open it");
            return std::nullopt;
        }
        std::string plain = decompressed(sealed, largest_replay);
        formats::replay.upgrade(plain, static_cast<int>(version));
        Replay replay;
        Coder reader(plain);
        code_replay(reader, replay);
        if (replay.battles.empty()) {
            throw Damaged("it holds no battle");
        }
        check_sides(replay);
        TrackReader(replay.battles.front().track).at(0);
        return replay;
    } catch (const Damaged& damage) {
        diagnostics.error(file_name, damage_message(damage));
        return std::nullopt;
    }
}

bool begins_as_replay(std::string_view bytes) {
    return signature.starts_with(bytes.substr(0, signature.size()));
}

bool is_of_newer_format(std::string_view bytes) {
    try {
        std::string_view sealed = sealed_part(bytes);
        return std::cmp_greater(take_number(sealed), formats::replay.newest());
    } catch (const Damaged&) {
        return false;
    }
}

bool is_replay(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return false; // to peek at a pipe would use it up
    }
    std::string start(signature.size(), 0);
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == signature;
}

bool write_replay(const std::filesystem::path& path, const Replay& replay, Diagnostics& diagnostics) {
    if (replay.ticks() > longest_replay || replay.battles.size() > most_battles) {
        diagnostics.error(path.string(),
                          "this run is too long for one replay: the limits are ten hours and 10,000 tries");
        return false;
    }
    return write_file(path, replay_bytes(replay), diagnostics);
}

std::optional<Replay> read_replay(const std::filesystem::path& path, Diagnostics& diagnostics) {
    const auto bytes = read_file(path, diagnostics, largest_replay);
    return bytes ? parse_replay(*bytes, path.string(), diagnostics) : std::nullopt;
}

std::string damage_message(const Damaged& damage) {
    return std::string("this replay is damaged: ") + damage.what() + "; get a fresh copy of it";
}

} // namespace ib::replay
