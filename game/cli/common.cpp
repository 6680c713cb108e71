#include "cli/common.hpp"

#include "base/core/encoding.hpp"
#include "base/core/game_folder.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <limits>
#include <utility>

namespace ib::cli {
namespace {

platform::WindowSize size_from(const std::string& text) {
    constexpr int smallest = 16;
    constexpr int largest = 8192;
    const std::string lower = lower_case(text);
    const auto sides = split(lower, 'x');
    if (sides.size() != 2) {
        throw UsageError("--size needs a width and a height, such as 1280x720, not " + in_quotes(text));
    }
    return {static_cast<int>(whole_number("the width in --size", sides[0], smallest, largest)),
            static_cast<int>(whole_number("the height in --size", sides[1], smallest, largest))};
}

/// As the rules spell it.
template <class Choice>
const std::string& name_among(const std::vector<Choice>& choices, const std::string& word,
                              std::string_view what) {
    if (const Choice* found = find_named(choices, lower_case(word))) {
        return found->name;
    }
    if (const std::vector<std::string_view> names = names_in(choices);
        !likeliest_meaning(word, names).empty()) {
        throw UsageError(fmt::format("unknown {} {}{}", what, in_quotes(word), suggestion(word, names)));
    }
    throw UsageError(
        fmt::format("unknown {} {}; {}", what, in_quotes(word),
                    choices.empty() ? "these rules have none"
                                    : fmt::format("the choices are {}", fmt::join(names_in(choices), ", "))));
}

} // namespace

void declare_common_options(Syntax program, CommonOptions& options) {
    const auto read_seed = [&](const std::string& text) {
        options.seed = whole_number("--seed", text, 0, std::numeric_limits<std::uint64_t>::max());
    };
    const auto read_difficulty = [&](const std::string& text) { options.difficulty = lower_case(text); };
    const auto read_name = [&](const std::string& text) {
        options.name = replay::player_name_from(text);
        if (*options.name != trimmed(as_utf8(text))) {
            throw UsageError(fmt::format("--name holds at most {} characters", replay::longest_player_name));
        }
    };
    const auto read_size = [&](const std::string& text) { options.size = size_from(text); };
    const auto read_folder = [&](const std::string& text) {
        options.library.user_folder = text.empty() ? "." : text;
    };
    options.library.user_folder = default_user_folder();
    program.custom("--difficulty", "NAME", read_difficulty, "easy, normal, hard or brutal");
    program.repeated("--hull", "NAME", options.hulls,
                     "standard, hedgehog, rhino, hare or cricket; again for each later seat");
    program.repeated("--modifier", "NAME", options.modifiers,
                     "Such as mirror, ice or one_hit; give it once for each");
    program.custom("--name", "TEXT", read_name, "The player's name, for a recording");
    program.custom("--seed", "N", read_seed, "The same seed and input give the same battle");
    program.custom("--size", "WxH", read_size, "Of the window, the screenshot or the clip, in pixels");
    program.custom("--user-dir", "DIR", read_folder, "Where settings, saves, levels and mods are kept");
}

void declare_party_options(Syntax command, PartyOptions& options, bool with_pairs) {
    command.number("--players", options.players, 1, most_seats, "How many seats the battle has, up to 4");
    command.flag("--friendly-fire", options.friendly_fire, "A friend's shot hurts, and does not only push");
    if (with_pairs) {
        command.flag("--pairs", options.pairs, "In an arena: the first two seats against the last two");
    }
}

void protect_inputs(const std::filesystem::path& output,
                    std::initializer_list<std::filesystem::path> inputs) {
    if (!zip_holding(output.parent_path()).empty()) {
        throw UsageError(in_quotes(output.string()) +
                         " lies in a zip, and nothing is saved into one; name a file outside it");
    }
    for (const auto& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(output, on_disk(input), ignored)) {
            throw UsageError(in_quotes(output.string()) +
                             " is also an input, and would be overwritten; name another file");
        }
    }
}

void report(Diagnostics& diagnostics) {
    std::cerr << diagnostics.text();
    if (std::exchange(diagnostics, {}).has_errors()) {
        throw Failure();
    }
}

std::shared_ptr<const Rules> load_rules() {
    Diagnostics diagnostics;
    return required(Library{}.rules({}, diagnostics), diagnostics).rules;
}

std::shared_ptr<const survival::Plan> load_survival_plan(const Rules& rules, const Mod& mod) {
    Diagnostics diagnostics;
    const SourceFile source = required(Library{}.data_file("survival.toml", diagnostics, mod), diagnostics);
    return std::make_shared<const survival::Plan>(
        required(survival::parse_plan(source, rules, diagnostics), diagnostics));
}

LoadedCampaign load_campaign(const std::string& named, Library& library) {
    Diagnostics diagnostics;
    std::error_code ignored;
    for (const std::filesystem::path& own : library.own_campaigns()) {
        const std::filesystem::path& list = own.empty() ? library.own_campaign : own;
        if (named.empty() || list.stem() == named || std::filesystem::equivalent(list, named, ignored)) {
            return required(library.campaign(own, diagnostics), diagnostics);
        }
    }
    std::vector<CustomEntry> lists = list_named(library, named);
    const bool has_list = std::ranges::count(lists, CustomEntry::Kind::campaign, &CustomEntry::kind) > 0;
    std::erase_if(lists, [&](const CustomEntry& entry) {
        return entry.kind != (has_list ? CustomEntry::Kind::campaign : CustomEntry::Kind::mod);
    });
    if (lists.size() != 1) {
        throw UsageError(in_quotes(named) + (lists.empty()
                                                 ? " is not a campaign's list, and holds none"
                                                 : " holds several campaigns; name the list of one"));
    }
    return required(library.campaign(lists.front().file, diagnostics), diagnostics);
}

std::vector<LoadedLevel> load_levels(const LoadedCampaign& campaign, const Library& library) {
    Diagnostics diagnostics;
    std::vector<LoadedLevel> levels;
    for (std::size_t index = 0; index < campaign.campaign.levels.size(); ++index) {
        if (std::optional<LoadedLevel> loaded = library.level(campaign, index, diagnostics)) {
            levels.push_back(std::move(*loaded));
        }
    }
    if (diagnostics.has_errors()) { // their warnings are for `check` to give
        report(diagnostics);
    }
    return levels;
}

replay::Replay load_replay(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    return required(replay::read_replay(file, diagnostics), diagnostics);
}

const replay::Battle& battle_numbered(const replay::Replay& replay, int number) {
    if (number > std::ssize(replay.battles)) {
        throw UsageError(
            fmt::format("--battle {}: this replay holds only {}", number, replay.battles.size()));
    }
    return replay.battles[number - 1];
}

Seat seat_numbered(const replay::Replay& replay, int number) {
    const auto seat = static_cast<Seat>(number);
    if (seat >= replay.seats()) {
        throw UsageError(fmt::format("--seat {}: this replay's last seat is {}", seat, replay.seats() - 1));
    }
    return seat;
}

const Difficulty& chosen_difficulty(const CommonOptions& options, const Rules& rules) {
    const std::string name = options.difficulty.empty() ? "normal" : options.difficulty;
    return rules.difficulties[index_among(names_in(rules.difficulties), name, "difficulty")];
}

Loadout chosen_loadout(const CommonOptions& options, const Rules& rules, std::size_t seats) {
    if (options.hulls.size() > seats) {
        throw UsageError(fmt::format("--hull is given {} times, for {} {}; give it at most once for each",
                                     options.hulls.size(), seats, seats == 1 ? "seat" : "seats"));
    }
    Loadout loadout;
    if (!options.hulls.empty()) {
        loadout.hull = name_among(rules.hulls, options.hulls.front(), "hull");
    }
    for (const std::string& word : options.modifiers) {
        loadout.set(name_among(rules.modifiers, word, "modifier"), true);
    }
    return loadout;
}

void seat_party(match::Setup& setup, const CommonOptions& options, const PartyOptions& party) {
    const bool in_arena = setup.level && setup.level->is_arena();
    const std::size_t usual = party.pairs ? most_seats : setup.seats;
    const std::size_t seats = party.players > 0 ? static_cast<std::size_t>(party.players) : usual;
    if (party.pairs && (!in_arena || seats != most_seats)) {
        throw UsageError("--pairs needs an arena and four players");
    }
    if (seats > 1 && setup.level && setup.level->puzzle) {
        throw UsageError("a puzzle is for one player");
    }
    if (party.friendly_fire && seats == 1) {
        throw UsageError("--friendly-fire needs --players 2 or more");
    }
    if (std::exchange(setup.seats, seats) != seats) {
        setup.teams.clear();
    }
    if (party.pairs) {
        setup.teams = {Team::friendly, Team::friendly, Team::second, Team::second};
    }
    setup.friendly_fire = setup.friendly_fire || party.friendly_fire;
    if (options.names_a_loadout()) {
        setup.loadout = chosen_loadout(options, *setup.rules, seats);
        setup.later_hulls.clear();
        for (Seat seat = 1; seat < options.hulls.size(); ++seat) {
            setup.later_hulls.push_back(name_among(setup.rules->hulls, options.hulls[seat], "hull"));
        }
    }
}

std::optional<match::Setup> read_battle(const std::filesystem::path& level, const CommonOptions& options,
                                        Diagnostics& diagnostics, const PartyOptions& party) {
    const Library& library = options.library;
    const std::optional<Ruleset> ruleset = library.rules(library.mod_holding(level), diagnostics);
    const Difficulty difficulty = ruleset ? chosen_difficulty(options, *ruleset->rules) : Difficulty{};
    const Loadout loadout = ruleset ? chosen_loadout(options, *ruleset->rules, most_seats) : Loadout{};
    const auto loaded = ruleset ? library.level(level, *ruleset, diagnostics) : std::nullopt;
    library.warn_of_unused(library.mod_holding(level), diagnostics);
    if (!loaded) {
        return std::nullopt;
    }
    const bool is_puzzle = loaded->level->puzzle.has_value();
    const std::string fixed =
        is_puzzle && loaded->level->hull.empty() ? std::string(standard_hull) : loaded->level->hull;
    if (is_puzzle && !loadout.modifiers.empty()) {
        diagnostics.warning(level.string(), "a puzzle is always played with no modifier");
    }
    const auto is_another = [&](const std::string& hull) { return lower_case(hull) != fixed; };
    if (!fixed.empty() && std::ranges::any_of(options.hulls, is_another)) {
        diagnostics.warning(level.string(), "this level is always played with the hull " + in_quotes(fixed));
    }
    match::Setup setup{.rules = loaded->rules,
                       .level = loaded->level,
                       .difficulty = difficulty,
                       .seed = options.seed_or_usual(),
                       .seats = loaded->level->is_arena() ? 2U : 1U};
    seat_party(setup, options, party);
    return setup;
}

} // namespace ib::cli
