#include "client/screens/editor/map_pen.hpp"
#include "client/screens/editor/parts.hpp"

#include <set>

namespace ib::client::editing {
namespace {

using editor::Mark;
using editor::Means;

/// Of one tag's things, the most that a quiet trigger is linked to.
constexpr std::size_t most_quiet_links = 6;
constexpr int largest_door = 8; // tiles

/// Causes lead into a trigger's pin, and effects lead out of it.
class StoryOverlay : MapPen {
public:
    StoryOverlay(Pen& pen, const EditorState& state) : MapPen(pen, state), story_(state.story()) {
        for (const Flaw& flaw : state.editor.document.problems()) {
            flawed_.insert(state.editor.document.trigger_in(flaw));
        }
    }

    void draw(bool with_cursor) const {
        const bool wanted = state_.tab == Tab::triggers;
        const int bright = wanted ? bright_trigger(with_cursor) : -1;
        // The more there are, the less each may say.
        const float crowd = std::clamp(6 / static_cast<float>(story_.plots.size() + 1), 0.55F, 1.0F);
        const float quiet = !wanted ? 0.4F : (bright >= 0 ? 0.35F : 0.85F);
        if (wanted) {
            painter_.rect(box_of(draft_.area()), faded(colours::night, 0.3F));
        }
        for (int index = 0; index < std::ssize(story_.plots); ++index) {
            if (index != bright) {
                painter_.set_opacity(quiet);
                places(story_.plots[index], false);
                painter_.set_opacity(wanted ? quiet * crowd : 0);
                links(index, false, bright);
            }
        }
        painter_.set_opacity(1);
        if (bright >= 0) {
            places(story_.plots[bright], true);
            links(bright, true, bright);
            tags(story_.plots[bright].marks);
        }
        for (int index = 0; index < std::ssize(story_.plots); ++index) {
            painter_.set_opacity(index == bright ? 1 : std::min(1.0F, quiet + (wanted ? 0.4F : 0.1F)));
            pin(index, index == bright);
        }
        painter_.set_opacity(1);
        if (state_.tab == Tab::goal) {
            places({{}, story_.objective}, true);
            tags(story_.objective);
        }
        if (state_.editor.errand()) {
            errand(with_cursor);
        }
    }

private:
    int bright_trigger(bool with_cursor) const {
        const std::optional<editor::Errand>& errand = state_.editor.errand();
        const int pointed = with_cursor ? story_.pin_at(state_.cursor) : state_.glanced;
        const int open = state_.editor.opened().part.trigger;
        return open >= 0 || errand ? open : (pointed < std::ssize(story_.plots) ? pointed : -1);
    }
    static Colour colour_of(const Mark& mark) {
        return mark.means == Means::cue ? chain_colour : (mark.is_cause() ? cause_colour : effect_colour);
    }
    bool in_sight(Rect box) const {
        return box.right() > window_.x && box.x < window_.right() && box.bottom() > window_.y &&
               box.y < window_.bottom();
    }

    void places(const editor::Plot& plot, bool bright) const {
        for (const Mark& mark : plot.marks) {
            for (const Area area : mark.means != Means::cue ? story_.places_of(mark) : std::vector<Area>{}) {
                if (in_sight(box_of(area))) {
                    place(mark, box_of(area), bright);
                }
            }
        }
    }

    void zone(const Mark& mark, Rect box, bool bright) const {
        const Colour colour = colour_of(mark);
        // Large areas overlap, and would wash out the map if all were filled.
        const bool is_door = mark.ink && mark.area.size().x * mark.area.size().y <= largest_door;
        if (bright || is_door) {
            painter_.rect(box, faded(colour, mark.ink ? 0.35F : 0.18F));
        }
        bright ? outline(box, colour) : painter_.rounded_outline(box, 3, 1.5F, colour);
        if (mark.ink && bright) {
            constexpr float swatch = 18;
            draw_ink(pen_, state_, *mark.ink, Rect::around(box.centre(), {swatch, swatch}));
        }
        for (const Vec2 corner : box.corners()) {
            if (bright && !mark.address.key.empty() && box.width + box.height > 2.5F * view_.scale) {
                painter_.disc(corner, 3.5F, colour);
            }
        }
    }

    /// A thing that is yet to be brought.
    void ghost(const Mark& mark, Rect box, bool bright) const {
        const bool open = bright && state_.editor.opened().part == mark.address.part;
        painter_.rounded_rect(box, 4, faded(colours::night, 0.45F));
        draw_ink(pen_, state_, *mark.ink, box.inset(box.width / 12));
        painter_.rounded_outline(box, 4, bright ? 2 : 1,
                                 open ? colours::text : (mark.ally ? colours::good : effect_colour));
        Vec2 from = box.centre();
        for (const Tile tile : bright ? mark.route : std::vector<Tile>{}) {
            arrow(std::exchange(from, point_of(tile)), point_of(tile), colours::text, false);
        }
    }

    void place(const Mark& mark, Rect box, bool bright) const {
        const Colour colour = colour_of(mark);
        const float width = bright ? 2 : 1;
        if (mark.means == Means::area) {
            zone(mark, box, bright);
        } else if (mark.means == Means::things) {
            ghost(mark, box, bright);
        } else if (mark.means == Means::tile) {
            painter_.icon("editor/interest", Rect::around(box.centre(), {18, 18}), 0, colour);
            ring(box.centre(), 13, width, colour);
        } else {
            ring(box.centre(), std::max(8.0F, box.width * 0.62F), width, colour);
        }
    }

    /// It bows to its right, so that links each way between two places stay apart.
    void arrow(Vec2 from, Vec2 to, Colour colour, bool bright, float short_by = 0) const {
        const float span = distance(from, to);
        if (span < short_by + 12 || painter_.opacity() == 0) {
            return;
        }
        const Vec2 along = (to - from) / span;
        const Vec2 bow = mix(from, to, 0.5F) + Vec2{-along.y, along.x} * std::min(span * 0.14F, 40.0F);
        constexpr int pieces = 10;
        const float first = 10 / span;
        const float last = 1 - short_by / span;
        std::vector<Vec2> points;
        for (int piece = 0; piece <= pieces; ++piece) {
            const float share = first + (last - first) * static_cast<float>(piece) / pieces;
            points.push_back(mix(mix(from, bow, share), mix(bow, to, share), share));
        }
        bright ? inked(points, 2, colour) : painter_.polyline(points, 1.5F, colour);
        pen_.chevron(points.back(), heading_of(points.back() - points[pieces - 1]), colour, bright ? 6 : 4);
    }

    /// A link to or from the bright trigger is bright, whichever trigger it belongs to.
    void links(int index, bool bright, int bright_one) const {
        const editor::Plot& plot = story_.plots[index];
        const Vec2 pin = point_of(plot.pin);
        for (const Mark& mark : plot.marks) {
            std::vector<Area> ends = story_.places_of(mark);
            ends.resize(bright ? ends.size() : std::min(ends.size(), most_quiet_links));
            for (const Area end : ends) {
                const Vec2 point = box_of(end).centre();
                if (mark.means == Means::cue && bright_one >= 0 && end.from == story_.plots[bright_one].pin) {
                    const float opacity = painter_.opacity();
                    painter_.set_opacity(1);
                    arrow(point, pin, chain_colour, true, 15);
                    painter_.set_opacity(opacity);
                } else if (!mark.is_cause()) {
                    arrow(origin_of(mark, pin), point, effect_colour, bright,
                          std::max(12.0F, view_.scale * 0.7F));
                } else if (!mark.is_place() || !end.contains(plot.pin)) {
                    arrow(point, pin, colour_of(mark), bright, 15);
                }
            }
        }
    }

    /// Whatever is sent or moved goes from where it stands.
    Vec2 origin_of(const Mark& mark, Vec2 pin) const {
        const bool travels = mark.means == Means::tile && story_.tagged.contains(mark.name);
        return travels ? box_of(story_.tagged.at(mark.name).front()).centre() : pin;
    }

    void pin(int index, bool bright) const {
        const std::string number = std::to_string(index + 1);
        const TextStyle style{.size = bright ? 14.0F : 12.0F, .bold = true, .align = Align::centre};
        const float height = bright ? 23 : 18;
        const Rect box = Rect::around(point_of(story_.plots[index].pin),
                                      {std::max(height, pen_.width(number, style) + 8), height});
        if (window_.encloses(box)) {
            const Colour colour = flawed_.contains(index) ? colours::danger : cause_colour;
            painter_.rounded_rect(box, height / 2, bright ? colour : colours::night);
            painter_.rounded_outline(box, height / 2, 1.5F, bright ? colours::night : colour);
            pen_.text(box, number, style.in(bright ? colours::night : colours::text));
        }
    }

    void tags(const std::vector<Mark>& marks) const {
        for (const Mark& mark : marks) {
            if (mark.means == Means::tag && mark.name != "player" && !story_.is_loose(mark)) {
                const Rect box = box_of(story_.tagged.at(mark.name).front());
                badge({box.centre().x, box.bottom() + 13}, pen_.fitted(mark.name, 120, small_type),
                      colour_of(mark));
            }
        }
    }

    /// Rings all that would answer it, and shows what a press would bring.
    void errand(bool with_cursor) const {
        const editor::LevelEditor& editor = state_.editor;
        const LevelKey& key = editor.asked_key();
        const Means means = editor::meaning_of(key);
        const Area pointed = editor.pointed();
        if (means == Means::tag) {
            for (const editor::Bearer& bearer : bearers_in(draft_)) {
                if (suits(bearer, key.name) && in_sight(box_of(bearer.area))) {
                    painter_.rounded_outline(box_of(bearer.area).inset(-1), 5, 1.5F, colours::text);
                }
            }
            if (editor.pressed()) {
                outline(box_of(pointed), colours::text);
            }
        } else if (means == Means::things && with_cursor && !editor.pressed()) {
            painter_.set_opacity(0.7F);
            draw_ink(pen_, state_, editor.ink(), box_of(pointed));
            painter_.set_opacity(1);
        }
        if (!editor.errand()->answers.empty() && !editor.pressed()) {
            const Rect first = box_of(editor.errand()->answers.back());
            outline(first, effect_colour);
            arrow(first.centre(), with_cursor ? box_of(pointed).centre() : first.centre(), effect_colour,
                  true, 8);
        }
    }

    const editor::StoryMap& story_;
    std::set<int> flawed_;
};

} // namespace

void draw_story(Pen& pen, const EditorState& state, bool with_cursor) {
    StoryOverlay(pen, state).draw(with_cursor);
}

} // namespace ib::client::editing
