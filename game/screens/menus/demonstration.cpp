#include "screens/menus/demonstration.hpp"

#include "screens/battle/tick_clock.hpp"
#include "screens/menus/frames.hpp"
#include "view/battle_view.hpp"

namespace ib::screens {
namespace {

/// The third level, the first with bent shots, is where the show starts; a newcomer sees a few more.
constexpr std::size_t opening_level = 2;
constexpr std::size_t levels_always_shown = 6;
constexpr Ticks longest_bout = to_ticks(45);
constexpr Ticks bout_aftermath = to_ticks(2);
constexpr Ticks bout_fade = to_ticks(0.5F);
constexpr float bout_zoom = 1.3F;

} // namespace

struct Demonstration::Bout {
    Bout(const view::Looks& looks, const match::Setup& setup, const view::Options& options)
        : match(setup), view(looks, match.scene(), options) {
        view.camera().set_zoom(bout_zoom);
        view.advance(match.frame());
    }

    match::Match match;
    view::BattleView view;
    TickClock clock;
    Ticks age = 0;
    Ticks end = longest_bout;
};

Demonstration::Demonstration(Game& game) : game_(game) {}

Demonstration::~Demonstration() = default;

void Demonstration::begin_next() {
    const std::size_t count = game_.campaign.levels.size();
    const std::size_t reached = career::next_level(game_.career.progress(), game_.campaign).value_or(count);
    const std::size_t choices = std::min(std::max(reached, levels_always_shown), count);
    bout_.reset();
    if (const auto level = game_.campaign_level((opening_level + bouts_begun_++) % choices)) {
        view::Options options = game_.view_options();
        options.instruments = false;
        options.shake = 0;
        const Difficulty& normal = *find_named(game_.rules->difficulties, "normal");
        bout_ = std::make_unique<Bout>(game_.looks,
                                       match::Setup{game_.rules, level, normal, {}, bouts_begun_}, options);
    }
}

void Demonstration::run(Seconds elapsed) {
    if (!bout_ || bout_->age >= bout_->end) {
        begin_next();
        return;
    }
    for (Ticks due = bout_->clock.advance(elapsed); due > 0; --due) {
        bout_->match.tick({});
        bout_->view.advance(bout_->match.frame());
        ++bout_->age;
        if (bout_->match.outcome() != Outcome::running) {
            bout_->end = std::min(bout_->end, bout_->age + bout_aftermath);
        }
    }
}

void Demonstration::draw(ui::Pen& pen, float menu_edge) {
    if (!bout_) {
        backdrop(pen);
        return;
    }
    bout_->view.camera().set_viewport(pen.painter().size(), {.left = menu_edge * pen.scale()});
    bout_->view.draw(pen.painter(), bout_->clock.blend());
    pen.resume();
    if (const Ticks from_cut = std::min(bout_->age, bout_->end - bout_->age); from_cut < bout_fade) {
        pen.painter().rect(pen.screen(),
                           faded(ui::colours::night, 1 - static_cast<float>(from_cut) / bout_fade));
    }
}

} // namespace ib::screens
