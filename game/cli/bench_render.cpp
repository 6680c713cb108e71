#include "cli/commands.hpp"
#include "content/read_level.hpp"
#include "core/game_folder.hpp"
#include "core/json.hpp"
#include "platform/window/window.hpp"
#include "view/battle_view.hpp"

#include <fmt/core.h>

#include <chrono>
#include <iostream>
#include <numeric>

namespace ib::cli {
namespace {

/// Eighteen enemies on one screen, in the rain, with every kind of ground.
constexpr std::string_view crowded_level = R"(format = 1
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

struct RenderOptions {
    std::string level;
    int frames = 600;
    bool json = false;
};

/// Times are in milliseconds.
struct RenderResult {
    view::Quality quality{};
    double first = 0; ///< includes baking the ground and rasterising sprites
    double mean = 0;
    double p99 = 0;
    double restart = 0;
    int draw_calls = 0;
};

template <class Work>
double milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Drives in circles and fires everything at whatever is locked.
Command brawl(const Frame& frame) {
    constexpr Ticks missile_period = 60;
    Command command{.fire = true,
                    .missile = frame.tick % missile_period == 0,
                    .lock = frame.cockpit.lock == Id::none,
                    .preview = frame.tick % missile_period > missile_period / 2};
    command.set_drive(direction(static_cast<float>(frame.tick) * 1.1F) * 0.7F);
    return command;
}

RenderResult time_rendering(const match::Setup& setup, const view::Looks& looks, view::Quality quality,
                            int frames, platform::Target& target, const std::function<void()>& show) {
    RenderResult result{quality};
    platform::Atlas atlas(data_folder() / "sprites");
    match::Match battle(setup);
    view::BattleView picture(looks, battle.scene(), {.quality = quality});
    picture.camera().set_viewport(target.size());
    const auto draw = [&](const Frame& frame) {
        platform::Painter painter(target, atlas);
        picture.advance(frame);
        picture.draw(painter);
        result.draw_calls = std::max(result.draw_calls, painter.draw_calls());
        show();
    };

    Frame frame = battle.frame();
    result.first = milliseconds_for([&] { draw(frame); });
    std::vector<double> times(frames);
    for (double& time : times) {
        battle.tick(brawl(frame));
        frame = battle.frame();
        time = milliseconds_for([&] { draw(frame); });
    }
    std::ranges::sort(times);
    result.mean = std::accumulate(times.begin(), times.end(), 0.0) / frames;
    result.p99 = times[times.size() * 99 / 100];
    result.restart = milliseconds_for([&] {
        picture.restart();
        draw(match::Match(setup).frame());
    });
    return result;
}

std::optional<match::Setup> battle_to_render(const RenderOptions& options, const CommonOptions& common,
                                             Diagnostics& diagnostics) {
    if (!options.level.empty()) {
        return load_battle(options.level, common);
    }
    const auto rules = load_rules();
    auto level = rules ? parse_level(crowded_level, "bench render", *rules, diagnostics) : std::nullopt;
    if (!level) {
        return std::nullopt;
    }
    return match::Setup{rules,
                        std::make_shared<const Level>(std::move(*level)),
                        chosen_difficulty(common, *rules),
                        {.endless_missiles = true},
                        common.seed.value_or(1)};
}

void print_rendering(const std::vector<RenderResult>& results, std::string_view drawn_by, Vec2 size,
                     bool json) {
    if (json) {
        const auto row = [](const RenderResult& result) {
            return Json::object({{"quality", name_of(result.quality)},
                                 {"frame_ms", result.mean},
                                 {"frame_p99_ms", result.p99},
                                 {"first_frame_ms", result.first},
                                 {"restart_ms", result.restart},
                                 {"draw_calls", result.draw_calls}});
        };
        std::cout << Json::object({{"renderer", drawn_by},
                                   {"width", static_cast<int>(size.x)},
                                   {"height", static_cast<int>(size.y)},
                                   {"qualities", Json::list_of(results, row)}})
                         .text()
                  << '\n';
        return;
    }
    std::cout << fmt::format("{:.0f}x{:.0f}, {}; times in ms\n", size.x, size.y, drawn_by)
              << "quality    frame     99%   first  restart  draw calls\n";
    for (const RenderResult& result : results) {
        std::cout << fmt::format("{:<8}{:8.2f}{:8.2f}{:8.1f}{:9.1f}{:12}\n", name_of(result.quality),
                                 result.mean, result.p99, result.first, result.restart, result.draw_calls);
    }
}

Status bench_render(const RenderOptions& options, const CommonOptions& common) {
    Diagnostics diagnostics;
    const auto looks = view::read_looks(data_folder(), diagnostics);
    const auto setup = battle_to_render(options, common, diagnostics);
    report(diagnostics);
    if (!looks || !setup) {
        return Status::failure;
    }

    const auto [width, height] = common.size.value_or(PictureSize{1280, 720});
    std::string problem;
    const auto window = platform::Window::open("Iron Bearing", platform::WindowSize{width, height}, problem);
    platform::Canvas canvas(width, height);
    platform::Target* target = &canvas;
    std::function<void()> show = [] {};
    std::string_view drawn_by = "offscreen";
    if (window) {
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
        results.push_back(time_rendering(*setup, *looks, quality, options.frames, *target, show));
    }
    print_rendering(results, drawn_by, target->size(), options.json);
    return Status::success;
}

} // namespace

void declare_bench_render(Syntax bench, const CommonOptions& common) {
    const auto options = std::make_shared<RenderOptions>();
    Syntax render =
        bench.command("render", "Time the drawing of a crowded battle, in a window if there is a display");
    render.text("--level", "FILE", options->level, "Draw this level instead");
    render.number("--frames", options->frames, 1, 100'000, "How many to draw at each quality (600)");
    render.flag("--json", options->json, "Print one line of JSON");
    render.action([options, &common] { return bench_render(*options, common); });
}

} // namespace ib::cli
