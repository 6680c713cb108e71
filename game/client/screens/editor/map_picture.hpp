#pragma once

#include "client/screens/editor/editor_state.hpp"
#include "client/view/battle_view.hpp"

namespace ib::client::editing {

/// What a battle on the level begins with, but with the enemies of that wave.
Frame first_frame(Level level, const Rules& rules, int wave);

/// The level as a battle's own view draws it or, from far off, as a plan.
class MapPicture {
public:
    /// Covers the whole screen.
    void draw(platform::Painter& painter, const EditorState& state);

private:
    /// What a picture was made from.
    struct Subject {
        std::shared_ptr<const Level> level;
        int wave = 0;
        bool far = false;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void stage(const GameData& data, const Rules& rules);
    void draw_plan(platform::Painter& painter, const EditorState& state) const;

    Subject subject_;
    Frame frame_;
    platform::Texture plan_;
    std::optional<view::BattleView> view_;
    std::pair<std::string, Dressing> view_look_; ///< with its world
};

} // namespace ib::client::editing
