#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "client/clips/clip_maker.hpp"
#include "client/clips/highlight.hpp"
#include "client/clips/showing.hpp"

#include <fmt/format.h>

#include <csignal>

namespace ib::cli {
namespace {

using client::ClipFormat;
using client::Stretch;

struct ExportOptions {
    std::string replay;
    std::string out;
    std::optional<std::string> from; ///< read once the replay's length is known
    std::optional<std::string> to;
    bool best = false;
};

/// Puts off Ctrl-C and `kill` until its own end, so that whatever is made after it can clear its files away.
class DeferredInterrupt {
public:
    DeferredInterrupt() {
        for (auto& [number, before] : handlers_) {
            before = std::signal(number, [](int which) { caught = which; });
            if (before == SIG_IGN) {
                std::signal(number, SIG_IGN);
            }
        }
    }
    ~DeferredInterrupt() {
        for (const auto& [number, before] : handlers_) {
            std::signal(number, before);
        }
        if (has_come()) {
            std::raise(caught);
        }
    }
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;

    static bool has_come() { return caught != 0; }

private:
    /// A handler can reach nothing but a global.
    static inline volatile std::sig_atomic_t caught = 0;
    std::array<std::pair<int, void (*)(int)>, 2> handlers_{{{SIGINT, nullptr}, {SIGTERM, nullptr}}};
};

const ClipFormat& clip_format_of(const std::string& file) {
    for (const ClipFormat* format : {&client::gif_format, &client::mp4_format}) {
        if (lower_case(file).ends_with(format->ending)) {
            return *format;
        }
    }
    throw UsageError(in_quotes(file) + " must end in .gif or .mp4");
}

Stretch best_stretch_of(const replay::Replay& replay) {
    client::HighlightFinder finder(replay);
    while (!finder.done()) {
        finder.step();
    }
    return finder.best().stretch;
}

Stretch stretch_asked_for(const ExportOptions& options, const replay::Replay& replay,
                          const ClipFormat& format) {
    const Ticks length = replay.ticks();
    const auto tick = [&](std::string_view option, const std::string& text, Ticks low, Ticks high) {
        const std::optional<Ticks> number = parse_number<Ticks>(text);
        if (!number || *number < low || *number > high) {
            throw UsageError(fmt::format("{} needs a tick from {} to {}, not {}: this replay ends at tick {}",
                                         option, low, high, in_quotes(text), length));
        }
        return *number;
    };
    const Stretch stretch{.from = options.from ? tick("--from", *options.from, 0, length - 1) : 0,
                          .to = options.to ? tick("--to", *options.to, 1, length) : length,
                          .aftermath = options.to ? 0 : client::usual_aftermath};
    if (stretch.to <= stretch.from) {
        throw UsageError(fmt::format("--to {} must be later than --from {}", stretch.to, stretch.from));
    }
    if (stretch.to - stretch.from > format.longest) {
        throw UsageError(
            fmt::format("a {} holds at most {} ticks, which is {} minutes, and this would have {}; "
                        "choose fewer with --from and --to",
                        format.ending, format.longest, format.longest / (60 * ticks_per_second),
                        stretch.to - stretch.from));
    }
    return stretch;
}

client::ClipOrder order_for(const ExportOptions& options, const CommonOptions& common,
                            const ClipFormat& format) {
    const auto [width, height] = common.size.value_or(platform::WindowSize{format.width, format.height});
    if (width * height > format.most_pixels) {
        throw UsageError(fmt::format("--size {}x{} is too large: a {} has at most {} pixels", width, height,
                                     format.ending, format.most_pixels));
    }
    const bool video = &format == &client::mp4_format;
    if (video && (width % 2 != 0 || height % 2 != 0)) {
        throw UsageError(fmt::format("--size {}x{}: the sides of an MP4 must be even", width, height));
    }
    if (std::error_code ignored; std::filesystem::is_directory(options.out, ignored)) {
        throw UsageError(in_quotes(options.out) + " is a folder; name a file");
    }
    return {.width = width, .height = height, .video_file = video ? options.out : ""};
}

void make_clip(const replay::Replay& replay, const client::ClipOrder& order, const std::string& file,
               const Library& library) {
    Diagnostics diagnostics;
    client::CarriedMod carried = client::mod_carried_by(replay, library.data).value_or(client::CarriedMod{});
    const std::shared_ptr<const Rules> rules = carried.rules ? carried.rules : load_rules();
    const view::Looks looks = required(
        carried.looks ? std::move(carried.looks) : view::read_looks(library.data, diagnostics), diagnostics);
    const ui::Words words(library.data / "text", diagnostics);
    const Mod none;
    const DeferredInterrupt interrupt;
    client::ClipMaker maker(replay, {library.data, *rules, none, looks, words}, order);
    while (maker.step()) {
        if (DeferredInterrupt::has_come()) {
            return;
        }
    }
    if (order.video_file.empty()) {
        write_file(file, maker.take_gif(), diagnostics);
    }
    report(diagnostics);
}

void export_clip(const ExportOptions& options, const CommonOptions& common) {
    if (options.best && (options.from || options.to)) {
        throw UsageError("--best chooses the ticks itself, so it cannot go with --from or --to");
    }
    const ClipFormat& format = clip_format_of(options.out);
    client::ClipOrder order = order_for(options, common, format);
    protect_inputs(options.out, {options.replay});
    const replay::Replay replay = load_replay(options.replay);
    Diagnostics diagnostics;
    if (replay.ticks() == 0) {
        diagnostics.error(options.replay, "this replay has no ticks to show");
        report(diagnostics);
    }
    try {
        order.stretch = options.best ? best_stretch_of(replay) : stretch_asked_for(options, replay, format);
        make_clip(replay, order, options.out, common.library);
    } catch (const replay::Damaged& damage) {
        diagnostics.error(options.replay, replay::damage_message(damage));
    } catch (const client::ClipFailure& failure) {
        diagnostics.error(options.out, failure.what());
    }
    report(diagnostics);
}

} // namespace

void declare_export(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<ExportOptions>();
    Syntax command =
        program.command("export", "Write a stretch of a replay as a GIF, or as an MP4 with sound");
    command.text("REPLAY", "", options->replay, "The replay file");
    command.text("OUT", "", options->out, "A .gif, or an .mp4 if ffmpeg is installed");
    command.custom(
        "--from", "TICK", [options](const std::string& text) { options->from = text; },
        "Where it begins, at 60 ticks a second (0)");
    command.custom(
        "--to", "TICK", [options](const std::string& text) { options->to = text; },
        "Where it ends (a moment after the last)");
    command.flag("--best", options->best, "Its best trick, or else its last kill");
    command.action([options, &common] { export_clip(*options, common); });
}

} // namespace ib::cli
