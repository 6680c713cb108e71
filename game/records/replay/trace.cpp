#include "records/replay/trace.hpp"

#include "base/core/json_line.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace ib::replay {
namespace {

/// Much quicker to fill than a `JsonValue`, which takes each pair of braces for a list first.
using JsonObject = JsonValue::object_t;

JsonValue id_or_null(Id id) {
    return id == Id::none ? JsonValue() : JsonValue(number_of(id));
}

template <class Thing>
JsonValue traced_list(const std::vector<Thing>& things, JsonValue (*traced)(const Thing&)) {
    JsonValue::array_t list;
    std::ranges::transform(things, std::back_inserter(list), traced);
    return list;
}

JsonValue traced_player(const Frame& frame, Seat seat) {
    const TankState& player = frame.player(seat);
    return JsonObject{{"id", number_of(player.id)},
                      {"x", player.position.x},
                      {"y", player.position.y},
                      {"hull", player.hull},
                      {"turret", player.turret},
                      {"health", player.health},
                      {"lock", id_or_null(frame.cockpits[seat].lock)},
                      {"missiles", frame.cockpits[seat].missiles},
                      {"boost", frame.cockpits[seat].boost}};
}

/// With what only a battle of several has.
JsonValue traced_players(const Frame& frame) {
    JsonValue players = JsonValue::array();
    for (Seat seat = 0; seat < frame.cockpits.size(); ++seat) {
        JsonValue player = traced_player(frame, seat);
        if (frame.cockpits.size() > 1) {
            player["team"] = name_of(frame.player(seat).team);
            player["shared_lock"] = id_or_null(frame.cockpits[seat].shared_lock);
            player["revival"] = frame.cockpits[seat].revival;
        }
        players.push_back(std::move(player));
    }
    return players;
}

/// The enemies, or the allies.
JsonValue traced_side(const Frame& frame, Team team) {
    JsonValue tanks = JsonValue::array();
    for (const TankState& tank : frame.tanks) {
        if (tank.team == team && (team == Team::enemy || tank.ally)) {
            tanks.push_back(JsonObject{{"id", number_of(tank.id)},
                                       {"kind", tank.kind},
                                       {"x", tank.position.x},
                                       {"y", tank.position.y},
                                       {"hull", tank.hull},
                                       {"turret", tank.turret},
                                       {"health", tank.health},
                                       {"state", name_of(tank.tactic)}});
            if (tank.hidden()) {
                tanks.back()["hidden"] = true;
            }
        }
    }
    return tanks;
}

JsonValue traced_missile(const MissileState& missile) {
    return JsonObject{{"id", number_of(missile.id)}, {"team", name_of(missile.team)},
                      {"weapon", missile.weapon},    {"x", missile.position.x},
                      {"y", missile.position.y},     {"heading", missile.heading},
                      {"speed", missile.speed},      {"target", id_or_null(missile.target)}};
}

JsonValue traced_shell(const ShellState& shell) {
    return JsonObject{{"id", number_of(shell.id)},
                      {"team", name_of(shell.team)},
                      {"x", shell.position.x},
                      {"y", shell.position.y},
                      {"heading", heading_of(shell.velocity)}};
}

JsonValue traced_event(const Event& event) {
    return JsonObject{{"kind", name_of(event.kind)},
                      {"x", event.at.x},
                      {"y", event.at.y},
                      {"team", name_of(event.team)},
                      {"subject", id_or_null(event.subject)},
                      {"name", event.name},
                      {"size", event.size}};
}

std::string trace_line(const Frame& frame) {
    JsonObject line;
    line.reserve(8); // to grow, it would copy all that it holds
    line["tick"] = frame.tick;
    line["player"] = traced_player(frame, 0);
    line["players"] = traced_players(frame);
    line["enemies"] = traced_side(frame, Team::enemy);
    line["allies"] = traced_side(frame, Team::friendly);
    line["missiles"] = traced_list(frame.missiles, traced_missile);
    line["shells"] = traced_list(frame.shells, traced_shell);
    line["events"] = traced_list(frame.events, traced_event);
    return json_line(std::move(line));
}

} // namespace

TraceFile::TraceFile(const std::filesystem::path& path, Diagnostics& diagnostics)
    : name_(path.string()), diagnostics_(diagnostics) {
    std::error_code ignored; // opening the file reports it
    std::filesystem::create_directories(path.parent_path(), ignored);
    file_.emplace(path);
    check();
}

void TraceFile::add(const Frame& frame) {
    constexpr std::size_t block_size = 16'384;
    unwritten_.append(trace_line(frame)) += '\n';
    if (unwritten_.size() >= block_size) {
        file_->write(std::exchange(unwritten_, {}));
        check();
    }
}

void TraceFile::finish() {
    file_->write(std::exchange(unwritten_, {}));
    file_->commit();
    check();
}

void TraceFile::check() {
    if (file_->problem() && !std::exchange(failed_, true)) {
        diagnostics_.error(name_, "cannot write the trace: " + file_->problem().message());
    }
}

} // namespace ib::replay
