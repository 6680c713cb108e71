#include "cli/windowed.hpp"

#include "cli/commands.hpp"
#include "cli/take_over.hpp"
#include "client/app/opening.hpp"
#include "client/app/window_loop.hpp"
#include "content/library/level_link.hpp"
#include "records/replay/ghost.hpp"
#include "tools/editor/campaign_document.hpp"
#include "tools/editor/collections.hpp"
#include "tools/editor/document.hpp"

#include <iostream>

// The commands play, edit and watch, which only say where the window opens.

namespace ib::cli {
namespace {

struct PlayOptions {
    std::string level;
    std::string record;
    std::string ghost;
    PartyOptions party;
    TakeOverOptions take_over;
};

client::Party party_for(const match::Setup& battle, std::span<const platform::PadId> pads) {
    using Side = client::Player::Side;
    client::Party party = client::party_at_hand(battle.seats, pads, battle.loadout.hull);
    party.friendly_fire = battle.friendly_fire;
    party.versus = battle.level && battle.level->is_arena();
    for (Seat seat = 0; seat < battle.seats; ++seat) {
        party.players[seat].hull = battle.hull_of(seat);
    }
    for (Seat seat = 0; seat < battle.teams.size(); ++seat) {
        party.players[seat].side = battle.teams[seat] == Team::friendly ? Side::first : Side::second;
    }
    return party;
}

/// Where the level is not known yet, so that co-op is meant.
void play_somewhere(const PlayOptions& options, const CommonOptions& common, client::Destination destination,
                    std::shared_ptr<const Rules> rules = nullptr) {
    match::Setup battle{.rules = rules ? std::move(rules) : load_rules()};
    seat_party(battle, common, options.party);
    run_in_window(common, {std::move(destination)}, &battle);
}

void play_level(const PlayOptions& options, const CommonOptions& common) {
    protect_inputs(options.record, {options.level, options.ghost});
    Diagnostics diagnostics;
    const std::optional<match::Setup> setup = read_battle(options.level, common, diagnostics, options.party);
    const auto rival = options.ghost.empty() ? std::nullopt : replay::read_replay(options.ghost, diagnostics);
    report(diagnostics);
    if (rival && setup->seats > 1) {
        throw UsageError("--ghost is for one player");
    }
    if (rival && replay::battle_on(*rival, *setup->level) == nullptr) {
        throw UsageError("--ghost: that replay holds no battle on this level");
    }
    run_in_window(common, {client::to::LevelFile{options.level, options.record, rival}}, &*setup);
}

void play_from_replay(const PlayOptions& options, const CommonOptions& common) {
    client::to::TakeOver moment = moment_to_take_over(options.level, options.take_over, common);
    if (!options.record.empty() || !options.ghost.empty()) {
        throw UsageError(
            "practice keeps no replay, and races the one that it is from: leave out --record and --ghost");
    }
    if (options.party.given() || common.names_a_loadout() || !common.difficulty.empty() || common.seed) {
        throw UsageError(
            "with --from, the players, hulls, modifiers, difficulty and seed are the replay's own");
    }
    run_in_window(common, {std::move(moment)});
}

void play_link(const PlayOptions& options, const CommonOptions& common) {
    if (!options.record.empty() || !options.ghost.empty()) {
        throw UsageError(
            "--record and --ghost are for a file; play the link once, and its level is in your levels/");
    }
    const auto level = level_in_link(options.level);
    if (const auto* fault = std::get_if<LinkFault>(&level)) {
        throw std::runtime_error(*fault == LinkFault::too_large
                                     ? "that link is too large; ask for the level's file"
                                     : "that link is damaged or cut short; copy all of it again");
    }
    play_somewhere(options, common, client::to::Link{options.level});
}

void play_path(PlayOptions options, CommonOptions common) {
    std::error_code ignored;
    if (options.level == "survival" && !std::filesystem::exists(options.level, ignored)) {
        throw UsageError("`play survival` needs --from; a new run is `ironbearing survival`");
    }
    // A pipe can be read only once.
    const std::optional<client::Destination> destination =
        options.level.empty() || std::filesystem::is_other(options.level, ignored)
            ? std::nullopt
            : client::destination_of(common.library, options.level);
    if (const auto* level = destination ? std::get_if<client::to::LevelFile>(&*destination) : nullptr) {
        protect_inputs(options.record, {options.level});
        options.level = level->file.string();
    } else if (destination) {
        if (!options.record.empty() || !options.ghost.empty()) {
            throw UsageError(
                "--record and --ghost are for one level; name it, as PACK.zip/PATH if it is in a zip");
        }
        std::shared_ptr<const Rules> rules;
        if (const auto* map = std::get_if<client::to::Map>(&*destination)) {
            Diagnostics diagnostics;
            rules = required(common.library.campaign(map->path, diagnostics), diagnostics).rules;
        }
        play_somewhere(options, common, *destination, rules);
        return;
    }
    play_level(options, common);
}

void edit_level(const std::string& path, const CommonOptions& common) {
    if (!path.empty()) {
        const Library& library = common.library;
        Diagnostics diagnostics;
        const Ruleset ruleset = required(library.rules(library.mod_holding(path), diagnostics), diagnostics);
        if (!editor::names_a_campaign(library, path)) {
            required(editor::open_document(library, path, ruleset, diagnostics), diagnostics);
        } else if (DiskFolder().has(path)) {
            const std::string bytes = required(read_file(path, diagnostics), diagnostics);
            required(editor::CampaignDocument::open(bytes, path, diagnostics), diagnostics);
        }
    }
    run_in_window(common, {client::to::Editor{path}});
}

} // namespace

void run_in_window(const CommonOptions& common, std::vector<client::Destination> first,
                   const match::Setup* battle) {
    Diagnostics diagnostics;
    LoadedCampaign campaign = required(common.library.campaign({}, diagnostics), diagnostics);
    const client::Launch launch{
        common.library, common.difficulty.empty() ? "" : chosen_difficulty(common, *campaign.rules).name,
        common.seed, browser()};

    const Loadout loadout = battle != nullptr ? battle->loadout : chosen_loadout(common, *campaign.rules);

    std::string problem;
    std::unique_ptr<platform::Window> window = client::open_game_window(common.size, problem);
    if (!window) {
        throw std::runtime_error(problem +
                                 ". The commands check, sim (with --screenshot for a picture), verify, "
                                 "inputs, balance and most of bench need no display; see --help.");
    }

    auto app = std::make_unique<client::App>(launch, std::move(campaign), diagnostics);
    report(diagnostics);
    app->user.name_for_now = common.name;
    if (common.names_a_loadout()) {
        app->user.borrow_loadout(loadout);
    }
    app->go(client::to::Title{});
    if (battle != nullptr && battle->seats > 1) {
        app->user.set_party(party_for(*battle, window->gamepads().plugged_in()));
    }
    for (client::Destination& destination : first) {
        app->go(std::move(destination));
    }
    client::WindowLoop::run(std::move(app), std::move(window));
}

void declare_play(Syntax program, const CommonOptions& common) {
    program.action([&common] { run_in_window(common); });

    const auto options = std::make_shared<PlayOptions>();
    Syntax play = program.command("play", "Go straight into a battle");
    play.text("LEVEL", "", options->level,
              "A level's file or link; or a campaign's list, or a mod's folder or zip");
    play.text("--record", "FILE", options->record, "Save a replay when the battle ends or the game closes");
    play.text("--ghost", "REPLAY", options->ghost, "Race that replay");
    declare_party_options(play, options->party);
    declare_take_over_options(play, options->take_over);
    play.action([options, &common] {
        if (options->take_over.given()) {
            play_from_replay(*options, common);
            return;
        }
        std::error_code ignored;
        const bool is_link =
            holds_a_link(options->level) && !std::filesystem::exists(options->level, ignored);
        is_link ? play_link(*options, common) : play_path(*options, common);
    });
}

void declare_edit(Syntax program, const CommonOptions& common) {
    const auto path = std::make_shared<std::string>();
    Syntax edit = program.command("edit", "Open the editor, for a level or a campaign");
    edit.optional_text("LEVEL", *path,
                       "A level, or a campaign's list. If there is no such file yet, a new level is begun");
    edit.action([path, &common] { edit_level(*path, common); });
}

void declare_watch(Syntax program, const CommonOptions& common) {
    const auto file = std::make_shared<std::string>();
    Syntax watch = program.command("watch", "Open a replay in the viewer");
    watch.text("REPLAY", "", *file, "The replay file");
    watch.action([file, &common] { run_in_window(common, {client::to::Viewer{load_replay(*file)}}); });
}

} // namespace ib::cli
