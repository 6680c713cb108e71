#include "client/battle/bend_lesson.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

/// The ghost missile flies at this share of the real one's speed, and rests between flights.
constexpr float ghost_pace = 0.6F;
constexpr Seconds ghost_rest = 0.5F;
constexpr Seconds pupils_turn = 6;

/// Dashes, with a missile and its trail running along them. The painter's unit is the tile.
void draw_ghost_flight(platform::Painter& painter, std::span<const Vec2> points, Seconds age) {
    for (std::size_t dash = 1; dash + 1 < points.size(); dash += 2) {
        painter.line(points[dash], points[dash + 1], 0.17F, faded(ui::colours::night, 0.4F));
        painter.line(points[dash], points[dash + 1], 0.09F, faded(platform::white, 0.85F));
    }
    const Seconds flight = to_seconds(static_cast<Ticks>(points.size())) / ghost_pace;
    const Seconds moment = std::fmod(age, flight + ghost_rest);
    const auto nose = static_cast<std::size_t>(to_ticks(moment * ghost_pace));
    if (nose >= points.size()) {
        const float burst = ui::eased(moment - flight, ghost_rest);
        painter.ring(points.back(), 0.3F + burst, 0.14F, faded(platform::white, 1 - burst));
        return;
    }
    constexpr std::size_t trail_ticks = 14;
    std::vector<platform::StrokePoint> trail;
    for (std::size_t index = nose - std::min(nose, trail_ticks); index <= nose; ++index) {
        const float newness = 1 - static_cast<float>(nose - index) / trail_ticks;
        trail.push_back({points[index], 0.34F * newness, faded(ui::colours::accent, newness), 0.08F});
    }
    if (trail.size() > 1) {
        painter.stroke(trail);
    }
    painter.disc(points[nose], 0.23F, faded(ui::colours::night, 0.5F));
    painter.disc(points[nose], 0.18F, platform::white);
}

void draw_ghost_cursor(platform::Painter& painter, Vec2 at, Seconds age) {
    const float radius = 0.5F + 0.06F * direction(age * 360).x;
    painter.disc(at, radius, faded(ui::colours::night, 0.35F));
    painter.ring(at, radius, 0.08F, platform::white);
    for (const Degrees quarter : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const Vec2 way = direction(quarter);
        painter.line(at + way * (radius - 0.2F), at + way * (radius + 0.2F), 0.08F, platform::white);
    }
}

/// A tag, and the way to it from what it points at.
struct StepTagPlace {
    ui::Rect box;
    Vec2 way;
};

/// Over `at` by `gap`; or else under or beside it, to keep on the screen and clear of `friends`.
StepTagPlace place_step_tag(ui::Rect screen, Vec2 size, Vec2 at, float gap,
                            std::span<const ui::Rect> friends) {
    const ui::Rect room = ui::padded(screen, size.x / 2 + 10, 100);
    std::vector<StepTagPlace> places;
    for (const float reach : {gap + 10, 3 * gap}) {
        for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}}) {
            const Vec2 wanted = at + Vec2{way.x * (reach + size.x / 2), way.y * (reach + size.y / 2)};
            const Vec2 centre{std::max(room.x, std::min(wanted.x, room.right())),
                              std::max(room.y, std::min(wanted.y, room.bottom()))};
            if (dot(wanted - centre, way) <= 0) {
                places.push_back({ui::Rect::around(centre, size), way});
            }
        }
    }
    const auto is_clear = [&](const StepTagPlace& place) {
        return std::ranges::all_of(
            friends, [&](ui::Rect tank) { return overlap(box_round(tank), box_round(place.box)).empty(); });
    };
    const auto clear = std::ranges::find_if(places, is_clear);
    return clear != places.end() ? *clear : places.at(0);
}

void draw_step_tag(ui::Pen& pen, const std::vector<ui::Span>& spans, Vec2 at, float gap, ui::Colour colour,
                   std::span<const ui::Rect> friends) {
    const ui::TextStyle style = ui::type::label.sized(20).centred();
    const Vec2 size = pen.measure(spans, 400, style);
    const auto [box, way] = place_step_tag(pen.screen(), size + Vec2{28, 12}, at, gap, friends);
    const Vec2 foot = box.centre() - Vec2{way.x * box.width, way.y * box.height} / 2;
    const Vec2 across{way.y * 8, way.x * 8};
    pen.panel(box, 0.94F);
    pen.painter().rounded_outline(box, ui::space::corner, 2, colour);
    pen.painter().polygon({foot - across, foot + across, foot - way * 9}, colour);
    pen.paragraph(ui::Rect::around(box.centre(), size), spans, style);
}

/// One whose only aim is the lock points at nothing, and aims a missile by steering it.
std::string phrase_for(std::string_view step, const Controls& controls) {
    if (controls.is_cluster() && (step == "point" || step == "aim")) {
        return step == "aim" ? "lesson.swing" : "lesson.lock";
    }
    return fmt::format("lesson.{}", step);
}

} // namespace

void BendLesson::update(const LiveBattle& battle, Seconds elapsed) {
    const sim::World& world = battle.match().world();
    if (world.outcome != Outcome::running || !battle.picture().hints().waits_for(Trick::bend)) {
        *this = {};
        return;
    }
    turn_ += elapsed;
    if (const Seat next = next_pupil(battle); next != pupil_) {
        *this = {};
        pupil_ = next;
    }
    const sim::Tank& player = world.players()[pupil_];
    finder_.look(world, player);
    step_ = next_step(world, player,
                      pupil_ == battle.host() ? std::optional(battle.next_lock().tank) : std::nullopt);
    age_ = finder_.found() ? age_ + elapsed : 0;
}

Seat BendLesson::next_pupil(const LiveBattle& battle) const {
    const auto tanks = battle.match().world().players();
    std::vector<Seat> people = battle.party().peoples_seats();
    std::erase_if(people, [&](Seat seat) { return !tanks[seat].alive(); });
    if (people.empty()) {
        return battle.host();
    }
    std::ranges::rotate(people, std::ranges::lower_bound(people, pupil_));
    if (const auto keen =
            std::ranges::find_if(people, [&](Seat seat) { return tanks[seat].command.preview; });
        keen != people.end()) {
        return *keen;
    }
    return people[people.front() == pupil_ && turn_ >= pupils_turn ? 1 % people.size() : 0];
}

BendLesson::Step BendLesson::next_step(const sim::World& world, const sim::Tank& player,
                                       std::optional<Id> next_lock) const {
    const bool in_flight = std::ranges::any_of(
        world.missiles, [&](const sim::Missile& missile) { return missile.origin.shooter == player.id; });
    if (!finder_.found() || in_flight || !player.missile_mount().has_rounds()) {
        return Step::watch;
    }
    if (player.lock != finder_.found()->target) {
        return !next_lock || next_lock == finder_.found()->target ? Step::lock : Step::point;
    }
    if (!bend_along(world, player, player.lock, player.turret)) {
        return Step::aim;
    }
    return player.command.preview ? Step::let_go : Step::hold;
}

void BendLesson::draw(ui::Pen& pen, const Prompts& prompts, const LiveBattle& battle) const {
    if (!showing()) {
        return;
    }
    const FoundBend& bend = *finder_.found();
    const view::Camera& camera = battle.picture().view().camera();
    platform::Painter& painter = pen.painter();
    painter.set_opacity(ui::eased(age_, 0.25F));
    // The player's own arc takes over once it is right.
    if (step_ != Step::let_go) {
        painter.set_transform(camera.transform());
        draw_ghost_flight(painter, bend.arc.points, age_);
        draw_ghost_cursor(painter, bend.aim, age_);
        pen.resume();
    }
    const TankState* enemy = find_by_id(battle.frame().tanks, bend.target);
    const Vec2 place = step_ <= Step::lock && enemy != nullptr ? enemy->position : bend.aim;
    const float tile = camera.pixels_per_tile() / pen.scale();
    const std::span<const view::SeatLook> looks = battle.picture().view().seats();
    std::vector<ui::Rect> friends;
    friends.reserve(looks.size());
    for (Seat seat = 0; seat < looks.size(); ++seat) {
        const Vec2 at = camera.to_screen(battle.frame().player(seat).position) / pen.scale();
        friends.push_back(ui::Rect::around(at, Vec2{1.5F, 1.9F} * tile));
    }
    const ui::Colour whose = pupil_ < looks.size() ? looks[pupil_].colour() : platform::white;
    draw_step_tag(pen, prompts.phrase(phrase_for(name_of(step_), prompts.controls)),
                  camera.to_screen(place) / pen.scale(), 0.85F * tile,
                  step_ == Step::let_go ? ui::colours::good : whose, friends);
    painter.set_opacity(1);
}

} // namespace ib::client
