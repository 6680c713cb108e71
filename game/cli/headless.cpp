#include "cli/headless.hpp"

#include "base/core/files.hpp"
#include "base/core/game_folder.hpp"
#include "client/shell/today.hpp"
#include "content/formats/data_table.hpp"
#include "records/replay/replay_file.hpp"
#include "rules/sim/triggers/challenges.hpp"
#include "rules/sim/world.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ib::cli {
namespace {

std::string number_in_campaign(const Library& library, const Ruleset& ruleset,
                               const std::filesystem::path& level) {
    Diagnostics harmless;
    const auto own = library.campaign({}, ruleset, harmless);
    const auto index = own ? find_level(own->campaign, level) : std::nullopt;
    return index ? level_number(own->campaign, *index) : "";
}

void add_seats(JsonValue& ending, const match::Match& battle) {
    const Frame frame = battle.frame();
    const match::Setup& setup = battle.setup();
    ending["players"] = setup.seats;
    if (frame.round) {
        ending["winner"] = frame.round->winner ? JsonValue(*frame.round->winner) : JsonValue();
    }
    for (Seat seat = 0; seat < setup.seats; ++seat) {
        const Contribution& done = frame.cockpits[seat].contribution;
        ending["seats"].push_back(
            {{"hull", setup.level->hull.empty() ? setup.hull_of(seat) : setup.level->hull},
             {"health", frame.player(seat).health},
             {"kills", done.kills},
             {"bends", done.bends},
             {"damage", done.damage},
             {"spots", done.spots},
             {"revives", done.revives},
             {"downs", done.downs}});
    }
}

} // namespace

bot::Skill load_skill(std::string_view name) {
    Diagnostics diagnostics;
    const auto skills = required(bot::read_skills(data_folder(), diagnostics), diagnostics);
    return skills[index_among(names_in(skills), name, "skill")];
}

bot::Bot make_bot(const match::Match& battle, std::string_view skill, bot::Handicap handicap) {
    return bot::bot_for(battle, load_skill(skill), battle.setup().seed, handicap);
}

void refuse_overlong_record(const OutputFiles& files, Ticks ticks) {
    if (!files.record.empty() && ticks > replay::longest_replay) {
        throw UsageError(
            fmt::format("--record holds at most {} ticks, which is ten hours", replay::longest_replay));
    }
}

OutputWriter::OutputWriter(const match::Match& battle, OutputFiles files, const std::filesystem::path& level,
                           std::vector<std::string> drivers, const CommonOptions& common,
                           Diagnostics& diagnostics)
    : battle_(battle), files_(std::move(files)), diagnostics_(diagnostics) {
    if (!files_.record.empty()) {
        recorder_.emplace(battle, std::move(drivers), first_liveries);
    }
    // Only a signed one is dated, so that the same command otherwise writes the same bytes on any day.
    if (common.name) {
        testimony_ = {.player = *common.name, .date = client::todays_date()};
    }
    if (files_.screenshot.empty()) {
        return;
    }
    const Library& library = common.library;
    const Ruleset ruleset =
        library.rules(library.mod_holding(level), diagnostics).value_or(Ruleset{battle.setup().rules});
    if (std::optional<view::Looks> looks = view::read_looks(library.data, diagnostics, *ruleset.mod)) {
        const auto [width, height] = common.size_or_usual();
        picture_.emplace(battle, std::move(*looks), number_in_campaign(library, ruleset, level), width,
                         height, diagnostics);
    }
}

void OutputWriter::after_tick(std::span<const Command> commands) {
    if (picture_) {
        picture_->advance(battle_.frame(), commands.front());
    }
    if (recorder_) {
        recorder_->add(battle_, commands, battle_.frame());
    }
}

void OutputWriter::save() {
    if (recorder_ && !diagnostics_.has_errors()) {
        replay::Replay recorded = recorder_->replay();
        recorded.testimony = testimony_;
        replay::write_replay(files_.record, recorded, diagnostics_);
    }
    if (!picture_) {
        return;
    }
    if (const std::string png = platform::png_of(picture_->draw()); png.empty()) {
        diagnostics_.error(files_.screenshot, "cannot make the picture; try a smaller --size");
    } else {
        write_file(files_.screenshot, png, diagnostics_);
    }
}

JsonValue ending_of(const match::Match& battle) {
    const sim::Tally& tally = battle.world().tally;
    JsonValue tricks = JsonValue::object();
    for (std::size_t index = 0; index < trick_count; ++index) {
        tricks[std::string(names_of(Trick{})[index])] = tally.tricks[index];
    }
    const Loadout loadout = match::loadout_played(battle.setup());
    JsonValue challenges = JsonValue::array();
    for (const sim::ChallengeRecord& record : battle.world().story.challenges) {
        challenges.push_back(sim::is_earned(battle.world(), record));
    }
    JsonValue ending = {{"outcome", name_of(battle.outcome())},
                        {"ticks", battle.ticks()},
                        {"hash", fmt::format("{:016x}", battle.hash())},
                        {"seed", battle.setup().seed},
                        {"difficulty", battle.setup().difficulty.name},
                        {"hull", loadout.hull},
                        {"modifiers", loadout.modifiers},
                        {"kills", tally.kills},
                        {"bend_kills", tally.bend_kills},
                        {"tricks", tricks},
                        {"best_streak", tally.best_streak},
                        {"challenges", challenges}};
    if (battle.setup().seats > 1 || battle.setup().level->is_arena()) {
        add_seats(ending, battle);
    }
    return ending;
}

} // namespace ib::cli
