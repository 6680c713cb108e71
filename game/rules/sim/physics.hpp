#pragma once

#include "base/core/id.hpp"
#include "base/core/tile.hpp"

#include <memory>
#include <vector>

class b2Body;  // NOLINT(readability-identifier-naming)
class b2World; // NOLINT(readability-identifier-naming)

// The only part of the game that knows Box2D. Every moving body is a disc that never rotates:
// a disc cannot snag on the seam between two wall tiles, and with no angles Box2D never needs
// the C library's sine, which differs between processors.

namespace ib::sim {

enum class Motion : std::uint8_t {
    free,     ///< pushes, and is pushed
    anchored, ///< blocks others, and never moves
    carried,  ///< can be hit, touches nothing, and moves only by `Body::place`
};

/// Players and allies drive through each other, so that neither can ever block the other.
enum class Crew : std::uint8_t { other, player, ally };

struct DiscDef {
    Id id = Id::none;
    Vec2 position;
    float radius = 0;
    float mass = 1;
    Motion motion = Motion::free;
    Crew crew = Crew::other;
};

/// Owns one body, and must not outlive the `Physics` that made it.
class Body {
public:
    Body() = default;

    /// False once it has been moved from or reset.
    explicit operator bool() const { return body_ != nullptr; }

    Vec2 position() const;
    Vec2 velocity() const;
    void set_velocity(Vec2 velocity);
    void place(Vec2 position);
    /// What it touched in the last step, walls aside.
    std::vector<Id> touching() const;

private:
    friend class Physics;
    struct Destroy {
        void operator()(b2Body* body) const;
    };
    explicit Body(b2Body* body) : body_(body) {}

    std::unique_ptr<b2Body, Destroy> body_;
};

/// One shape as Box2D holds it: a polygon, or with no corners a disc.
struct Outline {
    std::vector<Vec2> corners;
    Vec2 centre;
    float radius = 0;
};

class Physics {
public:
    Physics();
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    Body add_disc(const DiscDef& def);
    /// A solid rectangle of tiles, both corners included.
    Body add_wall(Tile from, Tile to);

    /// Moves every body on by one tick.
    void step();
    /// By Box2D's own profiler, for benchmarks. No rule may read it.
    float last_step_microseconds() const;

    /// The discs that may lie within `margin` of a short segment, in rising order of id.
    std::vector<Id> discs_near(Vec2 from, Vec2 to, float margin) const;
    /// The discs that a ray crosses, in rising order of id. It misses any that it starts inside.
    std::vector<Id> discs_on_ray(Vec2 from, Vec2 to) const;

    /// Every shape that may reach into a rectangle, for the debug overlay.
    std::vector<Outline> outlines(Vec2 top_left, Vec2 bottom_right) const;

private:
    std::unique_ptr<b2World> world_;
};

} // namespace ib::sim
