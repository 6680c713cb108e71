#pragma once

#include "client/screens/editor/open_work.hpp"
#include "client/screens/editor/viewpoint.hpp"
#include "tools/editor/level_editor.hpp"

namespace ib::client::editing {

using editor::Address;
using editor::Area;
using editor::Draft;
using editor::Ink;
using editor::Tool;

enum class Tab : std::uint8_t { level, goal, waves, triggers, hints, chosen };
constexpr auto names_of(Tab /*tag*/) {
    return name_list("level", "goal", "waves", "triggers", "hints", "chosen");
}

/// The pages of the palette.
enum class Shelf : std::uint8_t { terrain, tanks, things };
constexpr auto names_of(Shelf /*tag*/) {
    return name_list("terrain", "tanks", "things");
}

inline constexpr Colour cause_colour = colours::accent;
inline constexpr Colour effect_colour = colours::gold;
inline constexpr Colour chain_colour = platform::rgb(0xe9a6ff);

/// The value `step` places on, going round from the last to the first.
template <class Enum>
Enum cycled(Enum value, int step) {
    const auto count = static_cast<int>(names_of(Enum{}).size());
    return static_cast<Enum>((static_cast<int>(value) + step + count) % count);
}

struct Tip {
    Rect beside;
    std::vector<Span> title;
    std::string more;
};

/// The first row of a panel that is in sight.
struct Scroll {
    int first = 0;
    bool more = false;    ///< some were left out below, last time
    bool seeking = false; ///< it moves down until the open rows are in sight
};

/// A question that takes the place of the settings, until it is answered or the level changes.
struct Menu {
    struct Option {
        std::string label;
        std::string help;
        std::function<void()> choose;
    };

    std::string title;
    std::vector<Option> options;
    int columns = 1;
    Scroll scroll;
};

/// All that the parts of the editor share.
class EditorState final : public OpenWork {
public:
    EditorState(const Screen& owner, editor::Document document, const std::filesystem::path& path)
        : OpenWork(owner, path, document.bytes(), editor::Work::level), editor(std::move(document)) {}

    /// Takes another level to edit. The clipboard stays.
    void take(editor::Document document, editor::LevelFile its_file);

    platform::Device device() const { return screen.user().device; }
    std::string title() const override { return level().name; }
    const Draft& draft() const { return editor.document.draft(); }
    const Level& level() const { return *editor.document.level(); }
    const editor::StoryMap& story() const { return editor.document.story(); }
    /// The selected thing, or null.
    const editor::Thing* chosen() const;
    /// With its stats. Null unless it is an enemy.
    const EnemyPlacement* tank_for(const editor::Thing& thing) const;
    std::string name_of(const Ink& ink) const;

    void turn_to(Tab wanted);
    /// Opens it, and brings it into view.
    void go_to_trigger(int trigger);
    void offer(Menu question);

    void change(editor::Document::Change change);
    /// The panels turn to whatever has just been taken up. True if any did.
    bool follow_the_editor();
    /// Does all that was put off, and keeps a copy of the work. True if there is something new to show.
    bool catch_up();

    editor::LevelEditor editor;

    bool over_campaign = false; ///< leaving goes back to the campaign editor
    Viewpoint viewpoint;
    /// Under the pointer, or wherever keys or a pad have moved it.
    Tile cursor = editor.document.draft().start;
    bool grid = true;
    bool all_ranges = false;
    Tab tab = Tab::level;
    Shelf shelf = Shelf::terrain;
    std::optional<Menu> menu;
    Scroll trigger_scroll;     ///< of the open trigger, so that the list keeps its place
    int glanced = -1;          ///< the trigger whose row has the focus
    bool just_chained = false; ///< the open trigger is new, and has yet to be given the focus
    editor::Growth growth = editor::Growth::right_and_bottom;
    std::size_t landmark = 0; ///< the one whose rows are shown
    std::size_t first_problem = 0;
    std::optional<Tip> tip;

private:
    std::string_view bytes() const override { return editor.document.bytes(); }
    bool replace(const std::string& new_bytes, Diagnostics& diagnostics) override;
    void interrupt() override { editor.interrupt(); }
    bool mind_loose_ends();

    std::optional<Area> last_chosen_;
    Address last_opened_;
    Ink last_ink_ = editor.ink();
    std::shared_ptr<const Level> last_level_ = editor.document.level();
    std::size_t loose_ends_ = story().loose_marks().size();
};

} // namespace ib::client::editing
