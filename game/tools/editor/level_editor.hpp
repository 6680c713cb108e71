#pragma once

#include "tools/editor/document.hpp"
#include "tools/editor/drawing.hpp"
#include "tools/editor/handles.hpp"
#include "tools/editor/regions.hpp"
#include "tools/editor/story_edits.hpp"

namespace ib::editor {

enum class Tool : std::uint8_t { select, brush, line, rectangle, frame, fill, route, pick, hand, trigger };
constexpr auto names_of(Tool /*tag*/) {
    return name_list("select", "brush", "line", "rectangle", "frame", "fill", "route", "pick", "hand",
                     "trigger");
}

constexpr bool uses_ink(Tool tool) {
    return tool >= Tool::brush && tool <= Tool::fill;
}

inline constexpr int largest_brush = 5;

/// Keys of a table that the maker is to fill, one after another, by pointing at the map.
struct Errand {
    Part part;
    std::vector<std::string> keys;
    std::vector<Area> answers; ///< so far
    std::optional<Snag> snag;

    /// The one that is being asked for.
    Address address() const { return {part, keys[answers.size()]}; }
};

/// The tools, and what a press, a drag and a release do with each. A whole drag is one step of undo.
class LevelEditor {
public:
    explicit LevelEditor(Document opened) : document(std::move(opened)) {}

    /// The `other` button erases.
    void press(Tile tile, bool other = false);
    /// The pointer has moved, whether pressed or not.
    void point(Tile tile);
    void release();
    /// Drops the drag, paste or errand, or else the selection or the open trigger. False if there was none.
    bool cancel();
    /// Drops any drag, paste or errand.
    void interrupt();
    /// For a change that no tool makes.
    bool edit(const Document::Change& change);
    bool pressed() const { return drag_.has_value(); }
    /// Of the rectangle or line that is being dragged out.
    std::optional<Tile> drag_size() const;

    Tool tool() const { return tool_; }
    void take_tool(Tool tool);
    const Ink& ink() const { return ink_; }
    /// Also takes up the brush, unless the tool or the errand in hand can draw with it.
    void take_ink(Ink ink);
    /// The tiles that a press here would cover.
    Area footprint(Tile tile) const;

    /// The one that is shown and drawn in. 0 is the start of the battle.
    int wave() const { return std::min(wave_, static_cast<int>(document.draft().waves.size())); }
    void show_wave(int wave);

    /// The one thing that is selected, if it is still there.
    std::optional<Handle> selected() const;
    /// Round the selected thing, or the selected tiles.
    std::optional<Area> selection() const;
    /// Selects what stands there, in whichever wave.
    void select(Tile tile);
    void select_all();
    void copy();
    void erase_selection();
    void flip_selection(Mirror way);
    /// Sends the selected thing to the next wave that has room for it: later for 1, earlier for -1.
    void move_to_next_wave(int way);
    /// The clipping follows the pointer, until a press lays it down.
    void begin_paste();
    bool pasting() const { return pasting_; }
    void undo();
    void redo();

    /// The trigger that is being edited, and the condition, action or thing within it.
    Address opened() const;
    /// Also takes up the trigger tool. An empty address goes back to all the triggers.
    void open(Address address);
    /// The next presses fill those keys, as one step of undo. Things and routes go on until it is cancelled.
    void ask(Part part, std::vector<std::string> keys);
    const std::optional<Errand>& errand() const { return errand_; }
    /// Only during an errand.
    const LevelKey& asked_key() const;
    /// The tiles that would answer it, were the button let go now.
    Area pointed() const;
    /// Why the last answer would not do, once.
    std::optional<Snag> take_snag() { return std::exchange(snag_, {}); }

    Document document;
    Mirror mirror = Mirror::none;
    int brush_size = 1;
    std::optional<Clipping> clipboard;

private:
    struct Drag {
        Tile from;
        bool other = false;
        std::vector<Tile> trail;
        std::optional<Handle> handle;
        std::optional<Area> region;
        std::optional<Mark> mark;
    };

    void grab(Tile tile);
    void press_route(Tile tile);
    bool press_link(Tile tile);
    std::optional<Handle> waypoint_at(Tile tile) const;
    void update_drag();
    void drag_handle(Handle handle, Tile by);
    void draw_drag();
    std::vector<Tile> shape(const Ink& ink) const;
    void try_paste();
    Area paste_area() const;
    bool in_story() const { return errand_ || tool_ == Tool::trigger; }
    void press_story(Tile tile, bool other);
    void drag_story();
    void release_story();
    void click_story(Tile tile);
    bool try_errand();
    void release_errand();
    void erase_opened();

    Tool tool_ = Tool::brush;
    Ink ink_{Ink::Sort::terrain, "steel"};
    int wave_ = 0;
    Tile pointer_;
    std::optional<Drag> drag_;
    bool pasting_ = false;
    /// A thing is known by its tile, since any change may renumber it.
    std::optional<Tile> chosen_;
    std::optional<Area> region_;
    Address opened_;
    std::optional<Errand> errand_;
    std::optional<Snag> snag_;
};

} // namespace ib::editor
