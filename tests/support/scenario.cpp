#include "support/scenario.hpp"

#include "content/kinds/read_rules.hpp"
#include "content/levels/read_level.hpp"
#include "support/folders.hpp"

#include <stdexcept>

namespace ib::test {
namespace {

template <class Value>
Value required(std::optional<Value> value, const Diagnostics& diagnostics) {
    if (!value) {
        throw std::runtime_error(diagnostics.text());
    }
    return std::move(*value);
}

match::Setup setup_for(std::string_view map, std::string_view more, const ScenarioOptions& options) {
    auto rules = std::make_shared<Rules>(shipped_rules());
    rules->battle.together.odds = {}; // so that a map holds what it shows, however many seats there are
    if (options.amend_rules) {
        options.amend_rules(*rules);
    }
    const std::string text = "map = '''\n" + std::string(map) + "\n'''\n" + std::string(more);
    Diagnostics diagnostics;
    return {.rules = rules,
            .level = std::make_shared<Level>(
                required(parse_level(text, "scenario.toml", *rules, diagnostics), diagnostics)),
            .difficulty = *find_named(rules->difficulties, options.difficulty),
            .assists = options.assists,
            .seed = options.seed,
            .seats = options.seats,
            .loadout = options.loadout,
            .later_hulls = options.later_hulls};
}

} // namespace

Rules shipped_rules() {
    static const Rules rules = [] {
        Diagnostics diagnostics;
        return required(read_rules(source_folder() / "data", diagnostics), diagnostics);
    }();
    return rules;
}

Scenario::Scenario(std::string_view map, std::string_view more, const ScenarioOptions& options)
    : match_(setup_for(map, more, options)), commands_(options.seats) {}

void Scenario::run_ticks(Ticks ticks, const Command& held) {
    commands_.front() = held;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        match_.tick(commands_);
        events_.insert(events_.end(), world().events.begin(), world().events.end());
    }
}

bool Scenario::run_until(const std::function<bool()>& done, Seconds limit, const Command& held) {
    for (Ticks tick = 0; tick < to_ticks(limit) && !done(); ++tick) {
        press(held);
    }
    return done();
}

bool Scenario::run_until(EventKind kind, Seconds limit, const Command& held) {
    const auto is_wanted = [&](const Event& event) { return event.kind == kind; };
    for (Ticks tick = 0; tick < to_ticks(limit); ++tick) {
        press(held);
        if (std::any_of(world().events.begin(), world().events.end(), is_wanted)) {
            return true;
        }
    }
    return false;
}

const sim::Tank& Scenario::enemy(std::size_t index) const {
    for (const sim::Tank& tank : world().tanks) {
        if (tank.team == Team::enemy && index-- == 0) {
            return tank;
        }
    }
    throw std::out_of_range("no such enemy is alive");
}

int Scenario::enemy_count() const {
    const auto is_enemy = [](const sim::Tank& tank) { return tank.team == Team::enemy; };
    return static_cast<int>(std::count_if(world().tanks.begin(), world().tanks.end(), is_enemy));
}

std::vector<Event> Scenario::events(EventKind kind) const {
    std::vector<Event> found = events_;
    std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
    return found;
}

Command aimed_at(Vec2 point, Command command) {
    command.set_aim(point);
    return command;
}

Command driving(Vec2 way, Command command) {
    command.set_drive(way);
    return command;
}

std::string open_field(int width, int height, Tile player) {
    std::string map;
    for (int y = 0; y < height; ++y) {
        map += std::string(width, '.') + '\n';
    }
    map[player.y * (width + 1) + player.x] = 'P';
    return map;
}

} // namespace ib::test
