#include "client/screens/editor/map_pen.hpp"
#include "client/screens/editor/parts.hpp"

namespace ib::client::editing {
namespace {

class Overlay : MapPen {
public:
    using MapPen::MapPen;

    void field() const {
        const Rect map = box_of(draft_.area());
        const Rect& all = window_;
        for (const Rect beyond : {Rect::between(all.top_left(), {all.right(), map.y}),
                                  Rect::between({all.x, map.bottom()}, all.bottom_right()),
                                  Rect::between({all.x, map.y}, {map.x, map.bottom()}),
                                  Rect::between({map.right(), map.y}, {all.right(), map.bottom()})}) {
            if (beyond.width > 0 && beyond.height > 0) {
                painter_.rect(beyond, faded(colours::night, 0.8F));
            }
        }
        if (state_.grid && view_.scale >= 10) {
            grid(map);
        }
        using enum editor::Mirror;
        const editor::Mirror mirror = state_.editor.mirror;
        if (mirror == left_right || mirror == four_ways) {
            inked({{map.centre().x, map.y}, {map.centre().x, map.bottom()}}, 1, colours::accent);
        }
        if (mirror == top_bottom || mirror == four_ways) {
            inked({{map.x, map.centre().y}, {map.right(), map.centre().y}}, 1, colours::accent);
        }
        if (mirror == half_turn) {
            ring(map.centre(), 6, 2, colours::accent);
        }
    }

    void things(bool with_cursor) const {
        const int wave = state_.editor.wave();
        const editor::Thing* selected = state_.chosen();
        for (const editor::DraftPatch& patch : draft_.patches) {
            if (patch.wave == wave) {
                const Rect box = box_of(patch.area);
                painter_.rect(box, faded(colours::gold, 0.25F));
                painter_.rounded_outline(box, 2, 2, colours::gold);
            }
        }
        for (const editor::Thing& thing : draft_.things) {
            const bool chosen = &thing == selected;
            const EnemyPlacement* tank = thing.wave == wave ? state_.tank_for(thing) : nullptr;
            if (tank != nullptr &&
                (chosen || state_.all_ranges || (with_cursor && thing.area().contains(state_.cursor)))) {
                ranges(*tank, box_of(thing.area()).centre(), chosen);
            }
            if (tank != nullptr) {
                route(thing, tank->kind->mind.loops_route, chosen);
            } else if (!thing.shown_in(wave) && !handle_at(draft_, thing.at, wave)) {
                const Rect box = box_of(thing.area());
                badge(box.centre(), std::to_string(thing.wave), colours::muted, 0.62F);
            }
        }
        for (const Tile tile : draft_.interests) {
            painter_.disc(point_of(tile), view_.scale * 0.4F, faded(colours::night, 0.6F));
            painter_.icon("editor/interest", box_of({tile, tile}).inset(view_.scale * 0.2F), 0,
                          colours::gold);
        }
    }

    /// The picture has only the first.
    void starts() const {
        const auto number = [&](Tile tile, int seat) {
            const Rect box = box_of({tile, tile});
            badge(box.bottom_right(), std::to_string(seat), colours::accent);
        };
        for (int seat = 2; const editor::DraftStart& later : draft_.later_starts) {
            draw_ink(pen_, state_, {Ink::Sort::start}, box_of({later.at, later.at}));
            number(later.at, seat++);
        }
        if (!draft_.later_starts.empty()) {
            number(draft_.start, 1);
        }
    }

    void problems() const {
        for (const Flaw& flaw : state_.editor.document.problems()) {
            if (flaw.at && !state_.editor.pressed()) {
                const Colour colour = flaw.severity == Severity::error ? colours::danger : colours::gold;
                const Rect box = box_of({*flaw.at, *flaw.at});
                outline(box.inset(-2), colour);
                badge({box.right() + 2, box.y - 2}, "!", colour);
            }
        }
    }

    void selection() const {
        if (const std::optional<Area> area = state_.editor.selection()) {
            painter_.rect(box_of(*area), faded(colours::accent, 0.14F));
            outline(box_of(*area).inset(-1), colours::accent);
        }
    }

    void cursor() const {
        const editor::LevelEditor& editor = state_.editor;
        const Area area = editor.footprint(state_.cursor);
        if (editor.pasting() || !draft_.area().overlaps(area)) {
            return;
        }
        const bool inked = uses_ink(editor.tool());
        const bool ground = editor.ink().sort == Ink::Sort::terrain || editor.ink().sort == Ink::Sort::gate;
        for (const Area image :
             images_of(area, draft_.area(), inked ? editor.mirror : editor::Mirror::none)) {
            if (inked && !ground && !editor.pressed() && !handle_at(draft_, state_.cursor, editor.wave())) {
                painter_.set_opacity(0.6F);
                draw_ink(pen_, state_, editor.ink(), box_of(image));
                painter_.set_opacity(1);
            }
            outline(box_of(image), faded(colours::text, image == area ? 1 : 0.55F));
        }
    }

private:
    void grid(Rect map) const {
        const float hair = 1 / pen_.scale();
        const Colour colour = faded(colours::night, 0.14F);
        for (int x = 1; x < draft_.ground.width(); ++x) {
            painter_.rect({view_.to_pixels(corner_of({x, 0})).x, map.y, hair, map.height}, colour);
        }
        for (int y = 1; y < draft_.ground.height(); ++y) {
            painter_.rect({map.x, view_.to_pixels(corner_of({0, y})).y, map.width, hair}, colour);
        }
    }

    void ranges(const EnemyPlacement& tank, Vec2 centre, bool labelled) const {
        const MindTraits& mind = tank.kind->mind;
        const Words& words = state_.words;
        for (const auto& [range, colour, key] :
             {std::tuple{mind.awareness_range, colours::gold, "editor_key.awareness_range"},
              {mind.attack_range, colours::danger, "editor_key.attack_range"}}) {
            const float radius = range * view_.scale;
            if (mind.ignores_player || radius <= 0 || range > length(corner_of(draft_.area().size()))) {
                continue;
            }
            ring(centre, radius, labelled ? 2 : 1, colour);
            if (labelled) {
                const Vec2 inwards = window_.centre() - centre;
                const Degrees towards = heading_of(inwards) + (colour == colours::gold ? -12.0F : 12.0F);
                badge(centre + direction(towards) * radius, words(key), colour);
            }
        }
        if (state_.all_ranges) {
            badge(centre + Vec2{0, view_.scale * tank.kind->radius + 12}, std::to_string(tank.kind->health),
                  colours::good);
        }
    }

    void route(const editor::Thing& thing, bool loops, bool chosen) const {
        if (thing.route.empty()) {
            return;
        }
        std::vector<Vec2> points{box_of(thing.area()).centre()};
        for (const Tile tile : thing.route) {
            points.push_back(point_of(tile));
        }
        if (loops) {
            points.push_back(point_of(thing.route.front()));
        }
        const Colour colour = chosen ? colours::accent : faded(colours::text, 0.75F);
        for (std::size_t leg = 1; leg < points.size(); ++leg) {
            if (points[leg - 1] != points[leg]) {
                inked({points[leg - 1], points[leg]}, chosen ? 2 : 1, colour);
                pen_.chevron(mix(points[leg - 1], points[leg], 0.55F),
                             heading_of(points[leg] - points[leg - 1]), colour, 5);
            }
        }
        for (int number = 1; const Tile tile : thing.route) {
            if (tile != thing.at) {
                chosen ? badge(point_of(tile), std::to_string(number), colour)
                       : painter_.disc(point_of(tile), 3, colour);
            }
            ++number;
        }
    }
};

} // namespace

void draw_overlays(Pen& pen, const EditorState& state, bool with_cursor) {
    pen.resume();
    const Overlay overlay(pen, state);
    overlay.field();
    overlay.things(with_cursor);
    overlay.starts();
    draw_story(pen, state, with_cursor);
    overlay.problems();
    overlay.selection();
    if (with_cursor) {
        overlay.cursor();
    }
}

} // namespace ib::client::editing
