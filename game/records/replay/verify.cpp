#include "records/replay/verify.hpp"

#include "base/core/files.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/mod.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/levels/read_level.hpp"
#include "rules/sim/rules_version.hpp"
#include "rules/sim/snapshot.hpp"
#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"
#include "rules/survival/run.hpp"

namespace ib::replay {
namespace {

/// Tiles. Well over the rounding of a track.
constexpr float picture_tolerance = 0.02F;

/// With no level or seed yet.
std::optional<match::Setup> shared_setup(const Replay& replay, Diagnostics& diagnostics) {
    auto rules = parse_rules(replay.rule_files, diagnostics);
    Difficulty difficulty{.name = replay.difficulty};
    const auto read_difficulty = [&](DataTable& file) { describe(file, difficulty); };
    if (!rules || parse_data(replay.difficulty_toml, "difficulty", formats::data, diagnostics,
                             read_difficulty) != ReadResult::good) {
        return std::nullopt;
    }
    const auto is_unknown = [&](const std::string& hull) {
        return find_named(rules->hulls, hull) == nullptr;
    };
    if (within(*rules, replay.loadout) != replay.loadout ||
        std::ranges::any_of(replay.later_hulls, is_unknown)) {
        diagnostics.error("loadout", "it names a hull or a modifier that its own rules lack");
        return std::nullopt;
    }
    return match::Setup{.rules = std::make_shared<Rules>(std::move(*rules)),
                        .difficulty = difficulty,
                        .assists = replay.assists,
                        .seats = replay.seats(),
                        .rules_version = replay.rules_version,
                        .loadout = replay.loadout,
                        .later_hulls = replay.later_hulls,
                        .friendly_fire = replay.friendly_fire,
                        .teams = replay.teams};
}

std::optional<match::Setup> battle_setup(match::Setup setup, Scope scope, const Battle& battle,
                                         Diagnostics& diagnostics) {
    setup.seed = battle.seed;
    if (scope == Scope::survival) {
        auto plan = survival::parse_plan(battle.level, *setup.rules, diagnostics);
        return plan ? std::optional(
                          survival::run_setup(setup, std::make_shared<survival::Plan>(std::move(*plan))))
                    : std::nullopt;
    }
    auto level = parse_level(battle.level.bytes, battle.level.name, *setup.rules, diagnostics);
    if (!level) {
        return std::nullopt;
    }
    if ((level->puzzle && setup.seats > 1) || level->is_arena() != (scope == Scope::versus)) {
        diagnostics.error(battle.level.name, "this is not the kind of level that the replay says was played");
        return std::nullopt;
    }
    setup.level = std::make_shared<Level>(std::move(*level));
    return setup;
}

} // namespace

bool depicts(const Frame& frame, const sim::World& world) {
    const auto is_drawn = [](const TankState& drawn, const sim::Tank& tank) {
        return drawn.id == tank.id && drawn.health == tank.health &&
               distance(drawn.position, tank.position) < picture_tolerance;
    };
    return frame.tick == world.tick && frame.outcome == world.outcome &&
           std::equal(frame.tanks.begin(), frame.tanks.end(), world.tanks.begin(), world.tanks.end(),
                      is_drawn);
}

std::optional<match::Setup> setup_of(const Replay& replay, const Battle& battle, Diagnostics& diagnostics) {
    const auto shared = shared_setup(replay, diagnostics);
    return shared ? battle_setup(*shared, replay.scope, battle, diagnostics) : std::nullopt;
}

Scene dressed_scene(const Replay& replay, const Battle& battle) {
    Scene scene = battle.scene;
    Diagnostics ignored;
    if (const auto setup = setup_of(replay, battle, ignored)) {
        const match::Outfit outfit = match::outfit_of(*setup);
        Scene whole = sim::scene_of(*outfit.rules, *outfit.level);
        scene.dressing = std::move(whole.dressing);
        if (whole.surfaces == scene.surfaces) {
            scene.terrain = std::move(whole.terrain);
            scene.kinds = std::move(whole.kinds);
        }
    }
    return scene;
}

std::optional<Verification> verify(const Replay& replay, Diagnostics& diagnostics,
                                   const std::function<void(const Frame&)>& watch) {
    Verifier verifier(replay, diagnostics, watch);
    while (verifier.advance(longest_replay)) {
    }
    return verifier.result();
}

bool Verifier::advance(Ticks most) {
    if (!shared_) {
        return read_rules();
    }
    if (!match_) {
        return begin_battle();
    }
    const Battle& battle = replay_.battles[battle_];
    for (; most > 0 && tick_ < battle.ticks(); --most) {
        if (const std::optional<Divergence> divergence = run_next_tick()) {
            end_battle(divergence);
            return false;
        }
    }
    if (tick_ == battle.ticks()) {
        const bool ends_alike = match_->hash() == battle.final_hash && match_->outcome() == battle.outcome;
        end_battle(ends_alike ? std::nullopt : std::optional(Divergence{battle_, tick_}));
    }
    return battle_ < replay_.battles.size() && !result_->divergence;
}

bool Verifier::read_rules() {
    shared_ = shared_setup(replay_, diagnostics_);
    if (shared_) {
        result_ = Verification{.standard_difficulty =
                                   standard_name(*shared_->rules, shared_->difficulty) != custom_difficulty};
    }
    return shared_.has_value();
}

bool Verifier::begin_battle() {
    const Battle& battle = replay_.battles[battle_];
    std::optional<match::Setup> setup = battle_setup(*shared_, replay_.scope, battle, diagnostics_);
    if (!setup) {
        result_.reset();
        return false;
    }
    match_.emplace(std::move(*setup));
    picture_.emplace(battle.track);
    tick_ = 0;
    return true;
}

std::optional<Divergence> Verifier::run_next_tick() {
    const Battle& battle = replay_.battles[battle_];
    std::array<Command, most_seats> commands;
    for (Seat seat = 0; seat < replay_.seats(); ++seat) {
        commands[seat] = battle.commands_of(seat)[tick_];
    }
    match_->tick(std::span(commands).first(replay_.seats()));
    if (watch_) {
        watch_(match_->frame());
    }
    const std::uint16_t hash = battle.tick_hashes[tick_++];
    if (match_->ticks() != tick_ || static_cast<std::uint16_t>(match_->hash()) != hash) {
        return Divergence{battle_, tick_};
    }
    if (!depicts(picture_->at(tick_), match_->world())) {
        return Divergence{.battle = battle_, .tick = tick_, .picture_only = true};
    }
    return std::nullopt;
}

void Verifier::end_battle(std::optional<Divergence> divergence) {
    Verification& result = *result_;
    const Frame last = match_->frame();
    result.divergence = divergence;
    result.outcome = match_->outcome();
    result.ticks += match_->ticks();
    result.hash = match_->hash();
    result.level_name = match_->setup().level->name;
    if (last.round) {
        result.winners.push_back(last.round->winner);
    }
    if (last.standing) {
        result.score = last.standing->score;
        result.wave = last.objective.wave;
    }
    match_.reset();
    ++battle_;
}

bool same_text(std::string_view a, std::string_view b) {
    return battle_text(a) == battle_text(b);
}

RuleNeeds needs_of(const Replay& replay) {
    const auto is_chosen = [](const std::string& hull) { return hull != standard_hull; };
    // A level can set the hull, whatever the replay says was chosen.
    const auto may_set_one = [](const Battle& battle) {
        return battle.level.bytes.find("hull") != std::string::npos;
    };
    return {.hulls = is_chosen(replay.loadout.hull) || std::ranges::any_of(replay.later_hulls, is_chosen) ||
                     std::ranges::any_of(replay.battles, may_set_one),
            .modifiers = !replay.loadout.modifiers.empty()};
}

std::vector<SourceFile> rules_that_matter(std::vector<SourceFile> files, RuleNeeds needs) {
    std::erase_if(files, [&](const SourceFile& file) {
        return file.name == mod_looks || (file.name == hulls_file && !needs.hulls) ||
               (file.name == modifiers_file && !needs.modifiers);
    });
    return files;
}

bool has_shipped_rules(const Replay& replay, const std::filesystem::path& data_folder) {
    Diagnostics ignored;
    const auto rules = read_rules(data_folder, ignored);
    const auto same_file = [](const SourceFile& a, const SourceFile& b) {
        return a.name == b.name && same_text(a.bytes, b.bytes);
    };
    const RuleNeeds needs = needs_of(replay);
    return rules && replay.rules_version == sim::rules_version &&
           std::ranges::equal(rules_that_matter(rules->sources, needs),
                              rules_that_matter(replay.rule_files, needs), same_file);
}

ShippedLevels::ShippedLevels(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
        Diagnostics unreadable;
        if (auto bytes =
                entry.path().extension() == ".toml" ? read_file(entry.path(), unreadable) : std::nullopt) {
            names_.emplace(battle_text(*bytes), entry.path().lexically_relative(folder).generic_string());
        }
    }
}

std::optional<std::string> ShippedLevels::name_of(const Battle& battle) const {
    const auto found = names_.find(battle_text(battle.level.bytes));
    return found != names_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace ib::replay
