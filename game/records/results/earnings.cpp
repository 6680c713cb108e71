#include "records/results/earnings.hpp"

#include "rules/sim/triggers/challenges.hpp"

namespace ib::results {
namespace {

using career::FeatKind;
using career::Figure;
using career::Mode;

career::Figures figures_of(const sim::World& world) {
    const auto tricks = [&](Trick trick) { return world.tally.tricks[static_cast<std::size_t>(trick)]; };
    career::Figures figures;
    figures[Figure::battles] = 1;
    figures[Figure::wins] = world.outcome == Outcome::won ? 1 : 0;
    figures[Figure::seconds] = (world.tick + ticks_per_second / 2) / ticks_per_second;
    figures[Figure::kills] = world.tally.kills;
    figures[Figure::missiles] = world.story.deeds[static_cast<std::size_t>(Deed::missile)].times;
    figures[Figure::bends] = tricks(Trick::bend);
    figures[Figure::hairpins] = tricks(Trick::hairpin);
    figures[Figure::banks] = tricks(Trick::bank);
    figures[Figure::intercepts] = tricks(Trick::intercept);
    figures[Figure::widest_bend] = world.story.of(Measure::turned);
    figures[Figure::longest_shot] = world.story.of(Measure::range);
    figures[Figure::best_streak] = world.story.of(Measure::streak);
    figures[Figure::most_at_once] = world.story.of(Measure::one_shot);
    return figures;
}

bool is_custom(const match::Setup& setup) {
    return standard_name(*setup.rules, setup.difficulty) == custom_difficulty;
}

bool is_done(const match::Match& battle, const FeatKind& feat, const sim::ChallengeRecord& record) {
    const sim::World& world = battle.world();
    if (feat.demands && !record.holds) {
        return false;
    }
    if (feat.wave > 0) {
        return std::ranges::any_of(world.events, [&](const Event& event) {
            return event.kind == EventKind::wave_announced && static_cast<int>(event.size) >= feat.wave;
        });
    }
    return feat.at_once ||
           (world.outcome == Outcome::won && career::medal_for(world.tick, world.level.medals) >= feat.medal);
}

} // namespace

Earnings::Earnings(career::Rewards& rewards, Occasion occasion, const match::Setup& setup,
                   const career::Settings& settings)
    : rewards_(&rewards), occasion_(std::move(occasion)),
      helped_(setup.assists.invulnerable || setup.assists.endless_missiles) {
    const auto bar = [&](Bar reason, bool applies) { payout_.bar = applies ? reason : payout_.bar; };
    bar(Bar::none, true);
    bar(Bar::custom, is_custom(setup));
    bar(Bar::assisted, helped_);
    const Loadout& loadout = setup.loadout;
    const auto is_shut = [&](const std::string& name) {
        return !rewards.is_open(career::Prize::Kind::modifier, name, settings);
    };
    bar(Bar::modified, !loadout.modifiers.empty());
    bar(Bar::unearned, std::ranges::any_of(loadout.modifiers, is_shut) ||
                           (setup.level->hull.empty() &&
                            !rewards.is_open(career::Prize::Kind::hull, loadout.hull, settings)));
    bar(Bar::unofficial, !occasion_.official || setup.seats > 1);
    payout_.before = payout_.after = rewards.awards_on(occasion_.level);
    payout_.stars_before = payout_.stars_after = rewards.stars();
    for (const FeatKind& feat : rewards.feats()) {
        if (payout_.bar < Bar::unearned && !is_custom(setup) && !rewards.has_feat(feat.name) &&
            is_on_offer(feat, setup)) {
            watched_.push_back({&feat});
        }
    }
}

bool Earnings::is_on_offer(const FeatKind& feat, const match::Setup& setup) const {
    const bool right_place = (feat.mode ? feat.mode == occasion_.mode : occasion_.mode != Mode::puzzle) &&
                             (feat.level.empty() || feat.level == occasion_.level) && feat.campaign.empty() &&
                             feat.puzzles == 0;
    const bool hard_enough =
        feat.difficulty.empty() ||
        (setup.assists == Assists{} && rewards_->is_hard_enough(setup.difficulty.name, feat));
    const Loadout loadout = match::loadout_played(setup);
    const bool rightly_modified =
        feat.modifier.empty() ? feat.mixed > 0 || loadout.modifiers.empty() : loadout.has(feat.modifier);
    return right_place && hard_enough && (feat.hull.empty() || feat.hull == loadout.hull) &&
           rightly_modified && std::ssize(loadout.modifiers) >= feat.mixed;
}

std::vector<std::string> Earnings::advance(const match::Match& battle, bool overlay_used) {
    helped_ = helped_ || overlay_used;
    std::vector<std::string> fresh;
    if (helped_) {
        payout_.bar = std::max(payout_.bar, Bar::assisted);
    }
    if (helped_ || settled_) {
        return fresh;
    }
    for (Watched& watched : watched_) {
        if (watched.feat->demands) {
            sim::watch(battle.world(), *watched.feat->demands, watched.record);
        }
        if (is_done(battle, *watched.feat, watched.record)) {
            fresh.push_back(watched.feat->name);
            payout_.feats.push_back(std::exchange(watched.feat, nullptr)->name);
        }
    }
    std::erase_if(watched_, [](const Watched& watched) { return watched.feat == nullptr; });
    return fresh;
}

career::LevelAwards Earnings::awards_of(const match::Match& battle) const {
    const sim::World& world = battle.world();
    career::LevelAwards awards{occasion_.level, career::medal_for(world.tick, world.level.medals)};
    for (std::size_t index = 0; index < world.story.challenges.size(); ++index) {
        awards.challenges[index] = !helped_ && sim::is_earned(world, world.story.challenges[index]);
    }
    if (payout_.bar == Bar::none && battle.setup().assists == Assists{}) {
        awards.hardest = battle.setup().difficulty.name;
        awards.unaided_medal = awards.medal;
    }
    return awards;
}

std::vector<std::string> Earnings::settle(const match::Match& battle) {
    if (std::exchange(settled_, true) || battle.ticks() == 0 || payout_.bar >= Bar::unearned) {
        return {};
    }
    career::Takings takings{.feats = payout_.feats};
    if (occasion_.mode != Mode::puzzle) { // where a try is a single shot
        takings.figures = figures_of(battle.world());
    }
    if (occasion_.mode == Mode::campaign && battle.outcome() == Outcome::won && payout_.bar < Bar::modified) {
        takings.awards = awards_of(battle);
    }
    std::vector<std::string> fresh = rewards_->enter(takings);
    std::erase_if(fresh,
                  [&](const std::string& feat) { return std::ranges::count(takings.feats, feat) > 0; });
    std::ranges::copy(fresh, std::back_inserter(payout_.feats));
    payout_.after = rewards_->awards_on(occasion_.level);
    payout_.stars_after = rewards_->stars();
    return fresh;
}

} // namespace ib::results
