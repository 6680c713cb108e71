#include "records/replay/replay_file.hpp"

#include "base/core/files.hpp"
#include "content/formats/fields.hpp"
#include "content/formats/versions.hpp"
#include "records/replay/frame_rows.hpp"

#include <bit>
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
constexpr std::size_t most_battles = 10'000;

/// What only some replays have. Each stands after its number, in this order, at the end of the body. A
/// released one never changes: what a later release adds is a new one, which this release does not reach.
enum class Annex : std::uint8_t { seats = 1, testimony };

/// Writes or reads a replay's body, through one list of its fields.
class Body {
public:
    Body() = default;
    explicit Body(std::string_view bytes) : coding_(Coding::reading), unread_(bytes) {}

    const std::string& written() const { return written_; }

    void replay(Replay& replay) {
        text(replay.game_version);
        whole(replay.rules_version, INT32_MAX);
        whole(replay.scope, Scope::versus);
        text(replay.title);
        text(replay.drivers.front());
        text(replay.difficulty);
        exact(replay.assists.game_speed);
        whole(replay.assists.invulnerable, true);
        whole(replay.assists.endless_missiles, true);
        whole(replay.assists.aim_help, true);
        whole(replay.inspected, true);
        list(replay.rule_files, 1000, &Body::file);
        text(replay.difficulty_toml);
        list(replay.battles, most_battles, &Body::battle);
        if (goes_on()) {
            name(replay.loadout.hull);
            list(replay.loadout.modifiers, most_modifiers, &Body::name);
        }
        if (annex(Annex::seats, replay.seats() > 1)) {
            later_seats(replay);
        }
        if (annex(Annex::testimony, replay.testimony.has_value())) {
            testimony(replay.testimony ? *replay.testimony : replay.testimony.emplace(), replay.ticks());
        }
    }

private:
    /// False where an earlier release's body ends.
    bool goes_on() const { return coding_ == Coding::writing || !unread_.empty(); }

    /// Whether it comes next. In writing, that is if it is `wanted`.
    bool annex(Annex which, bool wanted) {
        const bool comes =
            coding_ == Coding::writing ? wanted : unread_.starts_with(static_cast<char>(which));
        if (comes) {
            whole(which, which);
        }
        return comes;
    }

    void later_seats(Replay& replay) {
        std::size_t later = replay.seats() - 1;
        whole(later, most_seats - 1);
        replay.drivers.resize(later + 1);
        for (std::string& driver : std::span(replay.drivers).subspan(1)) {
            text(driver);
        }
        for (LiveryId& livery : std::span(replay.liveries).first(replay.seats())) {
            whole(livery, LiveryId{UINT8_MAX});
        }
        list(replay.later_hulls, later, &Body::name);
        list(replay.teams, replay.seats(), &Body::team);
        whole(replay.friendly_fire, true);
        for (Battle& battle : replay.battles) {
            battle.track.seats = replay.seats();
            battle.later_commands.resize(later);
            for (std::vector<Command>& of_seat : battle.later_commands) {
                commands(of_seat, battle.ticks());
            }
        }
    }

    void testimony(Testimony& said, Ticks ticks) {
        text(said.player, std::size_t{4} * longest_player_name);
        text(said.date, std::size("2026-12-25"));
        list(said.pauses, ticks, &Body::pause);
        if (!std::ranges::is_sorted(said.pauses, {}, &Pause::tick) ||
            (!said.pauses.empty() && said.pauses.back().tick > ticks)) {
            throw Damaged("a pause in it is out of place");
        }
        bool clocked = said.period.has_value();
        whole(clocked, true);
        if (clocked) {
            RealTime length = said.period.value_or(Period{}).length();
            real_time(length);
            said.period = Period{.end = length};
        }
    }

    void pause(Pause& pause) {
        whole(pause.tick, longest_replay);
        real_time(pause.length);
    }

    void real_time(RealTime& time) {
        RealTime::rep count = time.count();
        whole(count, longest_real_time.count());
        time = RealTime(count);
    }

    void team(Team& side) { whole(side, player_teams.back()); }

    void name(std::string& value) { text(value, longest_loadout_name); }

    void battle(Battle& battle) {
        text(battle.level_id);
        whole(battle.outcome, Outcome::lost);
        file(battle.level);
        whole(battle.seed, UINT64_MAX);
        proof(battle);
        whole(battle.final_hash, UINT64_MAX);
        scene(battle.scene);
        exact(battle.medals.gold);
        exact(battle.medals.silver);
        exact(battle.medals.bronze);
        frames_left_ = battle.ticks() + 1;
        list(battle.track.blocks, frames_left_, &Body::block);
        if (frames_left_ != 0) {
            throw Damaged("its picture is shorter than its battle");
        }
    }

    void proof(Battle& battle) {
        Ticks ticks = battle.ticks();
        whole(ticks, ticks_left_);
        ticks_left_ -= ticks;
        commands(battle.commands, ticks);
        battle.tick_hashes.resize(ticks);
        for (std::uint16_t& hash : battle.tick_hashes) {
            whole(hash, std::uint16_t{UINT16_MAX});
        }
    }

    void commands(std::vector<Command>& of_seat, Ticks ticks) {
        of_seat.resize(ticks);
        ColumnTable table = coding_ == Coding::reading ? ColumnTable(unread_) : ColumnTable();
        for (Command& command : of_seat) {
            Row row(table, coding_);
            code_command(row, command);
        }
        if (coding_ == Coding::writing) {
            table.put(written_);
        }
    }

    void scene(Scene& scene) {
        text(scene.name);
        text(scene.world);
        Tile size{scene.surfaces.width(), scene.surfaces.height()};
        whole(size.x, widest_scene);
        whole(size.y, widest_scene);
        if (coding_ == Coding::reading) {
            scene.surfaces = {std::max(size.x, 1), std::max(size.y, 1)};
        }
        scene.surfaces.for_each_tile([&](Tile tile) { whole(scene.surfaces[tile], Surface::gate); });
    }

    void block(Track::Block& block) {
        whole(block.frames, std::min(frames_left_, frames_in_a_block));
        frames_left_ -= block.frames;
        text(block.packed, largest_replay);
    }

    void file(SourceFile& file) {
        text(file.name);
        text(file.bytes, largest_text_file);
    }

    template <class Item>
    void list(std::vector<Item>& items, std::size_t most, void (Body::*code)(Item&)) {
        std::size_t count = items.size();
        whole(count, most);
        items.resize(count);
        for (Item& item : items) {
            (this->*code)(item);
        }
    }

    template <class Whole>
    void whole(Whole& value, Whole most) {
        coding_ == Coding::writing ? put_number(written_, static_cast<std::uint64_t>(value))
                                   : take_whole(unread_, value, most);
    }

    /// From 0 to a million. The bits of such floats rise with their values.
    void exact(float& value) {
        auto bits = std::bit_cast<std::uint32_t>(std::abs(value));
        whole(bits, std::bit_cast<std::uint32_t>(1e6F));
        value = std::bit_cast<float>(bits);
    }

    void text(std::string& value, std::size_t most_bytes = longest_name) {
        if (coding_ == Coding::writing) {
            put_text(written_, value);
        } else {
            const std::string_view stored = take_text(unread_);
            if (stored.size() > most_bytes) {
                throw Damaged("a text in it is past its limit of " + std::to_string(most_bytes) + " bytes");
            }
            value = stored;
        }
    }

    Coding coding_ = Coding::writing;
    std::string written_;
    std::string_view unread_;
    Ticks ticks_left_ = longest_replay;
    Ticks frames_left_ = 0;
};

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
    Body body;
    body.replay(replay);
    return body.written();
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
        Body(plain).replay(replay);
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
