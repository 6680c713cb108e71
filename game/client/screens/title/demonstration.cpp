#include "client/screens/title/demonstration.hpp"

#include "client/panels/page.hpp"
#include "client/shell/tick_clock.hpp"
#include "client/view/battle_view.hpp"
#include "tools/bot/bot.hpp"

namespace ib::screens {
namespace {

/// The third level, the first with bent shots, is where the show starts; a newcomer sees a few more.
constexpr std::size_t opening_level = 2;
constexpr std::size_t levels_always_shown = 6;
constexpr Ticks longest_bout = to_ticks(45);
constexpr Ticks bout_aftermath = to_ticks(2);
constexpr Ticks bout_fade = to_ticks(0.5F);
/// The view is this many tiles high, so that the ground fills the window.
constexpr float bout_rows = 16.5F;

/// Between the player and the nearest enemy, so that a shot is seen to land.
Vec2 heart_of(const Frame& frame) {
    constexpr float farthest_from_player = 7;
    const Vec2 player = frame.player(0).position;
    const std::vector<Id>& enemies = frame.cockpits[0].candidates;
    const TankState* enemy = enemies.empty() ? nullptr : find_by_id(frame.tanks, enemies.front());
    return enemy == nullptr ? player : player + limited((enemy->position - player) / 2, farthest_from_player);
}

} // namespace

struct Demonstration::Bout {
    Bout(const view::Looks& looks, const match::Setup& setup, const view::Options& options,
         bot::Skill how_well)
        : match(setup), skill(std::move(how_well)),
          player(*setup.rules, match.scene(), setup.level->player, skill, setup.seed), frame(match.frame()),
          view(looks, match.scene(), options) {
        view.advance(frame);
    }

    match::Match match;
    bot::Skill skill;
    bot::Bot player;
    Frame frame;
    view::BattleView view;
    TickClock clock;
    Vec2 fitted_to;
    Ticks age = 0;
    Ticks end = longest_bout;
};

Demonstration::Demonstration(const Context& context, const career::Career& career)
    : context_(context), career_(career) {}

Demonstration::~Demonstration() = default;

void Demonstration::begin_next() {
    const GameData& data = *context_.data;
    const std::size_t count = data.campaign.levels.size();
    const std::size_t reached = career::next_level(career_.progress(), data.campaign).value_or(count);
    const std::size_t choices = std::min(std::max(reached, levels_always_shown), count);
    bout_.reset();
    Diagnostics harmless;
    const std::optional<std::vector<bot::Skill>> skills = bot::read_skills(context_.library.data, harmless);
    const LoadedLevel* level = context_.campaign_level((opening_level + bouts_begun_++) % choices);
    if (level != nullptr && skills) {
        view::Options options = context_.user.view_options();
        options.instruments = false;
        options.shake = 0;
        const Difficulty& normal = *find_named(data.rules->difficulties, "normal");
        bout_ = std::make_unique<Bout>(data.looks,
                                       match::Setup{data.rules, level->level, normal, {}, bouts_begun_},
                                       options, *find_named(*skills, "expert"));
    }
}

void Demonstration::run(Seconds elapsed) {
    if (bout_ ? bout_->age >= bout_->end : bouts_begun_ < levels_always_shown) {
        begin_next();
        return;
    }
    if (!bout_) {
        return;
    }
    for (Ticks due = bout_->clock.advance(elapsed); due > 0; --due) {
        bout_->match.tick(bout_->player.act(bout_->frame));
        bout_->frame = bout_->match.frame();
        bout_->view.look_at(heart_of(bout_->frame));
        bout_->view.advance(bout_->frame);
        ++bout_->age;
        if (bout_->match.outcome() != Outcome::running) {
            bout_->end = std::min(bout_->end, bout_->age + bout_aftermath);
        }
    }
}

bool Demonstration::cutting() const {
    return bout_ && std::min(bout_->age, bout_->end - bout_->age) < bout_fade;
}

void Demonstration::draw(ui::Pen& pen, float menu_edge) {
    if (!bout_) {
        backdrop(pen);
        return;
    }
    view::Camera& camera = bout_->view.camera();
    if (const Vec2 size = pen.painter().size(); std::exchange(bout_->fitted_to, size) != size) {
        camera.set_viewport(size, {.left = menu_edge * pen.scale()});
        camera.set_zoom(camera.zoom() * size.y / (bout_rows * camera.settled_pixels_per_tile()));
    }
    if (bout_->age == 0) {
        // It is still wholly dark, so the title need not wait for the ground to be baked.
        pen.painter().clear(ui::colours::night);
        return;
    }
    bout_->view.draw(pen.painter(), bout_->clock.blend());
    pen.resume();
    if (const Ticks from_cut = std::min(bout_->age, bout_->end - bout_->age); from_cut < bout_fade) {
        pen.painter().rect(pen.screen(),
                           faded(ui::colours::night, 1 - static_cast<float>(from_cut) / bout_fade));
    }
}

} // namespace ib::screens
