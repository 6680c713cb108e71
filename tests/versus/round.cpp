#include "round.hpp"

#include "content/levels/read_level.hpp"

#include <stdexcept>

namespace ib::test {
namespace {

match::Setup round_setup(const std::string& map, const RoundOptions& options) {
    static const auto rules = std::make_shared<const Rules>(shipped_rules());
    Diagnostics diagnostics;
    std::optional<Level> level =
        parse_level(arena_text(map, options.more), "arena.toml", *rules, diagnostics);
    if (!level) {
        throw std::runtime_error(diagnostics.text());
    }
    return {.rules = rules,
            .level = std::make_shared<const Level>(std::move(*level)),
            .seed = options.seed,
            .seats = options.seats,
            .loadout = options.loadout,
            .teams = options.teams};
}

} // namespace

VersusRound::VersusRound(const std::string& map, const RoundOptions& options)
    : match(round_setup(map, options)), commands_(options.seats) {
    for (sim::Tank& player : const_cast<sim::World&>(match.world()).players()) {
        player.shield = options.shielded ? player.shield : 0;
    }
}

void VersusRound::launch(std::size_t start, Vec2 target, Vec2 aim) {
    hold(start, aimed_at(aim, {.missile = true, .lock_at = AimPoint::at(target)}));
    tick();
    hold(start, {});
}

void VersusRound::tick() {
    match.tick(commands_);
    events_.insert(events_.end(), match.world().events.begin(), match.world().events.end());
}

void VersusRound::run(Seconds limit) {
    for (Ticks ticks = 0; ticks < to_ticks(limit) && match.outcome() == Outcome::running; ++ticks) {
        tick();
    }
}

Seat VersusRound::seat_at(std::size_t start) const {
    const std::span<const sim::Tank> players = match.world().players();
    const auto found = std::ranges::find(players, start, &sim::Tank::start);
    expects(found != players.end(), "some seat was dealt that start");
    return static_cast<Seat>(found - players.begin());
}

int VersusRound::count(EventKind kind, std::string_view name) const {
    return static_cast<int>(std::ranges::count_if(events_, [&](const Event& event) {
        return event.kind == kind && (name.empty() || event.name == name);
    }));
}

} // namespace ib::test
