#include "client/battle/ghost_race.hpp"

#include "base/core/escapes.hpp"
#include "records/replay/verify.hpp"

namespace ib::client {
namespace {

/// The label is for the start. Later it would only hide the fight.
constexpr Seconds ghost_label_time = 4;
constexpr float widest_ghost_label = 320;

} // namespace

void GhostRace::begin(LiveBattle& battle, const replay::ReplayStore* bests) {
    const Level& level = *battle.match().setup().level;
    const replay::Battle* raced = rival_ ? replay::battle_on(*rival_, level) : nullptr;
    racing_rival_ = raced != nullptr;
    std::optional<replay::Replay> best;
    if (!racing_rival_ && bests != nullptr && !battle.frame().standing) {
        best = bests->best_like(battle.replay());
        raced = best ? &best->battles.back() : nullptr;
        // A maker may want to see the last version's run. To a player it is a tank driving through walls.
        if (best && battle.level_id.empty() && !replay::same_text(raced->level.bytes, level.source.bytes)) {
            raced = nullptr;
        }
    }
    if (raced == nullptr || raced->final_hash != ghost_hash_ ||
        (ghost_ &&
         ghost_->from_changed_level() == replay::same_text(raced->level.bytes, level.source.bytes))) {
        ghost_.reset();
    }
    if (raced != nullptr && !ghost_) {
        try {
            ghost_.emplace(*raced, level);
            ghost_hash_ = raced->final_hash;
        } catch (const replay::Damaged&) {
            racing_rival_ = false; // the battle goes on without it
        }
    }
    battle.picture().captions.gap.reset();
    advance(battle);
}

void GhostRace::resume(LiveBattle& battle, std::optional<replay::Ghost> ghost) {
    ghost_ = std::move(ghost);
    advance(battle);
}

void GhostRace::advance(LiveBattle& battle) {
    const Frame& frame = battle.frame();
    const auto tank = ghost_ && frame.outcome == Outcome::running ? ghost_->at(frame.tick) : std::nullopt;
    battle.picture().view().set_ghost(tank ? &*tank : nullptr);
    if (ghost_ && !ghost_->from_changed_level() && battle.aftermath() == 0) {
        battle.picture().captions.gap = ghost_->gap(frame);
    }
}

std::string GhostRace::label(const ui::Words& words) const {
    if (ghost_ && ghost_->from_changed_level()) {
        return words("replay.ghost_changed");
    }
    if (racing_rival_ && rival_ && rival_->testimony && !rival_->testimony->player.empty()) {
        return printable(rival_->testimony->player);
    }
    return words(racing_rival_ ? "replay.ghost_rival" : "replay.ghost_best");
}

void GhostRace::draw_label(ui::Pen& pen, const ui::Words& words, const LiveBattle& battle) const {
    const auto tank = ghost_ ? ghost_->at(battle.frame().tick) : std::nullopt;
    const Seconds left = ghost_label_time - to_seconds(battle.frame().tick);
    if (!tank || (left <= 0 && !ghost_->from_changed_level())) {
        return;
    }
    const ui::TextStyle style = ui::type::caption.sized(11).in(ui::colours::text).centred();
    const std::string text = pen.fitted(label(words), widest_ghost_label, style);
    const Vec2 above =
        battle.picture().view().camera().to_screen(tank->position - Vec2{0, 0.9F}) / pen.scale();
    const ui::Rect box = ui::Rect::around(above, {pen.width(text, style) + 16, 18});
    if (pen.screen().encloses(box)) {
        pen.painter().set_opacity(ghost_->from_changed_level() ? 0.8F : 0.8F * ui::eased(left, 0.5F));
        pen.painter().rounded_rect(box, 9, ui::colours::night);
        pen.text(box, text, style);
        pen.painter().set_opacity(1);
    }
}

} // namespace ib::client
