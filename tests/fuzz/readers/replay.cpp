#include "base/core/files.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "content/levels/read_level.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/replay/ghost.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "rules/survival/plan.hpp"
#include "rules/survival/run.hpp"
#include "support/sitting.hpp"

// A changed byte would never get past a replay's checksum and compression, so an input is one of the layers
// beneath them: a "body", or the "picture" of a few frames, of one seat or "of three". It is packed here.
// Anything else is a whole file.

namespace ib::fuzz {
namespace {

using replay::Replay;

constexpr Ticks frames_in_picture = 8;

match::Setup setup_on(std::string_view level) {
    Diagnostics ignored;
    return setup_of(own_rules(), parse_level(level, "level.toml", *own_rules(), ignored).value());
}

/// Of one tick in each `stride`. It leaves out the rules, which would be most of it.
Replay recording_of(const match::Setup& setup, Ticks stride) {
    match::Match battle(setup);
    replay::Recorder recorder(battle, "script");
    test::RandomDriver driver(1);
    for (Ticks tick = 1; tick <= (frames_in_picture - 1) * stride; ++tick) {
        const std::vector commands(setup.seats, driver.act(battle.frame()));
        battle.tick(commands);
        if (tick % stride == 0) {
            recorder.add(battle, commands, battle.frame());
        }
    }
    Replay recording = recorder.replay();
    recording.rule_files.clear();
    return recording;
}

match::Setup with_seats(match::Setup setup, std::size_t seats) {
    setup.seats = seats;
    return setup;
}

const Replay& short_duel() {
    static const Replay duel = recording_of(setup_on("map = '''\nP.%.\n.~.g\n'''"), 1);
    return duel;
}

const Replay& short_round() {
    static const Replay round = [] {
        match::Setup setup = with_seats(
            setup_on("objective.goal = 'versus'\nstart = [{at = [5, 0]}, {at = [0, 2]}, {at = [5, 2]}]\n"
                     "map = '''\nP.....\n......\n......\n'''"),
            3);
        setup.teams = {Team::friendly, Team::second, Team::friendly};
        return recording_of(setup, 9);
    }();
    return round;
}

std::string packed_file(const SourceFile& layer) {
    if (layer.name == "body") {
        return replay::sealed_replay(layer.bytes);
    }
    if (layer.name.starts_with("picture")) {
        Replay framed = layer.name == "picture" ? short_duel() : short_round();
        framed.battles.front().track.blocks = {{frames_in_picture, replay::compressed(layer.bytes, 1)}};
        return replay::replay_bytes(framed);
    }
    return joined(layer);
}

void watch(const Replay& recording) {
    static test::Sitting sitting({256, 144});
    client::Screen& viewer = sitting.go(client::to::Viewer{recording});
    sitting.frame(to_seconds(frames_in_picture / 2));
    sitting.frame(to_seconds(frames_in_picture / 2));
    sitting.picture();
    sitting.app().screens.close(viewer);
    sitting.app().screens.settle();
    sitting.app().messages.clear();
}

void put_to_use(Replay recording, bool with_proof) {
    watch(recording);
    replay::script_of(recording, recording.battles.back(), "", recording.seats() - 1);
    Diagnostics ignored;
    try {
        replay::Ghost(recording.battles.back(), {})
            .gap(replay::TrackReader(short_duel().battles[0].track).at(1));
        if (with_proof) {
            recording.rule_files.insert(recording.rule_files.end(), own_rules()->sources.begin(),
                                        own_rules()->sources.end());
            replay::verify(recording, ignored, test::insist_finite);
        }
    } catch (const replay::Damaged& damage) {
        replay::damage_message(damage); // found late, as a picture's damage may be
    }
}

bool try_replay(std::string_view bytes) {
    const SourceFile layer = parted(bytes);
    Diagnostics diagnostics;
    const auto recording = replay::parse_replay(packed_file(layer), "replay.ibr", diagnostics);
    if (recording) {
        put_to_use(*recording, !layer.name.starts_with("picture"));
    }
    return verdict(recording.has_value(), diagnostics);
}

std::vector<std::string> replay_seeds() {
    Diagnostics ignored;
    const SourceFile file{"survival.toml",
                          read_file(test::source_folder() / "data/survival.toml", ignored).value()};
    const auto plan = survival::parse_plan(file, *own_rules(), ignored);
    const match::Setup run =
        survival::run_setup(setup_of(own_rules(), {}), std::make_shared<const survival::Plan>(plan.value()));
    const auto picture_of = [](const Replay& recording) {
        return joined({recording.seats() == 1 ? "picture" : "picture of three",
                       replay::decompressed(recording.battles[0].track.blocks[0].packed, megabyte)});
    };
    Replay two_tries = short_duel();
    two_tries.testimony =
        replay::Testimony{"戦車", "2026-12-25", {{2, replay::RealTime(900)}}, replay::Period{}};
    replay::append(two_tries, short_duel());
    return {joined({"body", replay::replay_body(short_duel())}),
            joined({"body", replay::replay_body(two_tries)}),
            replay::replay_bytes(short_duel()),
            picture_of(recording_of(setup_on("map = '''\nP%%.\n%%%.\n...d\n'''"), 20)),
            picture_of(recording_of(setup_on(test::level_with_everything(*own_rules())), 45)),
            picture_of(recording_of(run, 45)),
            joined({"body", replay::replay_body(short_round())}),
            picture_of(short_round()),
            picture_of(recording_of(with_seats(run, 3), 45))};
}

} // namespace

Reader replay_reader() {
    return {"replay", try_replay, replay_seeds};
}

} // namespace ib::fuzz
