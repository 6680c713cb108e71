#pragma once

#include "client/platform/graphics/texture.hpp"

#include <deque>
#include <map>
#include <string>

namespace ib::platform {

enum class Finish : std::uint8_t {
    plain,
    silhouette, ///< all white, to be tinted
    pale,       ///< halfway to that, so that a tint drains its colour
    shadow,     ///< a blurred silhouette, a little larger than the sprite
    /// Shapes with `data-pitch="N"`, such as tread links, are moved along x by a third of N.
    rolled_on,
    rolled_back,
};

/// Before a sprite's name, gives that sprite repainted.
std::string in_colour(Colour paint);
/// The same, for the players' side.
inline constexpr std::string_view in_cyan = "#00e3ff:";

/// Packs small pictures into a few large textures, so that they can be drawn in one call.
/// SVG files are rasterised when first asked for, at the size asked for.
///
/// A `Sprite` from here is good until the next `tidy`: ask again each frame, which is cheap.
class Atlas {
public:
    /// `folder` holds the SVG files, 64 units to a tile.
    explicit Atlas(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// From now on, `svg` stands for that file under the folder, whether or not there is one.
    void substitute(std::string file, std::string svg) { substitutes_[std::move(file)] = std::move(svg); }

    /// `name` is a path under the folder, without ".svg". A missing or broken file gives a null sprite.
    Sprite sprite(std::string_view name, float pixels_per_tile, Finish finish = Finish::plain);
    /// In tiles; zero if there is no such sprite.
    Vec2 size_of(std::string_view name);
    bool has(std::string_view name) { return size_of(name).x > 0; }

    /// For pictures made in code, such as glyphs. Null if `key` has not been added since the last clearing.
    Sprite find(std::string_view key) const;
    Sprite add(std::string key, const Image& image);

    /// One white texel, for plain shapes: on `preferred` if that is one of the pages.
    Sprite blank(const Texture* preferred);

    /// Call between frames. Starts afresh if old sizes have piled up.
    void tidy();
    /// Forgets everything, so that files are read again.
    void clear();

private:
    struct Drawing {
        std::string svg;
        Vec2 tiles;
        std::map<std::pair<int, Finish>, Sprite> renderings; ///< by width in pixels, and finish
    };
    /// A row of pictures of about one height.
    struct Shelf {
        Texture* page = nullptr;
        Box free;
    };

    Drawing& drawing(std::string_view name);
    Sprite pack(const Image& image);
    Shelf& shelf_for(int width, int height);
    void add_page();

    std::filesystem::path folder_;
    std::map<std::string, std::string> substitutes_;
    std::map<std::string, Drawing, std::less<>> drawings_;
    std::map<std::string, Sprite, std::less<>> added_;
    std::deque<Texture> pages_;
    std::vector<Shelf> shelves_;
    int rows_used_ = 0; ///< of the last page
    /// More pages than this at a `tidy` means waste. It grows if one frame really needs more.
    std::size_t page_allowance_ = 1;
    int frames_since_clearing_ = 0;
};

} // namespace ib::platform
