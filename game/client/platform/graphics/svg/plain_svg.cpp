#include "client/platform/graphics/svg/plain_svg.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/platform/graphics/svg/styles.hpp"
#include "client/platform/graphics/svg/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace ib::platform::svg {
namespace {

using Node = pugi::xml_node;

constexpr auto shapes = name_list("path", "rect", "circle", "ellipse", "line", "polygon", "polyline");
constexpr auto groups = name_list("g", "a", "switch");
constexpr auto undrawable = name_list("text", "flowRoot", "image", "foreignObject", "svg");
constexpr auto effects = name_list("clip-path", "mask", "filter", "marker", "marker-start", "marker-mid",
                                   "marker-end", "mix-blend-mode", "vector-effect", "transform-origin");
/// These mean the same to the reader.
constexpr auto geometry =
    name_list("x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2", "points");
constexpr auto line_styles = name_list("fill-rule", "stroke-width", "stroke-linecap", "stroke-linejoin",
                                       "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset");
constexpr auto paints =
    name_list("fill", "stroke", "fill-opacity", "stroke-opacity", "color", "visibility", "paint-order");

// A few <use>s of one another can stand for any amount.
constexpr int deepest_nesting = 64;
constexpr std::size_t most_bytes_handled = 16'000'000;

bool is_among(std::string_view word, std::span<const std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

float number_in(const Properties& properties, std::string_view name, float otherwise) {
    const std::vector<float> numbers = numbers_in(value_in(properties, name));
    return numbers.empty() ? otherwise : numbers.front();
}

std::string attribute_text(std::string_view name, std::string_view value) {
    std::string safe(value);
    std::erase_if(safe, [](char byte) { return byte == '"' || byte == '<' || byte == '>'; });
    return safe.empty() ? "" : fmt::format(" {}=\"{}\"", name, safe);
}

std::string colour_text(std::string_view name, std::string_view opacity_name, Colour colour, float opacity) {
    return fmt::format(R"( {}="#{:02x}{:02x}{:02x}" {}="{}")", name, colour.r, colour.g, colour.b,
                       opacity_name, opacity * (static_cast<float>(colour.a) / 255));
}

/// What a group hands down.
struct Heritage {
    Properties properties;
    std::string transform;
    float opacity = 1;
    int depth = 0;
};

class Rewriter {
public:
    Rewriter(std::string_view bytes, float pitches)
        : source_(encoding_of(bytes) == Encoding::utf8 ? bytes
                                                       : recoded(bytes, encoding_of(bytes), Encoding::utf8)),
          pitches_(pitches) {}

    PlainSvg rewrite() && {
        const pugi::xml_parse_result parsed =
            document_.load_buffer(source_.data(), source_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            lose(parsed.offset, "nothing after this is drawn; bad XML: " + lower_case(parsed.description()));
        }
        const Node root = document_.document_element();
        const std::vector<float> box = numbers_in(root.attribute("viewBox").value());
        if (box.size() != 4 || box[2] < 1 || box[3] < 1 || box[2] + box[3] >= 1e5F) {
            return {};
        }
        root.find_node([this](Node node) { return take_note_of(node), false; });
        add_element(root, {}, true);
        return {fmt::format(R"(<svg viewBox="{}" width="{}" height="{}"><defs>{}</defs>{}</svg>)",
                            fmt::join(box, " "), box[2], box[3], gradients_, shapes_),
                {box[2], box[3]},
                std::move(losses_)};
    }

private:
    void lose(std::ptrdiff_t offset, const std::string& message) {
        constexpr std::size_t most_losses = 20;
        if (losses_.size() < most_losses &&
            std::ranges::count(losses_, message, &PlainSvg::Loss::message) == 0) {
            const std::string_view before =
                std::string_view(source_).substr(0, std::max<std::ptrdiff_t>(offset, 0));
            losses_.push_back({{static_cast<int>(std::ranges::count(before, '\n')) + 1,
                                count_characters(before.substr(before.rfind('\n') + 1)) + 1},
                               message});
        }
    }
    void lose(Node node, const std::string& message) { lose(node.offset_debug() - 1, message); }

    void take_note_of(Node node) {
        if (const pugi::xml_attribute id = node.attribute("id")) {
            by_id_.emplace(id.value(), node);
        }
        if (tag_of(node) == "style" && !styles_.add(node.text().get())) {
            lose(node, "a style is ignored unless it selects by just one tag, class or id");
        }
    }

    /// From "#id" or "url(#id)". Null if there is none in this file.
    Node target_of(std::string_view link) const {
        link.remove_prefix(std::min(link.find('#'), link.size() - 1) + 1);
        const auto found = by_id_.find(link.substr(0, link.find_first_of("\"')")));
        return found != by_id_.end() ? found->second : Node();
    }
    Node linked_from(Node node) const {
        return target_of(node.attribute("href").as_string(node.attribute("xlink:href").value()));
    }

    bool is_spent() const { return handled_ + shapes_.size() + gradients_.size() > most_bytes_handled; }

    Properties properties_of(Node node) {
        Properties properties = styles_.of(node);
        for (const auto& [name, value] : properties) {
            handled_ += name.size() + value.size();
        }
        return properties;
    }

    std::string transform_in(Node node, std::string_view text) {
        const std::optional<std::string> plain = plain_transform(text);
        if (!plain) {
            lose(node, "the transform " + in_quotes(text) + " cannot be read, and is ignored");
        }
        return plain.value_or("");
    }

    Heritage handed_down(Node node, const Properties& own, Heritage heritage) {
        for (const auto& [name, value] : own) {
            if (is_among(name, line_styles) || is_among(name, paints)) {
                heritage.properties[name] = value;
            } else if (is_among(name, effects) && value != "none" && value != "normal") {
                lose(node, in_quotes(name) + " is ignored; make the effect out of plain shapes");
            }
        }
        heritage.transform += transform_in(node, value_in(own, "transform"));
        if (own.contains("data-pitch")) {
            heritage.transform +=
                fmt::format("translate({:.2f}) ", number_in(own, "data-pitch", 0) * pitches_);
        }
        heritage.opacity *= number_in(own, "opacity", 1);
        ++heritage.depth;
        handled_ += sizeof(Heritage) + heritage.transform.size();
        for (const auto& [name, value] : heritage.properties) {
            handled_ += value.size();
        }
        return heritage;
    }

    void add_element(Node node, const Heritage& above, bool is_group) {
        const std::string_view tag = tag_of(node);
        is_group = is_group || is_among(tag, groups);
        ++handled_;
        if (!is_group && !is_among(tag, shapes) && !is_among(tag, undrawable) && tag != "use") {
            return;
        }
        if (above.depth > deepest_nesting || is_spent()) {
            lose(node, "the drawing is too intricate, and is left unfinished");
            return;
        }
        const Properties own = properties_of(node);
        if (value_in(own, "display") == "none") {
            return;
        }
        Heritage heritage = handed_down(node, own, above);
        const int shapes_before = shape_count_;
        if (is_group) {
            for (Node child = node.first_child(); !child.empty() && !is_spent();
                 child = child.next_sibling()) {
                add_element(child, heritage, false);
            }
        } else if (tag == "use") {
            heritage.transform +=
                fmt::format("translate({} {}) ", number_in(own, "x", 0), number_in(own, "y", 0));
            add_copy(node, heritage);
        } else if (is_among(tag, shapes)) {
            add_shape(node, own, heritage);
        } else {
            lose(node, fmt::format("<{}> is not drawn; turn it into paths", tag));
        }
        if (is_spent()) {
            lose(node, "the drawing is too intricate, and is left unfinished");
        } else if (shape_count_ > shapes_before + 1 && heritage.opacity < above.opacity) {
            lose(node, "a group's opacity is given to each of its shapes, so they show through one another");
        }
    }

    void add_copy(Node use, const Heritage& heritage) {
        const Node original = linked_from(use);
        if (original.empty()) {
            lose(use, "<use> is not drawn unless it names something in the same file");
        } else if (!original.attribute("viewBox").empty()) {
            lose(use, "<use> of something with a viewBox of its own is not drawn; unlink the copy");
        } else {
            add_element(original, heritage, tag_of(original) == "symbol");
        }
    }

    void add_shape(Node node, const Properties& own, const Heritage& heritage) {
        const Properties& style = heritage.properties;
        if (value_in(style, "visibility", "visible") != "visible") {
            return;
        }
        std::string opening = fmt::format(R"(<{} opacity="{}")", tag_of(node), heritage.opacity) +
                              attribute_text("transform", heritage.transform) +
                              attribute_text("d", plain_path(value_in(own, "d")));
        for (const std::string_view name : geometry) {
            opening += attribute_text(name, value_in(own, name));
        }
        for (const std::string_view name : line_styles) {
            opening += attribute_text(name, value_in(style, name));
        }
        const std::string fill = paint_text(node, style, "fill", "black");
        const std::string stroke = paint_text(node, style, "stroke", "none");
        // The reader never works out the bends in a line's last dash, and uses whatever its memory holds.
        // Drawing the whole line first, unseen, leaves the right ones there. For a path of several pieces
        // it leaves the last piece's, so the others may end askew.
        if (value_in(style, "stroke-dasharray", "none") != "none") {
            shapes_ +=
                opening + R"( style="fill:none;stroke:#000000;stroke-opacity:0;stroke-dasharray:none"/>)";
        }
        const std::string_view order = value_in(style, "paint-order");
        shapes_ += order.find("stroke") < order.find("fill")
                       ? fmt::format(R"({0} fill="none"{1}/>{0}{2}/>)", opening, stroke, fill)
                       : fmt::format("{}{}{}/>", opening, fill, stroke);
        ++shape_count_;
    }

    Colour colour_for(Node node, const Properties& style, std::string_view text) {
        const auto colour =
            colour_in(lower_case(text) == "currentcolor" ? value_in(style, "color", "black") : text);
        if (!colour) {
            lose(node, "the colour " + in_quotes(text) + " is drawn as grey; write it as #rrggbb");
        }
        return colour.value_or(rgb(0x808080));
    }

    std::string paint_text(Node node, const Properties& style, const std::string& name,
                           std::string_view usual) {
        const std::string_view paint = value_in(style, name, usual);
        const float opacity = number_in(style, name + "-opacity", 1);
        if (paint == "none") {
            return attribute_text(name, "none");
        }
        if (!paint.starts_with("url(")) {
            return colour_text(name, name + "-opacity", colour_for(node, style, paint), opacity);
        }
        const Node server = target_of(paint);
        if (tag_of(server) != "linearGradient" && tag_of(server) != "radialGradient") {
            lose(node,
                 in_quotes(paint) + (server.empty() ? " names nothing in this file"
                                                    : " is a pattern; only colours and gradients are drawn"));
            return attribute_text(name, "none");
        }
        if (gradients_added_.insert(server).second) {
            add_gradient(server);
        }
        return fmt::format(R"x( {0}="url(#g{1})" {0}-opacity="{2}")x", name, server.offset_debug(), opacity);
    }

    /// A gradient takes what it does not say from the one that it links to.
    void add_gradient(Node gradient) {
        Properties all;
        std::string stops;
        Node link = gradient;
        for (int links = 0; !link.empty() && links < deepest_nesting; ++links, link = linked_from(link)) {
            all.merge(properties_of(link));
            stops = stops.empty() ? stops_of(link) : stops;
        }
        const bool is_absolute = value_in(all, "gradientUnits") == "userSpaceOnUse";
        gradients_ +=
            fmt::format(R"(<{} id="g{}")", tag_of(gradient), gradient.offset_debug()) +
            attribute_text("gradientUnits", is_absolute ? "userSpaceOnUse" : "") +
            attribute_text("gradientTransform", transform_in(gradient, value_in(all, "gradientTransform")));
        for (const std::string_view name : geometry) {
            const std::string_view value = value_in(all, name);
            const bool is_share = !is_absolute && !value.empty() && !value.ends_with('%');
            gradients_ += attribute_text(name, is_share ? fmt::format("{}%", number_in(all, name, 0) * 100)
                                                        : std::string(value));
        }
        gradients_ += fmt::format(">{}</{}>", stops, tag_of(gradient));
        if (value_in(all, "spreadMethod", "pad") != "pad") {
            lose(gradient, "'spreadMethod' is ignored: a gradient is not repeated");
        }
        const auto is_off_centre = [&](std::string_view focus, std::string_view centre) {
            return all.contains(focus) && number_in(all, focus, 0) != number_in(all, centre, 0.5F);
        };
        if (is_off_centre("fx", "cx") || is_off_centre("fy", "cy")) {
            lose(gradient, "'fx' and 'fy' are ignored: a gradient spreads from its centre");
        }
    }

    std::string stops_of(Node gradient) {
        std::string stops;
        std::string colour;
        for (const Node stop : gradient.children()) {
            ++handled_;
            if (tag_of(stop) == "stop" && !is_spent()) {
                const Properties own = properties_of(stop);
                colour = colour_text("stop-color", "stop-opacity",
                                     colour_for(stop, own, value_in(own, "stop-color", "black")),
                                     number_in(own, "stop-opacity", 1));
                stops += fmt::format(R"(<stop offset="{}"{}/>)", number_in(own, "offset", 0), colour);
            }
        }
        // The reader draws garbage for a lone stop, which is how Inkscape writes a swatch.
        return stops.empty() ? stops : stops + fmt::format(R"(<stop offset="1"{}/>)", colour);
    }

    std::string source_;
    float pitches_;
    pugi::xml_document document_;
    std::map<std::string_view, Node> by_id_;
    Styles styles_;

    std::set<Node> gradients_added_;
    std::string gradients_;
    std::string shapes_;
    int shape_count_ = 0;
    std::size_t handled_ = 0; ///< roughly, in bytes read or copied
    std::vector<PlainSvg::Loss> losses_;
};

} // namespace
} // namespace ib::platform::svg

ib::platform::PlainSvg ib::platform::plain_svg(std::string_view bytes, float pitches) {
    return svg::Rewriter(bytes, pitches).rewrite();
}
