#include "records/replay/trace.hpp"

#include "base/core/json.hpp"

#include <cerrno>
#include <utility>

namespace ib::replay {
namespace {

Json id_or_null(Id id) {
    return id == Id::none ? Json() : Json(number_of(id));
}

Json traced_player(const Frame& frame) {
    const TankState& player = frame.player();
    return Json::object({{"id", number_of(player.id)},
                         {"x", player.position.x},
                         {"y", player.position.y},
                         {"hull", player.hull},
                         {"turret", player.turret},
                         {"health", player.health},
                         {"lock", id_or_null(frame.cockpits.front().lock)},
                         {"missiles", frame.cockpits.front().missiles},
                         {"boost", frame.cockpits.front().boost}});
}

Json traced_enemies(const Frame& frame) {
    Json enemies = Json::list();
    for (const TankState& tank : frame.tanks) {
        if (tank.team == Team::enemy) {
            enemies.add(Json::object({{"id", number_of(tank.id)},
                                      {"kind", tank.kind},
                                      {"x", tank.position.x},
                                      {"y", tank.position.y},
                                      {"hull", tank.hull},
                                      {"turret", tank.turret},
                                      {"health", tank.health},
                                      {"state", name_of(tank.tactic)}}));
        }
    }
    return enemies;
}

Json traced_missile(const MissileState& missile) {
    return Json::object({{"id", number_of(missile.id)},
                         {"team", name_of(missile.team)},
                         {"weapon", missile.weapon},
                         {"x", missile.position.x},
                         {"y", missile.position.y},
                         {"heading", missile.heading},
                         {"speed", missile.speed},
                         {"target", id_or_null(missile.target)}});
}

Json traced_shell(const ShellState& shell) {
    return Json::object({{"id", number_of(shell.id)},
                         {"team", name_of(shell.team)},
                         {"x", shell.position.x},
                         {"y", shell.position.y},
                         {"heading", heading_of(shell.velocity)}});
}

Json traced_event(const Event& event) {
    return Json::object({{"kind", name_of(event.kind)},
                         {"x", event.at.x},
                         {"y", event.at.y},
                         {"team", name_of(event.team)},
                         {"subject", id_or_null(event.subject)},
                         {"name", event.name},
                         {"size", event.size}});
}

} // namespace

std::string trace_line(const Frame& frame) {
    return Json::object({{"tick", frame.tick},
                         {"player", traced_player(frame)},
                         {"enemies", traced_enemies(frame)},
                         {"missiles", Json::list_of(frame.missiles, traced_missile)},
                         {"shells", Json::list_of(frame.shells, traced_shell)},
                         {"events", Json::list_of(frame.events, traced_event)}})
        .text();
}

TraceFile::TraceFile(const std::filesystem::path& path, Diagnostics& diagnostics)
    : name_(path.string()), diagnostics_(diagnostics) {
    std::error_code ignored; // opening the file reports it
    std::filesystem::create_directories(path.parent_path(), ignored);
    file_.open(path, std::ios::binary);
    check();
}

void TraceFile::add(const Frame& frame) {
    file_ << trace_line(frame) << '\n';
    check();
}

void TraceFile::finish() {
    file_.flush();
    check();
}

void TraceFile::check() {
    if (!file_ && !std::exchange(failed_, true)) {
        diagnostics_.error(name_, "cannot write the trace: " + std::generic_category().message(errno));
    }
}

} // namespace ib::replay
