#include "cli/bench_scenes.hpp"

#include "base/core/game_folder.hpp"
#include "cli/bots.hpp"
#include "content/levels/read_level.hpp"
#include "content/library/campaign.hpp"

namespace ib::cli {
namespace {

/// Eighteen enemies on one screen, in the rain, with every kind of ground.
constexpr std::string_view crowded_level = R"(format = 1
name = "A crowd"
world = "marsh"
map = '''
################################
#.......***...g....#..g...~~~~~#
#..c....**.........#...c...~~~~#
#..%%%%....m.......#.........~~#
#..%..........g.........%%%..g.#
#..%..xx.....................m.#
#............###.....g....**...#
#...+........###...b.......**h.#
#......P.....###........###....#
#...........S###..,,,...###....#
#~~~~........%%%.,,,,,....c....#
#~~~~~~......%.%..,,,..s...oo..#
#~~~~~~~..**....____..%%%%..o..#
#~~~~~~~~.**.g._____....e...n..#
#~~~~~~~~..*....___....j...l...#
################################
'''
[player]
health = 10000
)";

std::size_t most_events_in_five_seconds(const match::Setup& setup) {
    constexpr auto span = static_cast<std::size_t>(to_ticks(5));
    constexpr Ticks longest = to_ticks(120);
    Diagnostics harmless;
    match::Match battle(setup);
    std::optional<bot::Bot> player = make_bot({"expert"}, battle, harmless);
    std::vector<std::size_t> so_far(span);
    std::size_t most = 0;
    while (player && battle.outcome() == Outcome::running && battle.ticks() < longest) {
        const Frame frame = battle.frame();
        so_far.push_back(so_far.back() + frame.events.size());
        most = std::max(most, so_far.back() - so_far[so_far.size() - 1 - span]);
        battle.tick(player->act(frame));
    }
    return most;
}

} // namespace

BattleDrawer::BattleDrawer(platform::Target& target)
    : target_(target), atlas_(data_folder() / "sprites"), fonts_(ui::type_family),
      words_(data_folder() / "text", harmless_) {}

int BattleDrawer::draw(screens::BattlePicture& picture) {
    atlas_.tidy();
    platform::Painter painter(target_, atlas_);
    ui::Pen pen(painter, fonts_);
    picture.draw_field(pen, 1);
    const int calls = painter.draw_calls();
    picture.draw_hud(pen, {words_, controls_});
    return calls;
}

std::optional<match::Setup> crowded_battle(const CommonOptions& common) {
    const auto rules = load_rules();
    Diagnostics diagnostics;
    auto level = rules ? parse_level(crowded_level, "bench render", *rules, diagnostics) : std::nullopt;
    report(diagnostics);
    if (!level) {
        return std::nullopt;
    }
    return match::Setup{rules,
                        std::make_shared<const Level>(std::move(*level)),
                        chosen_difficulty(common, *rules),
                        {.endless_missiles = true},
                        common.seed_or_usual()};
}

std::optional<match::Setup> busiest_campaign_battle(const CommonOptions& common) {
    Diagnostics diagnostics;
    const auto campaign = common.library.campaign({}, diagnostics);
    report(diagnostics);
    std::optional<match::Setup> busiest;
    std::size_t most = 0;
    if (!campaign) {
        return std::nullopt;
    }
    for (const CampaignLevel& level : campaign->campaign.levels) {
        const std::optional<match::Setup> setup = load_battle(level.file, common);
        if (!setup) {
            return std::nullopt;
        }
        if (const std::size_t events = most_events_in_five_seconds(*setup); events >= most) {
            most = events;
            busiest = setup;
        }
    }
    return busiest;
}

} // namespace ib::cli
