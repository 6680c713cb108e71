#pragma once

#include "client/screens/battle/battle_screen.hpp"
#include "client/screens/shell/director.hpp"
#include "support/folders.hpp"

namespace ib::test {

/// A drone straight ahead of the player's gun: one shot wins.
inline constexpr std::string_view one_drone = R"(
map = '''
##########
#........#
#.P...d..#
#........#
##########
'''
)";

/// Writes a campaign of two worlds, with two levels like `one_drone` in each. Returns the list's path.
std::filesystem::path write_small_campaign(const ScratchFolder& folder);

/// The real game with no sound, keeping its saves in `folder`, and showing its title screen.
std::unique_ptr<screens::Game> start_game(const ScratchFolder& folder, const std::filesystem::path& campaign);

/// Opens a level that is given as text.
screens::BattleScreen& open_level(screens::Game& game, std::string_view level);

/// A player at the game, with no window. Controls go by their names in the settings.
class Sitting {
public:
    /// With no `campaign`, the small one.
    explicit Sitting(Vec2 size = {640, 360}, std::filesystem::path campaign = {});

    /// Closes the game and starts it again.
    void relaunch();
    screens::BattleScreen& play(std::string_view level);

    void frame(Seconds elapsed = tick_seconds);
    void wait(Seconds time);
    /// As the window does ten times a second. A saved file is noticed at the second look.
    void look_at_files() { director_->look_at_files(); }
    void send(const platform::InputEvent& event) { director_->take(event); }
    void push(std::string_view control, float amount = 1);
    void release(std::string_view control) { push(control, 0); }
    /// Presses and releases each in turn, with a frame for each.
    void tap(std::initializer_list<std::string_view> controls);
    void point(Vec2 pixel) { send({.kind = platform::InputEvent::Kind::pointed, .at = pixel}); }
    /// Clicks on those words. Throws if they are not on the screen.
    void click(std::string_view text);

    /// Whether any line or paragraph on the screen holds those words.
    bool shows(std::string_view text) const;
    /// Null unless the top screen is of that kind.
    template <class Kind>
    Kind* on() const {
        return dynamic_cast<Kind*>(game_->screens.top());
    }
    /// Draws a frame for real.
    platform::Image picture();

    screens::Game& game() const { return *game_; }
    const screens::Director& director() const { return *director_; }

    ScratchFolder folder;
    Vec2 size;

private:
    std::filesystem::path campaign_;
    std::unique_ptr<screens::Game> game_;
    std::unique_ptr<screens::Director> director_;
};

} // namespace ib::test
