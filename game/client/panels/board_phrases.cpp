#include "client/panels/board_phrases.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/panels/replay_facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ib::client {
namespace {

constexpr std::size_t key_digits_shown = 6;

std::vector<std::string> help_taken_in(const board::Summary& run, const ui::Words& words) {
    const Assists& assists = run.assists;
    return {assists.game_speed != 1 ? words("board.slowed", {{"speed", percentage(assists.game_speed)}}) : "",
            assists.aim_help ? words("assist.aim_help") : "",
            assists.invulnerable ? words("assist.invulnerable") : "",
            assists.endless_missiles ? words("assist.endless_missiles") : "",
            run.inspected ? words("board.overlay") : "",
            run.friendly_fire ? words("join.friendly_fire") : ""};
}

} // namespace

std::string category_title(const board::Category& category, const ui::Words& words) {
    const board::Summary& run = *category.terms;
    if (run.scope == replay::Scope::survival) {
        return words("board.survival", {{"seed", std::to_string(run.seed)}});
    }
    const board::Shipped::Course* own = category.course;
    if (run.scope == replay::Scope::level) {
        const std::string name = on_one_line(as_utf8(words.level_text(run.title)));
        return own != nullptr && !own->number.empty() ? own->number + " " + name : name;
    }
    const std::string name = own != nullptr && own->title.empty()
                                 ? words("mode.campaign")
                                 : words.level_text(own != nullptr ? own->title : run.title);
    return words(run.scope == replay::Scope::world ? "board.world" : "board.campaign",
                 {{"name", on_one_line(as_utf8(name))}});
}

std::string category_terms(const board::Category& category, const ui::Words& words) {
    const board::Summary& run = *category.terms;
    std::vector<std::string> parts{drivers_text(run, words), difficulty_text({run.difficulty}, words)};
    if (category.course == nullptr) {
        parts.push_back(words(category.origin == board::Origin::edited ? "board.edited" : "board.custom"));
    }
    if (!category.own_rules) {
        parts.push_back(words(run.modded ? "board.modded" : "board.other_rules"));
    }
    parts.push_back(run.loadout.hull != standard_hull ? hull_text(run.loadout.hull, words) : "");
    for (const std::string& modifier : run.loadout.modifiers) {
        parts.push_back(modifier_text(modifier, words));
    }
    std::ranges::move(help_taken_in(run, words), std::back_inserter(parts));
    if (category.course == nullptr || !category.own_rules || run.difficulty == custom_difficulty) {
        parts.push_back("#" + category.key.substr(0, key_digits_shown));
    }
    std::erase(parts, "");
    return on_one_line(as_utf8(fmt::format("{}", fmt::join(parts, " · "))));
}

std::string result_text(const board::Summary& run) {
    return run.scope == replay::Scope::survival ? score_text(run.score) : clock_text(run.ticks);
}

std::string refusal_text(const board::Refusal& refusal, const ui::Words& words) {
    return words(fmt::format("refusal.{}", name_of(refusal.kind)),
                 {{"tick", refusal.tick}, {"cause", on_one_line(as_utf8(refusal.cause))}});
}

} // namespace ib::client
