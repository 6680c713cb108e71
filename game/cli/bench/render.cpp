#include "base/core/escapes.hpp"
#include "base/core/game_folder.hpp"
#include "base/core/json_line.hpp"
#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/platform/window/window.hpp"
#include "content/levels/read_level.hpp"
#include "tools/bench/stopwatch.hpp"
#include "tools/bot/crew.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <numeric>

namespace ib::cli {
namespace {

/// Eighteen enemies on one screen, in the rain, with every kind of ground.
constexpr std::string_view crowded_level = R"(format = 1
name = "A crowd"
world = "marsh"
map = '''
################################
#.......***...g....#..g...~~~~~#
#..c....**.........#...c...~~~~#
#..%%%%....m.......#.........~~#
#..%..........g.........%%%..g.#
#..%..xx.....................m.#
#............###.....g....**...#
#...+........###...b.......**h.#
#......P.....###........###....#
#...........S###..,,,...###....#
#~~~~........%%%.,,,,,....c....#
#~~~~~~......%.%..,,,..s...oo..#
#~~~~~~~..**....____..%%%%..o..#
#~~~~~~~~.**.g._____....e...n..#
#~~~~~~~~..*....___....j...l...#
################################
'''
[player]
health = 10000
)";

std::size_t most_events_in_five_seconds(const match::Setup& setup) {
    constexpr auto span = static_cast<std::size_t>(to_ticks(5));
    constexpr Ticks longest = to_ticks(120);
    match::Match battle(setup);
    bot::Bot player = make_bot(battle, "expert");
    std::vector<std::size_t> so_far(span);
    std::size_t most = 0;
    while (battle.outcome() == Outcome::running && battle.ticks() < longest) {
        const Frame frame = battle.frame();
        so_far.push_back(so_far.back() + frame.events.size());
        most = std::max(most, so_far.back() - so_far[so_far.size() - 1 - span]);
        battle.tick(player.act(frame));
    }
    return most;
}

/// A staged fight, which the players outlast. It is the same crowd for any number of them, so that it tells
/// what the seats themselves cost.
match::Setup crowded_battle(const CommonOptions& common) {
    const auto rules = std::make_shared<Rules>(*load_rules());
    rules->battle.together.odds = {};
    Diagnostics diagnostics;
    const auto level = std::make_shared<const Level>(
        required(parse_level(crowded_level, "bench render", *rules, diagnostics), diagnostics));
    return {
        rules, level, chosen_difficulty(common, *rules), {.endless_missiles = true}, common.seed_or_usual()};
}

/// The campaign level with the most events in any five seconds of the expert bot's play.
match::Setup busiest_campaign_battle(const CommonOptions& common) {
    Diagnostics diagnostics;
    const LoadedCampaign own = required(common.library.campaign({}, diagnostics), diagnostics);
    match::Setup busiest;
    std::size_t most = 0;
    for (const CampaignLevel& level : own.campaign.levels) {
        const match::Setup setup = required(read_battle(level.file, common, diagnostics), diagnostics);
        if (const std::size_t events = most_events_in_five_seconds(setup); events >= most) {
            most = events;
            busiest = setup;
        }
    }
    return busiest;
}

struct RenderOptions {
    std::string level;
    bool campaign = false;
    int frames = 0;  ///< 0 for the usual
    int players = 0; ///< 0 if not given
    bool json = false;

    bool crowded() const { return level.empty() && !campaign; }
};

/// Times are in milliseconds. A frame is a tick of the rules, the battlefield and the HUD, and showing them.
/// The still frames after a trick count too.
struct RenderResult {
    view::Quality quality{};
    double first = 0; ///< includes baking the ground and rasterising sprites
    double mean = 0;
    double p99 = 0;
    double worst_second = 0;     ///< the mean of the slowest 60 frames in a row
    double worst_second_cpu = 0; ///< the same, in the processor's time
    double restart = 0;
    int draw_calls = 0;
    double mean_cpu = 0;
    /// With several seats: the means of the same battle with one.
    std::optional<bench::Cost> alone;
};

double worst_second_of(const std::vector<double>& times) {
    const auto span = std::min<std::ptrdiff_t>(ticks_per_second, std::ssize(times));
    double worst = 0;
    for (auto first = times.begin(); times.end() - first >= span; ++first) {
        worst = std::max(worst, std::accumulate(first, first + span, 0.0) / static_cast<double>(span));
    }
    return worst;
}

/// Each seat drives in circles and fires everything at whatever it has locked, out of step with the others.
std::vector<Command> circle_and_fire(const Frame& frame) {
    constexpr Ticks missile_period = 60;
    std::vector<Command> commands;
    for (int seat = 0; const Cockpit& cockpit : frame.cockpits) {
        const Ticks tick = frame.tick + 75 * seat++;
        Command& command =
            commands.emplace_back(Command{.fire = true,
                                          .missile = tick % missile_period == 0,
                                          .lock = cockpit.lock == Id::none,
                                          .preview = tick % missile_period > missile_period / 2});
        command.set_drive(direction(static_cast<float>(tick) * 1.1F) * 0.7F);
    }
    return commands;
}

/// Draws the battle as the game does, HUD and all, in English and with the default keys.
RenderResult time_rendering(const match::Setup& setup, const view::Looks& looks, view::Quality quality,
                            const RenderOptions& options, platform::Target& target,
                            const std::function<void()>& show) {
    RenderResult result{quality};
    Diagnostics harmless;
    platform::Atlas atlas(data_folder() / "sprites");
    platform::Fonts fonts(ui::type_family);
    const ui::Words words(data_folder() / "text", harmless);
    const client::Controls controls;
    match::Match battle(setup);
    bot::Crew crew(battle, load_skill("expert"));
    client::BattlePicture picture(looks, battle.scene(), {.quality = quality});
    // Apart from `draw`, since a painter must be gone before its frame is shown.
    const auto paint = [&] {
        platform::Painter painter(target, atlas);
        ui::Pen pen(painter, fonts);
        picture.draw_field(pen, 1);
        result.draw_calls = std::max(result.draw_calls, painter.draw_calls());
        picture.draw_hud(pen, {words, controls});
    };
    const auto draw = [&](Frame frame) {
        picture.advance(std::move(frame));
        atlas.tidy();
        paint();
        show();
    };

    result.first = bench::cost_of([&] { draw(battle.frame()); }).clock;
    const int frames = options.frames > 0 ? options.frames : to_ticks(options.crowded() ? 10 : 120);
    std::vector<double> times;
    std::vector<double> cpu_times;
    const auto time_frame = [&](const auto& work) {
        const bench::Cost cost = bench::cost_of(work);
        times.push_back(cost.clock);
        cpu_times.push_back(cost.processor);
    };
    while (std::ssize(times) < frames && (times.empty() || battle.outcome() == Outcome::running)) {
        const std::vector<Command> commands =
            options.crowded() ? circle_and_fire(picture.frame()) : crew.act(picture.frame());
        time_frame([&] {
            battle.tick(commands);
            draw(battle.frame());
        });
        while (picture.view().celebrations().linger(tick_seconds) <= 0) {
            time_frame([&] {
                paint();
                show();
            });
        }
    }
    result.worst_second = worst_second_of(times);
    result.worst_second_cpu = worst_second_of(cpu_times);
    result.mean = std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
    result.mean_cpu =
        std::accumulate(cpu_times.begin(), cpu_times.end(), 0.0) / static_cast<double>(times.size());
    result.p99 = bench::percentile_99(times);
    result.restart = bench::cost_of([&] {
                         picture.restart({});
                         draw(match::Match(setup).frame());
                     }).clock;
    return result;
}

match::Setup battle_to_render(const RenderOptions& options, const CommonOptions& common) {
    if (options.level.empty()) {
        return options.campaign ? busiest_campaign_battle(common) : crowded_battle(common);
    }
    Diagnostics diagnostics;
    return required(read_battle(options.level, common, diagnostics), diagnostics);
}

void print_rendering(const std::vector<RenderResult>& results, std::string_view level,
                     std::string_view drawn_by, Vec2 size, std::size_t seats, bool json) {
    if (json) {
        JsonValue qualities = JsonValue::array();
        for (const RenderResult& result : results) {
            qualities.push_back({{"quality", name_of(result.quality)},
                                 {"frame_ms", result.mean},
                                 {"frame_p99_ms", result.p99},
                                 {"worst_second_ms", result.worst_second},
                                 {"worst_second_cpu_ms", result.worst_second_cpu},
                                 {"first_frame_ms", result.first},
                                 {"restart_ms", result.restart},
                                 {"draw_calls", result.draw_calls}});
            if (result.alone) {
                qualities.back()["one_seat_frame_ms"] = result.alone->clock;
                qualities.back()["times_one_seat"] = result.mean / result.alone->clock;
                qualities.back()["times_one_seat_cpu"] = result.mean_cpu / result.alone->processor;
            }
        }
        std::cout << json_line({{"level", level},
                                {"players", seats},
                                {"renderer", drawn_by},
                                {"width", static_cast<int>(size.x)},
                                {"height", static_cast<int>(size.y)},
                                {"qualities", qualities}})
                  << '\n';
        return;
    }
    std::cout << fmt::format("{}, {:.0f}x{:.0f}, {}; times in ms\n", printable(level), size.x, size.y,
                             drawn_by)
              << "quality    frame     99%  worst second  its CPU   first  restart  draw calls\n";
    for (const RenderResult& result : results) {
        std::cout << fmt::format("{:<8}{:8.2f}{:8.2f}{:14.2f}{:9.2f}{:8.1f}{:9.1f}{:12}\n",
                                 name_of(result.quality), result.mean, result.p99, result.worst_second,
                                 result.worst_second_cpu, result.first, result.restart, result.draw_calls);
    }
    for (const RenderResult& result : results) {
        if (result.alone) {
            std::cout << fmt::format(
                "{}: {} seats take {:.2f} times as long as one seat's {:.2f} ms, and {:.2f} times the CPU\n",
                name_of(result.quality), seats, result.mean / result.alone->clock, result.alone->clock,
                result.mean_cpu / result.alone->processor);
        }
    }
}

void bench_render(const RenderOptions& options, const CommonOptions& common) {
    if (options.campaign && !options.level.empty()) {
        throw UsageError("--campaign and --level both choose the battle; give only one of them");
    }
    match::Setup setup = battle_to_render(options, common);
    match::Setup alone = setup;
    alone.seats = 1;
    seat_party(setup, {}, {.players = options.players});
    Diagnostics diagnostics;
    const view::Looks looks = required(view::read_looks(data_folder(), diagnostics), diagnostics);

    const auto [width, height] = common.size_or_usual();
    std::string problem;
    const auto window = platform::Window::open("Iron Bearing", platform::WindowSize{width, height}, problem);
    platform::Canvas canvas(width, height);
    platform::Target* target = &canvas;
    std::function<void()> show = [] {};
    std::string_view drawn_by = "offscreen";
    if (window) {
        window->show();
        window->set_mode({.vsync = false});
        target = &window->display();
        drawn_by = window->display().accelerated() ? "accelerated" : "software";
        show = [&] {
            window->display().present();
            window->events(0);
        };
    }

    std::vector<RenderResult> results;
    for (const view::Quality quality : {view::Quality::high, view::Quality::medium, view::Quality::low}) {
        results.push_back(time_rendering(setup, looks, quality, options, *target, show));
        if (setup.seats > 1 && !setup.level->is_arena()) { // where one seat has nobody to fight
            const RenderResult one = time_rendering(alone, looks, quality, options, *target, show);
            results.back().alone = {one.mean, one.mean_cpu};
        }
    }
    print_rendering(results, setup.level->name, drawn_by, target->size(), setup.seats, options.json);
}

} // namespace

void declare_bench_render(Syntax parent, const CommonOptions& common) {
    const auto options = std::make_shared<RenderOptions>();
    Syntax render =
        parent.command("render", "Time the drawing of a crowded battle, in a window if there is a display");
    render.text("--level", "FILE", options->level, "Draw the bot's battle on this level instead");
    render.flag("--campaign", options->campaign, "Draw the bot's busiest campaign battle instead");
    render.number("--frames", options->frames, 1, 100'000,
                  "The most to draw at each quality (600; for a level, 7200)");
    render.number("--players", options->players, 1, most_seats,
                  "Draw so many seats, and compare them with one");
    render.flag("--json", options->json, "Print one line of JSON");
    render.action([options, &common] { bench_render(*options, common); });
}

} // namespace ib::cli
