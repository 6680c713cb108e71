#include "client/panels/replay_facts.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/scoreboard.hpp"
#include "records/speedrun/time.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float facts_margin = 14;
constexpr float facts_heading = 24;
constexpr float facts_row = 25;
constexpr float facts_gap = 12;

std::string pauses_text(const board::Summary& run, const Words& words) {
    if (!run.pauses || *run.pauses == 0) {
        return words(run.pauses ? "facts.no_pauses" : "facts.unknown");
    }
    return fmt::format("{} · {}", *run.pauses, speedrun::time_text(run.paused_for, 1));
}

std::vector<ReplayFacts::Row> provable_rows(const board::Summary& run, const board::Shipped& shipped,
                                            const Words& words) {
    const board::Origin origin = shipped.origin_of(run);
    const bool own_rules = shipped.has_rules_of(run);
    const std::string_view other_rules = run.modded ? "facts.rules_mod" : "facts.rules_other";
    std::vector<ReplayFacts::Row> rows{
        {words("facts.time"), clock_text(run.ticks)},
        {words("facts.seed"), std::to_string(run.seed)},
        {words("facts.level"), words(fmt::format("facts.level_{}", name_of(origin))),
         origin == board::Origin::edited},
        {words("facts.rules"), words(own_rules ? "facts.rules_own" : other_rules), !own_rules}};
    if (run.wave > 0) {
        rows.insert(rows.begin(), {{words("survival.score"), score_text(run.score)},
                                   {words("survival.wave"), std::to_string(run.wave)}});
    }
    return rows;
}

std::vector<ReplayFacts::Row> claimed_rows(const board::Summary& run, const Words& words) {
    const auto or_unknown = [&](const std::string& text) {
        return text.empty() ? words("facts.unknown") : on_one_line(as_utf8(text));
    };
    const std::string drivers = drivers_text(run, words);
    return {{words("facts.player"), or_unknown(run.player)},
            {words("facts.date"), or_unknown(run.date)},
            {words("facts.driver"), drivers.empty() ? words("facts.person") : drivers,
             run.seats_of(board::Driver::player) < std::ssize(run.drivers)},
            {words("facts.real_time"), or_unknown(run.real_time ? speedrun::time_text(*run.real_time) : "")},
            {words("facts.pauses"), pauses_text(run, words), run.pauses > 0}};
}

std::string byline_of(const board::Summary& run, const board::Shipped& shipped, const Words& words) {
    return joined_by(" · ",
                     {on_one_line(run.player), on_one_line(as_utf8(run.date)), drivers_text(run, words),
                      run.pauses > 0 ? words("facts.paused", {{"count", *run.pauses}}) : "",
                      shipped.origin_of(run) == board::Origin::edited ? words("board.edited") : ""});
}

} // namespace

std::string assists_text(const Assists& assists, bool inspected, const Words& words) {
    return joined_by(
        " · ",
        {assists.game_speed != 1 ? words("board.slowed", {{"speed", percentage(assists.game_speed)}}) : "",
         assists.aim_help ? words("assist.aim_help") : "",
         assists.invulnerable ? words("assist.invulnerable") : "",
         assists.endless_missiles ? words("assist.endless_missiles") : "",
         inspected ? words("board.overlay") : ""});
}

std::string drivers_text(const board::Summary& run, const Words& words) {
    const int people = run.seats_of(board::Driver::player);
    const bool alone = run.drivers.size() == 1;
    std::vector<std::string> parts;
    if (people > 0 && !alone) {
        parts.push_back(words("party.people", {{"count", people}}));
    }
    if (const int bots = run.seats_of(board::Driver::bot); bots > 0) {
        parts.push_back(alone ? words("facts.bot") : words("party.bots", {{"count", bots}}));
    }
    if (const int scripts = run.seats_of(board::Driver::script); scripts > 0) {
        parts.push_back(alone ? words("facts.script") : words("facts.scripts", {{"count", scripts}}));
    }
    return joined_by(" + ", std::move(parts));
}

std::string player_text(const board::Summary& run, const Words& words) {
    if (!run.player.empty()) {
        return on_one_line(run.player);
    }
    return run.seats_of(board::Driver::player) > 0 ? words("facts.unnamed") : drivers_text(run, words);
}

ReplayFacts facts_of(const board::Summary& run, const board::Shipped& shipped, const Words& words) {
    return {{{{words("facts.provable"), provable_rows(run, shipped, words)},
              {words("facts.claimed"), claimed_rows(run, words)}}},
            byline_of(run, shipped, words)};
}

ReplayFacts facts_of(const replay::Replay& replay, const Context& context) {
    return facts_of(board::summary_of(replay), board::Shipped(context.library), context.data->words);
}

float facts_height(const ReplayFacts& facts) {
    float height = 2 * facts_margin - facts_gap;
    for (const ReplayFacts::Group& group : facts.groups) {
        height += facts_heading + facts_row * static_cast<float>(group.rows.size()) + facts_gap;
    }
    return height;
}

void draw_facts(Pen& pen, Rect box, const ReplayFacts& facts) {
    pen.panel(box);
    box = box.inset(facts_margin);
    for (const ReplayFacts::Group& group : facts.groups) {
        Rect heading = cut_top(box, facts_heading);
        pen.painter().rect(cut_bottom(heading, 1, 2).moved({0, -2}), colours::track);
        pen.text(heading, group.heading, type::caption.sized(12).in(colours::accent));
        for (const ReplayFacts::Row& fact : group.rows) {
            Rect row = cut_top(box, facts_row);
            const float label = std::min(pen.width(fact.label, type::note) + 1, row.width * 0.55F);
            pen.text(cut_left(row, label, space::small), fact.label, type::note);
            pen.text(row, fact.value,
                     type::figure.sized(15).flush_right().elided().in(fact.stands_out ? colours::gold
                                                                                      : colours::text));
        }
        cut_top(box, facts_gap);
    }
}

} // namespace ib::client
