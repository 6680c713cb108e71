#include "client/screens/title/demonstration.hpp"

#include "client/panels/page.hpp"
#include "client/shell/tick_clock.hpp"
#include "client/view/battle_view.hpp"
#include "tools/bot/bot.hpp"

namespace ib::client {
namespace {

/// The third level, the first with bent shots, is where the show starts; a newcomer sees a few more.
constexpr std::size_t opening_level = 2;
constexpr std::size_t levels_always_shown = 6;
constexpr Ticks longest_demo = to_ticks(45);
constexpr Ticks demo_aftermath = to_ticks(2);
constexpr Ticks demo_fade = to_ticks(0.5F);
/// The view is this many tiles high, so that the ground fills the window.
constexpr float demo_rows = 16.5F;
constexpr float exhibit_rows = 13;
/// An open field with a few tanks, if the player has come so far.
constexpr std::size_t exhibit_level = 4;

/// Between the player and the nearest enemy, so that a shot is seen to land.
Vec2 focus_of(const Frame& frame, float farthest_from_player) {
    const Vec2 player = frame.player(0).position;
    const std::vector<Id>& enemies = frame.cockpits[0].candidates;
    const TankState* enemy = enemies.empty() ? nullptr : find_by_id(frame.tanks, enemies.front());
    return enemy == nullptr ? player : player + limited((enemy->position - player) / 2, farthest_from_player);
}

/// Darkens the battle behind the menu, and fades out to the right of it.
void draw_scrim(ui::Pen& pen, float edge) {
    const float height = pen.screen().height;
    const auto band = [&](float left, float right, float left_opacity, float right_opacity) {
        const ui::Colour from = faded(ui::colours::night, left_opacity);
        const ui::Colour to = faded(ui::colours::night, right_opacity);
        pen.painter().quad({{{left, 0}, {right, 0}, {right, height}, {left, height}}}, {from, to, to, from});
    };
    band(0, edge, 0.9F, 0.9F);
    band(edge, edge + 70, 0.9F, 0.6F);
    band(edge + 70, edge + 170, 0.6F, 0.18F);
    band(edge + 170, edge + 280, 0.18F, 0);
}

} // namespace

struct Demonstration::DemoBattle {
    DemoBattle(const view::Looks& looks, const match::Setup& setup, const view::Options& options,
               bot::Skill how_well)
        : match(setup), skill(std::move(how_well)), player(bot::bot_for(match, skill, setup.seed)),
          frame(match.frame()), view(looks, match.scene(), options) {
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
    Ticks end = longest_demo;
};

Demonstration::Demonstration(const Context& context, const career::Career& career)
    : context_(context), career_(career) {}

Demonstration::~Demonstration() = default;

void Demonstration::show_off(Loadout loadout, std::vector<std::uint32_t> trail) {
    exhibit_ = {std::move(loadout), std::move(trail)};
    battles_begun_ = 0;
    begin_next();
}

void Demonstration::begin_next() {
    const GameData& data = *context_.data;
    const std::size_t count = data.campaign.levels.size();
    const std::size_t reached = career::next_level(career_.progress(), data.campaign).value_or(count);
    const std::size_t choices = std::min(std::max(reached, exhibit_ ? 1 : levels_always_shown), count);
    level_ = ((exhibit_ ? std::min(exhibit_level, choices - 1) : opening_level) + battles_begun_++) % choices;
    battle_.reset();
    Diagnostics harmless;
    const std::optional<std::vector<bot::Skill>> skills = bot::read_skills(context_.library.data, harmless);
    const LoadedLevel* level = context_.campaign_level(level_);
    if (level != nullptr && skills) {
        view::Options options = context_.user.view_options();
        options.instruments = false;
        options.shake = 0;
        const Difficulty& normal = *find_named(data.rules->difficulties, "normal");
        match::Setup setup{data.rules, level->level, normal, {}, battles_begun_};
        if (exhibit_) {
            setup.loadout = exhibit_->loadout;
            options.trail = exhibit_->trail;
        }
        battle_ = std::make_unique<DemoBattle>(data.looks, setup, options, *find_named(*skills, "expert"));
    }
}

void Demonstration::run(Seconds elapsed) {
    if (battle_ ? battle_->age >= battle_->end : battles_begun_ < levels_always_shown) {
        begin_next();
        return;
    }
    if (!battle_) {
        return;
    }
    for (Ticks due = battle_->clock.advance(elapsed); due > 0; --due) {
        battle_->match.tick(battle_->player.act(battle_->frame));
        battle_->frame = battle_->match.frame();
        battle_->view.look_at(focus_of(battle_->frame, exhibit_ ? 3 : 7));
        battle_->view.advance(battle_->frame);
        ++battle_->age;
        if (battle_->match.outcome() != Outcome::running) {
            battle_->end = std::min(battle_->end, battle_->age + demo_aftermath);
        }
    }
}

bool Demonstration::cutting() const {
    return battle_ && std::min(battle_->age, battle_->end - battle_->age) < demo_fade;
}

void Demonstration::draw(ui::Pen& pen, float menu_edge, float footing) {
    if (!battle_) {
        backdrop(pen);
        return;
    }
    view::Camera& camera = battle_->view.camera();
    if (const Vec2 size = pen.painter().size(); std::exchange(battle_->fitted_to, size) != size) {
        camera.set_viewport(size, {.left = menu_edge * pen.scale(), .bottom = footing * pen.scale()});
        const float rows = exhibit_ ? exhibit_rows : demo_rows;
        camera.set_zoom(camera.zoom() * size.y / (rows * camera.settled_pixels_per_tile()));
    }
    if (battle_->age == 0) {
        // It is still wholly dark, so the title need not wait for the ground to be baked.
        pen.painter().clear(ui::colours::night);
        return;
    }
    battle_->view.draw(pen.painter(), battle_->clock.blend());
    pen.resume();
    if (const Ticks from_cut = std::min(battle_->age, battle_->end - battle_->age); from_cut < demo_fade) {
        pen.painter().rect(pen.screen(),
                           faded(ui::colours::night, 1 - static_cast<float>(from_cut) / demo_fade));
    }
    draw_scrim(pen, menu_edge);
}

} // namespace ib::client
