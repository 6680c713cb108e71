#include "support/soundness.hpp"

#include "rules/sim/world.hpp"
#include "support/folders.hpp"
#include "tools/bot/bot.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ib::test {
namespace {

bool is_finite(float number) {
    return std::isfinite(number);
}

bool is_finite(Vec2 point) {
    return is_finite(point.x) && is_finite(point.y);
}

bool is_finite(const std::vector<Vec2>& points) {
    return std::ranges::all_of(points, [](Vec2 point) { return is_finite(point); });
}

} // namespace

void insist_finite(const Frame& frame) {
    const auto check = [&](std::string_view thing, const auto&... numbers) {
        if (!(is_finite(numbers) && ...)) {
            throw Unsound(fmt::format("tick {}: a number of {} is not finite", frame.tick, thing));
        }
    };
    for (const TankState& tank : frame.tanks) {
        check(tank.kind, tank.position, tank.velocity, tank.hull, tank.turret, tank.windup, tank.sight_line);
    }
    for (const ShellState& shell : frame.shells) {
        check("a shell", shell.position, shell.velocity);
    }
    for (const MissileState& missile : frame.missiles) {
        check("a missile", missile.position, missile.heading, missile.speed, missile.turn_rate);
    }
    for (const LobState& lob : frame.lobs) {
        check("a lobbed round", lob.position, lob.height, lob.landing, lob.progress);
    }
    for (const MineState& mine : frame.mines) {
        check("a mine", mine.position);
    }
    for (const FlareState& flare : frame.flares) {
        check("a flare", flare.position, flare.burnt);
    }
    for (const PropState& prop : frame.props) {
        check(prop.kind, prop.position, prop.angle);
    }
    for (const ArrivalState& arrival : frame.arrivals) {
        check("an arrival", arrival.position, arrival.progress);
    }
    for (const Event& event : frame.events) {
        check(name_of(event.kind), event.at, event.heading, event.size);
    }
    for (const Cockpit& cockpit : frame.cockpits) {
        for (const Arc& arc : cockpit.arcs) {
            check("an arc", arc.points);
        }
        check("a cockpit", cockpit.missile_refill, cockpit.boost);
    }
    check("the combo", frame.standing ? frame.standing->combo_meter : 0.0F);
}

void insist_clear_of_walls(const match::Match& battle) {
    const sim::World& world = battle.world();
    for (const sim::Tank& tank : world.tanks) {
        if (tank.alive() && tank.mounted_on == Id::none && world.terrain.under(tank.position).stops_tanks) {
            throw Unsound(fmt::format("tick {}: {} is inside {} at {}, {}", world.tick, tank.kind->name,
                                      world.terrain.under(tank.position).name, tank.position.x,
                                      tank.position.y));
        }
    }
}

const bot::Skill& expert_skill() {
    Diagnostics ignored;
    static const auto skills = bot::read_skills(source_folder() / "data", ignored);
    return *find_named(skills.value(), "expert");
}

std::string level_with_everything(const Rules& rules) {
    std::string letters;
    const auto add_letters = [&](const auto& kinds) {
        for (const auto& kind : kinds) {
            letters += kind.letter != 0 ? kind.letter : '.';
        }
    };
    add_letters(rules.pickups);
    letters += 'P';
    add_letters(rules.props);
    add_letters(rules.terrain);
    const int width = std::max(24, static_cast<int>(letters.size()));
    letters.resize(width, '.');

    std::string text = "map = '''\n" + letters + '\n';
    const auto ranks = (std::ssize(rules.enemies) + 9) / 10;
    for (int row = 0; row < 3 * ranks + 3; ++row) {
        text += std::string(width, '.') + '\n';
    }
    text += "'''\n[player]\nhealth = 100\n";
    int place = 0;
    for (const TankKind& kind : rules.enemies) {
        text += fmt::format("[[enemy]]\nkind = '{}'\nat = [{}, {}]\nalert = true\n", kind.name,
                            place % 10 * 2, 2 + place / 10 * 3);
        ++place;
    }
    return text;
}

void play_briefly(const match::Setup& setup) {
    constexpr Ticks length = 4 * ticks_per_second;
    match::Match battle(setup);
    RandomDriver driver(setup.seed);
    bot::Bot bot(*setup.rules, battle.scene(), setup.level->player, expert_skill(), setup.seed);
    for (Ticks tick = 0; tick < length; ++tick) {
        const Frame frame = battle.frame();
        insist_finite(frame);
        battle.tick(setup.seed % 4 == 3 ? bot.act(frame) : driver.act(frame));
    }
}

Command RandomDriver::act(const Frame& frame) {
    if (count_down(left_)) {
        left_ = 1 + random_.below(random_.chance(0.3F) ? 60 : 8);
        held_ = any_command(frame);
    }
    return held_;
}

Command RandomDriver::any_command(const Frame& frame) {
    Command command{.fire = random_.chance(0.6F),
                    .missile = random_.chance(0.4F),
                    .mine = random_.chance(0.1F),
                    .flare = random_.chance(0.1F),
                    .boost = random_.chance(0.4F),
                    .lock = random_.chance(0.3F),
                    .unlock = random_.chance(0.1F),
                    .choice = static_cast<std::uint8_t>(random_.below(6)),
                    .preview = random_.chance(0.2F)};
    command.set_drive({random_.spread(1.5F), random_.spread(1.5F)});
    if (random_.chance(0.8F)) {
        constexpr std::array reaches{0.0F, 0.0F, 8.0F, 8.0F, 100'000.0F};
        const float reach = reaches[random_.below(reaches.size())];
        const Vec2 near = frame.tanks[random_.below(static_cast<int>(frame.tanks.size()))].position;
        command.set_aim(near + Vec2{random_.spread(reach), random_.spread(reach)});
        command.lock_at = random_.chance(0.1F) ? command.aim : std::nullopt;
    }
    return command;
}

} // namespace ib::test
