#pragma once

#include "client/platform/graphics/canvas.hpp"
#include "client/view/battle_view.hpp"

#include <gtest/gtest.h>

namespace ib::test {

using platform::Colour;
using platform::Rect;

/// With a mod's looks.toml over them, and one more world, "still".
view::Looks looks_with(const std::string& mod_looks);
const view::Looks& shipped_looks();
/// In the standard palette.
const view::SignalColours& signals();
platform::Atlas& shipped_sprites();

/// Bare floor, in a world with no weather, so that nothing moves unless a test moves it.
Scene still_field(int width = 12, int height = 7);
TankState tank_at(Vec2 position, int id, Team team = Team::enemy);
inline constexpr Vec2 player_place{2.5F, 3.5F};
inline constexpr Vec2 gunner_place{6.5F, 3.5F};
inline constexpr Vec2 spot{9, 2}; ///< clear of both
/// The player with id 1, and a gunner with id 2, in their places.
Frame duel();

/// How a sprite is expected to be drawn. Lengths are in tiles, and what is left out may be anything.
struct Placement {
    Vec2 at;
    std::optional<Degrees> angle;
    std::optional<Colour> tint; ///< whatever its alpha
    std::optional<float> scale;
    float slack = 0.02F; ///< how far it may be from `at`
    platform::Finish finish = platform::Finish::plain;
};

/// One picture as it was sent to the target, so that a test can ask what is in it. Lengths are in tiles.
struct Drawing {
    struct Sprite {
        Vec2 at;
        Degrees angle = 0;
        Colour tint;
        float scale = 1;       ///< below 0 if it is mirrored
        std::size_t order = 0; ///< higher is on top
    };

    platform::Image image;
    std::vector<platform::Batch> batches;
    platform::Transform transform;
    float detail = 0; ///< the pixels to a tile that most sprites were rasterised at

    /// From the bottom up.
    std::vector<Sprite> sprites(std::string_view name, platform::Finish finish = {}) const;
    bool has(std::string_view name) const { return !sprites(name).empty(); }
    testing::AssertionResult shows(std::string_view name, const Placement& placement) const;

    /// The corners of all lines and shapes of that colour, whatever their alpha.
    std::vector<Vec2> outline(Colour colour) const;
    /// Whether those shapes together span just that area, give or take the width of a line.
    testing::AssertionResult spans(Colour colour, Rect area) const;
    /// Whether they are one ring round `centre`, with a radius between those two.
    testing::AssertionResult rings(Colour colour, Vec2 centre, float least, float most) const;

    Colour colour_at(Vec2 point) const;
};

/// A battle's view, and a small canvas to look at it on.
class Studio {
public:
    explicit Studio(const Scene& scene = still_field(), const view::Options& options = {}, int width = 320,
                    int height = 180, const view::Looks& looks = shipped_looks());

    view::BattleView& view() { return view_; }
    /// Advances through the same frame so many times. Its events happen only the first time.
    void run(Frame frame, Ticks ticks = 1);
    platform::Image picture(float blend = 1);
    platform::Image picture_of(const Frame& frame, Ticks ticks = 1);
    Drawing drawing(float blend = 1);
    Drawing drawing_of(const Frame& frame, Ticks ticks = 1);

private:
    platform::Canvas canvas_;
    view::BattleView view_;
};

/// On a still field, with a camera that never shakes.
Drawing drawing_of(const Frame& frame, Ticks ticks = 1, const view::Looks& looks = shipped_looks());

/// How many pixels differ by more than `tolerance` in some channel.
int differences(const platform::Image& a, const platform::Image& b, int tolerance = 6);
platform::Image greyscale(platform::Image image);

} // namespace ib::test
