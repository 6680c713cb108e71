#include "cli/common.hpp"

#include "base/core/game_folder.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"

#include <iostream>
#include <limits>

namespace ib::cli {
namespace {

PictureSize size_from(const std::string& text) {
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

} // namespace

void declare_common_options(Syntax program, CommonOptions& options) {
    const auto read_seed = [&](const std::string& text) {
        options.seed = whole_number("--seed", text, 0, std::numeric_limits<std::uint64_t>::max());
    };
    const auto read_difficulty = [&](const std::string& text) { options.difficulty = lower_case(text); };
    const auto read_size = [&](const std::string& text) { options.size = size_from(text); };
    const auto read_folder = [&](const std::string& text) {
        options.library.user_folder = text.empty() ? "." : text;
    };
    options.library.user_folder = default_user_folder();
    program.custom("--difficulty", "NAME", read_difficulty, "easy, normal, hard or brutal");
    program.custom("--seed", "N", read_seed, "The same seed and input give the same battle");
    program.custom("--size", "WxH", read_size, "Of the window or the screenshot, in pixels");
    program.custom("--user-dir", "DIR", read_folder, "Where settings, saves, levels and mods are kept");
}

void protect_inputs(const std::filesystem::path& output,
                    std::initializer_list<std::filesystem::path> inputs) {
    for (const auto& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(output, input, ignored)) {
            throw UsageError(in_quotes(output.string()) +
                             " is also an input, and would be overwritten; name another file");
        }
    }
}

void report(const Diagnostics& diagnostics) {
    std::cerr << diagnostics.text();
}

std::shared_ptr<const Rules> load_rules() {
    Diagnostics diagnostics;
    const std::optional<Ruleset> ruleset = Library{}.rules({}, diagnostics);
    report(diagnostics);
    return ruleset ? ruleset->rules : nullptr;
}

std::shared_ptr<const survival::Plan> load_survival_plan(const Rules& rules) {
    Diagnostics diagnostics;
    const std::optional<SourceFile> source = Library{}.data_file("survival.toml", diagnostics);
    auto plan = source ? survival::parse_plan(*source, rules, diagnostics) : std::nullopt;
    report(diagnostics);
    return plan ? std::make_shared<const survival::Plan>(std::move(*plan)) : nullptr;
}

const Difficulty& chosen_difficulty(const CommonOptions& options, const Rules& rules) {
    const std::string name = options.difficulty.empty() ? "normal" : options.difficulty;
    const Difficulty* difficulty = find_named(rules.difficulties, name);
    if (difficulty == nullptr) {
        throw UsageError("unknown difficulty " + in_quotes(name) +
                         suggestion(name, names_in(rules.difficulties)));
    }
    return *difficulty;
}

std::optional<match::Setup> load_battle(const std::filesystem::path& level, const CommonOptions& options) {
    Diagnostics diagnostics;
    const Library& library = options.library;
    const std::optional<Ruleset> ruleset = library.rules(library.mod_holding(level), diagnostics);
    const Difficulty difficulty = ruleset ? chosen_difficulty(options, *ruleset->rules) : Difficulty{};
    const auto loaded = ruleset ? library.level(level, *ruleset, diagnostics) : std::nullopt;
    report(diagnostics);
    if (!loaded) {
        return std::nullopt;
    }
    return match::Setup{.rules = loaded->rules,
                        .level = loaded->level,
                        .difficulty = difficulty,
                        .seed = options.seed_or_usual()};
}

} // namespace ib::cli
