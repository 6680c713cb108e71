#include "client/panels/board_phrases.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/panels/replay_facts.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

std::string with_mark(const std::string& text, const std::string& mark) {
    return mark.empty() ? text : text + " #" + mark;
}

std::string course_name(const board::Category& category, const ui::Words& words) {
    const board::Summary& run = *category.terms;
    if (run.scope == replay::Scope::survival) {
        return words("board.survival", {{"seed", std::to_string(run.seed)}});
    }
    const board::Shipped::Course* own = category.course;
    if (run.scope == replay::Scope::level) {
        const std::string name = words.level_text(run.title);
        return own != nullptr && !own->number.empty() ? own->number + " " + name : name;
    }
    const std::string name = own != nullptr && own->title.empty()
                                 ? words("mode.campaign")
                                 : words.level_text(own != nullptr ? own->title : run.title);
    return words(run.scope == replay::Scope::world ? "board.world" : "board.campaign", {{"name", name}});
}

} // namespace

std::string category_title(const board::Category& category, const ui::Words& words) {
    return with_mark(on_one_line(as_utf8(course_name(category, words))), category.marks.level);
}

std::string category_terms(const board::Category& category, const ui::Words& words) {
    const board::Summary& run = *category.terms;
    std::vector<std::string> parts{
        drivers_text(run, words),
        with_mark(difficulty_text({run.difficulty}, words), category.marks.difficulty)};
    if (category.course != nullptr) {
        parts.push_back(words.level_text(category.course->list));
    } else {
        parts.push_back(category.pack);
        parts.push_back(words(category.origin == board::Origin::edited ? "board.edited" : "board.custom"));
    }
    if (!category.own_rules) {
        parts.push_back(
            with_mark(words(run.modded ? "board.modded" : "board.other_rules"), category.marks.rules));
    }
    parts.push_back(run.loadout.hull != standard_hull ? hull_text(run.loadout.hull, words) : "");
    for (const std::string& modifier : run.loadout.modifiers) {
        parts.push_back(modifier_text(modifier, words));
    }
    parts.push_back(assists_text(run.assists, run.inspected, words));
    parts.push_back(run.friendly_fire ? words("join.friendly_fire") : "");
    return on_one_line(as_utf8(joined_by(" · ", std::move(parts))));
}

std::string result_text(const board::Summary& run) {
    return run.scope == replay::Scope::survival ? score_text(run.score) : clock_text(run.ticks);
}

std::string refusal_text(const board::Refusal& refusal, const ui::Words& words) {
    return words(fmt::format("refusal.{}", name_of(refusal.kind)),
                 {{"tick", refusal.tick}, {"cause", on_one_line(as_utf8(refusal.cause))}});
}

} // namespace ib::client
