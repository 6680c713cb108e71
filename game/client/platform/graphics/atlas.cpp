#include "client/platform/graphics/atlas.hpp"

#include "client/platform/graphics/filters.hpp"
#include "client/platform/graphics/svg/plain_svg.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace ib::platform {
namespace {

/// Not a power of two, or a `Canvas` would find all the rows of a sprite competing for one place in the
/// cache.
constexpr int page_side = 2032;
/// Transparent pixels round each picture, so that filtering never reaches a neighbour.
constexpr int gutter = 1;
constexpr int blank_side = 4;
constexpr int max_sprite_side = 1600;
constexpr float units_per_tile = 64;

Image render(const std::string& svg, int width, int height, float pixels_per_tile, Finish finish) {
    switch (finish) {
    case Finish::silhouette: return paled(rasterise_svg(svg, width, height), 1);
    case Finish::pale: return paled(rasterise_svg(svg, width, height), 0.5F);
    case Finish::shadow:
        return blurred_silhouette(rasterise_svg(svg, width, height),
                                  std::max(1, static_cast<int>(pixels_per_tile / 24)));
    case Finish::rolled_on: return rasterise_svg(svg, width, height, 1.0F / 3);
    case Finish::rolled_back: return rasterise_svg(svg, width, height, -1.0F / 3);
    case Finish::plain: break;
    }
    return rasterise_svg(svg, width, height);
}

std::optional<Colour> paint_in(std::string_view name) {
    const bool painted = name.size() > in_cyan.size() && name[in_cyan.size() - 1] == ':';
    return painted ? parse_colour(name.substr(0, in_cyan.size() - 1)) : std::nullopt;
}

} // namespace

std::string in_colour(Colour paint) {
    return fmt::format("#{:02x}{:02x}{:02x}:", paint.r, paint.g, paint.b);
}

Sprite Atlas::sprite(std::string_view name, float pixels_per_tile, Finish finish) {
    Drawing& source = drawing(name);
    if (source.tiles.x <= 0) {
        return {};
    }
    const float scale = std::min(pixels_per_tile, max_sprite_side / std::max(source.tiles.x, source.tiles.y));
    const int width = std::max(1, static_cast<int>(std::lround(source.tiles.x * scale)));
    if (const auto known = source.renderings.find({width, finish}); known != source.renderings.end()) {
        return known->second;
    }

    const float pixels = static_cast<float>(width) / source.tiles.x;
    const int height = static_cast<int>(std::ceil(source.tiles.y * pixels - 0.01F));
    Image image = render(source.svg, width, height, pixels, finish);
    if (const std::optional<Colour> paint = paint_in(name)) {
        image = repainted(std::move(image), *paint);
    }
    Sprite made = pack(image);
    made.tiles = image.size() / pixels;
    if (made) {
        // A pixel to spare keeps the edge smooth.
        const Rect used = rect_of(visible_part(image)).inset(-gutter);
        const Vec2 size = image.size();
        made.used = {used.x / size.x, used.y / size.y, used.width / size.x, used.height / size.y};
        made.contrast = contrast_of(image);
    }
    return source.renderings[{width, finish}] = made;
}

Vec2 Atlas::size_of(std::string_view name) {
    return drawing(name).tiles;
}

Sprite Atlas::find(std::string_view key) const {
    const auto found = added_.find(key);
    return found != added_.end() ? found->second : Sprite{};
}

Sprite Atlas::add(std::string key, const Image& image) {
    return added_[std::move(key)] = pack(image);
}

Sprite Atlas::blank(const Texture* preferred) {
    if (pages_.empty()) {
        add_page();
    }
    const bool ours = std::ranges::any_of(pages_, [&](const Texture& page) { return &page == preferred; });
    return {ours ? preferred : &pages_.front(), {1.5F, 1.5F, 0, 0}};
}

void Atlas::tidy() {
    constexpr int settling_frames = 120;
    constexpr std::size_t max_allowance = 4;
    frames_since_clearing_ = std::min(frames_since_clearing_ + 1, settling_frames);
    if (pages_.size() <= page_allowance_) {
        return;
    }
    if (frames_since_clearing_ < settling_frames && page_allowance_ < max_allowance) {
        ++page_allowance_;
    } else {
        clear();
    }
}

void Atlas::clear() {
    drawings_.clear();
    added_.clear();
    shelves_.clear();
    pages_.clear();
    frames_since_clearing_ = 0;
}

Atlas::Drawing& Atlas::drawing(std::string_view name) {
    if (const auto found = drawings_.find(name); found != drawings_.end()) {
        return found->second;
    }
    Drawing& read = drawings_[std::string(name)];
    const std::string file = std::string(name.substr(paint_in(name) ? in_cyan.size() : 0)) + ".svg";
    // Names come from mods and replays too.
    const bool stays_inside =
        !std::filesystem::path(file).has_root_path() && file.find("..") == std::string::npos;
    if (const auto substitute = substitutes_.find(file); substitute != substitutes_.end()) {
        read.svg = substitute->second;
    } else if (std::error_code ignored;
               stays_inside && std::filesystem::is_regular_file(folder_ / file, ignored)) {
        std::ostringstream bytes;
        bytes << std::ifstream(folder_ / file, std::ios::binary).rdbuf();
        read.svg = std::move(bytes).str();
    }
    read.tiles = plain_svg(read.svg).size / units_per_tile;
    return read;
}

Sprite Atlas::pack(const Image& image) {
    const int width = image.width() + 2 * gutter;
    const int height = image.height() + 2 * gutter;
    if (image.empty() || width > page_side || height > page_side - blank_side) {
        return {};
    }
    Shelf& shelf = shelf_for(width, height);
    const Box place{shelf.free.left, shelf.free.top, shelf.free.left + width, shelf.free.top + height};
    shelf.free.left += width;
    shelf.page->edit(place).paste(with_bleed(image, gutter), place.left, place.top);
    return {shelf.page, rect_of(place).inset(gutter)};
}

Atlas::Shelf& Atlas::shelf_for(int width, int height) {
    for (Shelf& shelf : shelves_) {
        const int room = shelf.free.height();
        if (shelf.free.width() >= width && room >= height && room <= height * 3 / 2 + 8) {
            return shelf;
        }
    }
    if (pages_.empty() || rows_used_ + height > page_side) {
        add_page();
    }
    const int top = rows_used_;
    rows_used_ = std::min(page_side, top + height + height / 8);
    return shelves_.emplace_back(Shelf{&pages_.back(), {0, top, page_side, rows_used_}});
}

void Atlas::add_page() {
    Image page(page_side, page_side);
    page.paste(Image(blank_side, blank_side, white), 0, 0);
    pages_.emplace_back(std::move(page));
    rows_used_ = blank_side;
}

} // namespace ib::platform
