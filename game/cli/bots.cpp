#include "cli/bots.hpp"

#include "base/core/game_folder.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"

namespace ib::cli {

void declare_bot_options(Syntax command, BotOptions& options) {
    const auto read_handicap = [&options](const std::string& text) {
        const auto handicap = from_name<bot::Handicap>(lower_case(text));
        if (!handicap) {
            throw UsageError("unknown handicap " + in_quotes(text) +
                             suggestion(text, names_of(bot::Handicap{})));
        }
        options.handicap = *handicap;
    };
    command.word("--bot", "SKILL", options.skill, "expert", "Let the bot play: novice, average or expert");
    command.custom("--handicap", "NAME", read_handicap,
                   "For the bot: no_missiles, missiles_only, stand_and_fire or sit_still");
}

std::optional<bot::Skill> skill_named(const std::string& name, Diagnostics& diagnostics) {
    const auto skills = bot::read_skills(data_folder(), diagnostics);
    if (!skills) {
        return std::nullopt;
    }
    const bot::Skill* skill = find_named(*skills, lower_case(name));
    if (skill == nullptr) {
        throw UsageError("unknown skill " + in_quotes(name) + suggestion(name, names_in(*skills)));
    }
    return *skill;
}

std::optional<bot::Bot> make_bot(const BotOptions& options, const match::Match& battle,
                                 Diagnostics& diagnostics) {
    if (!options.skill && options.handicap != bot::Handicap::none) {
        throw UsageError("--handicap needs --bot");
    }
    const auto skill = options.skill ? skill_named(*options.skill, diagnostics) : std::nullopt;
    if (!skill) {
        return std::nullopt;
    }
    const match::Setup& setup = battle.setup();
    return bot::Bot(*setup.rules, battle.scene(), setup.level->player, *skill, setup.seed, options.handicap);
}

} // namespace ib::cli
