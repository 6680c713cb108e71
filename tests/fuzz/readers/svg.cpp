#include "client/platform/graphics/image.hpp"
#include "client/platform/graphics/svg/plain_svg.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"

namespace ib::fuzz {
namespace {

bool try_svg(std::string_view bytes) {
    constexpr int side = 16;
    const bool has_size = platform::plain_svg(bytes).size != Vec2{};
    if (has_size) {
        platform::rasterise_svg(bytes, side, side, 1);
    }
    return has_size;
}

std::vector<std::string> svg_seeds() {
    std::vector<std::string> seeds{R"svg(<?xml version="1.0"?>
<svg viewBox="0 0 20 20" width="2cm" height="20mm" xmlns="http://www.w3.org/2000/svg">
<style>.a, #b { fill: rgb(10%, 20, 30); stroke: red; stroke-dasharray: 2 1 }</style>
<g transform="rotate(30 4 4) scale(2)" opacity="0.5" clip-path="url(#c)"><use href="#b" x="3"/></g>
<defs><circle id="b" r="4" style="fill:url(#g)"/><linearGradient id="g" href="#h" x2="50%"/>
<radialGradient id="h"><stop offset="0.5" stop-color="#123"/></radialGradient></defs>
<path class="a" d="M1 1a3 3 0 0 1 5 5z"/><text>t</text></svg>)svg"};
    for (const SourceFile& file : project_files("data/sprites/tanks", ".svg")) {
        seeds.push_back(file.bytes);
    }
    return seeds;
}

} // namespace

Reader svg_reader() {
    return {"svg", try_svg, svg_seeds};
}

} // namespace ib::fuzz
