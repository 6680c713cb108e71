#include "rules/sim/physics.hpp"

#include "base/core/contract.hpp"
#include "base/core/ticks.hpp"

#include <box2d/box2d.h>

namespace ib::sim {
namespace {

constexpr int velocity_iterations = 6;
constexpr int position_iterations = 3;
constexpr std::uint16_t player_category = 2; // all else keeps Box2D's 1

/// Box2D aborts on some numbers that are not finite, and spreads others to every body that they touch.
b2Vec2 to_box2d(Vec2 v) {
    expects(std::isfinite(v.x + v.y), "Box2D is given finite numbers");
    return {v.x, v.y};
}

Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// `Id::none` for a wall.
Id id_of(b2Body& body) {
    return static_cast<Id>(body.GetUserData().pointer);
}

/// Collects discs for both kinds of query.
class DiscCollector final : public b2QueryCallback, public b2RayCastCallback {
public:
    bool ReportFixture(b2Fixture* fixture) override {
        if (const Id id = id_of(*fixture->GetBody()); id != Id::none) {
            found_.push_back(id);
        }
        return true;
    }

    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float /*fraction*/) override {
        ReportFixture(fixture);
        return 1; // carry on to the ray's end
    }

    std::vector<Id> sorted() && {
        std::ranges::sort(found_);
        return std::move(found_);
    }

private:
    std::vector<Id> found_;
};

struct OutlineCollector final : b2QueryCallback {
    bool ReportFixture(b2Fixture* fixture) override {
        Outline outline{.centre = from_box2d(fixture->GetBody()->GetPosition()),
                        .radius = fixture->GetShape()->m_radius};
        if (fixture->GetType() == b2Shape::e_polygon) {
            const auto& polygon = static_cast<const b2PolygonShape&>(*fixture->GetShape());
            for (int corner = 0; corner < polygon.m_count; ++corner) {
                outline.corners.push_back(outline.centre + from_box2d(polygon.m_vertices[corner]));
            }
        }
        found.push_back(std::move(outline));
        return true;
    }

    std::vector<Outline> found;
};

b2BodyType body_type(Motion motion) {
    switch (motion) {
    case Motion::free: return b2_dynamicBody;
    case Motion::carried: return b2_kinematicBody;
    default: return b2_staticBody;
    }
}

} // namespace

void Body::Destroy::operator()(b2Body* body) const {
    body->GetWorld()->DestroyBody(body);
}

Vec2 Body::position() const {
    return from_box2d(body_->GetPosition());
}

Vec2 Body::velocity() const {
    return from_box2d(body_->GetLinearVelocity());
}

void Body::set_velocity(Vec2 velocity) {
    body_->SetLinearVelocity(to_box2d(velocity));
}

void Body::place(Vec2 position) {
    body_->SetTransform(to_box2d(position), 0);
}

std::vector<Id> Body::touching() const {
    std::vector<Id> others;
    for (const b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsTouching() && id_of(*edge->other) != Id::none) {
            others.push_back(id_of(*edge->other));
        }
    }
    return others;
}

Physics::Physics() : world_(std::make_unique<b2World>(b2Vec2{0, 0})) {}

Physics::~Physics() = default;

Body Physics::add_disc(const DiscDef& def) {
    expects(def.id != Id::none && def.radius > 0 && def.mass > 0, "a disc has an id, a size and a mass");
    b2BodyDef body_def;
    body_def.type = body_type(def.motion);
    body_def.position = to_box2d(def.position);
    body_def.fixedRotation = true;
    body_def.userData.pointer = number_of(def.id);
    b2Body* body = world_->CreateBody(&body_def);

    b2CircleShape disc;
    disc.m_radius = def.radius;
    b2FixtureDef fixture;
    fixture.shape = &disc;
    fixture.density = def.mass / (b2_pi * def.radius * def.radius);
    fixture.friction = 0; // hulls slide along walls and past each other
    if (def.motion == Motion::carried) {
        fixture.filter.maskBits = 0;
    } else if (def.crew == Crew::player) {
        fixture.filter.categoryBits = player_category;
    } else if (def.crew == Crew::ally && def.motion == Motion::free) {
        fixture.filter.maskBits ^= player_category;
    }
    body->CreateFixture(&fixture);
    return Body(body);
}

Body Physics::add_wall(Tile from, Tile to) {
    expects(from.x <= to.x && from.y <= to.y, "a wall covers at least one tile");
    const Vec2 half = corner_of(to - from + Tile{1, 1}) / 2;
    b2BodyDef body_def;
    body_def.position = to_box2d(corner_of(from) + half);
    b2Body* body = world_->CreateBody(&body_def);

    b2PolygonShape box;
    box.SetAsBox(half.x, half.y);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.friction = 0;
    body->CreateFixture(&fixture);
    return Body(body);
}

void Physics::step() {
    world_->Step(tick_seconds, velocity_iterations, position_iterations);
}

float Physics::last_step_microseconds() const {
    return world_->GetProfile().step * 1000;
}

std::vector<Id> Physics::discs_near(Vec2 from, Vec2 to, float margin) const {
    expects(margin >= 0, "a query's box is not inside out");
    const b2AABB box{to_box2d({std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin}),
                     to_box2d({std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin})};
    DiscCollector collector;
    world_->QueryAABB(&collector, box);
    return std::move(collector).sorted();
}

std::vector<Id> Physics::discs_on_ray(Vec2 from, Vec2 to) const {
    DiscCollector collector;
    if (length_squared(to - from) > b2_epsilon) { // Box2D aborts on a ray of no length
        world_->RayCast(&collector, to_box2d(from), to_box2d(to));
    }
    return std::move(collector).sorted();
}

std::vector<Outline> Physics::outlines(Vec2 top_left, Vec2 bottom_right) const {
    OutlineCollector collector;
    world_->QueryAABB(&collector, {to_box2d(top_left), to_box2d(bottom_right)});
    return std::move(collector.found);
}

} // namespace ib::sim
