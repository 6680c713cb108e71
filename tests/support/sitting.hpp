#pragma once

#include "client/app/screen_runner.hpp"
#include "client/battle/battle_mode.hpp"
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
std::unique_ptr<client::App> start_game(const ScratchFolder& folder, const std::filesystem::path& campaign,
                                        Browser* browser = nullptr);

/// Opens a level that is given as text. It does not wait for a first move.
client::BattleMode& open_level(client::App& app, std::string_view level);

/// A player at the game, with no window. Controls go by their names in the settings.
class Sitting {
public:
    /// With no `campaign`, the small one.
    explicit Sitting(Vec2 size = {640, 360}, std::filesystem::path campaign = {});

    /// Closes the game and starts it again.
    void relaunch(Browser* browser = nullptr);
    client::BattleMode& play(std::string_view level);

    void frame(Seconds elapsed = tick_seconds);
    void wait(Seconds time);
    /// As the window does ten times a second. A saved file is noticed at the second look.
    void look_at_files() { runner_->look_at_files(); }
    void send(const platform::InputEvent& event) { runner_->take(event); }
    void push(std::string_view control, float amount = 1);
    void release(std::string_view control) { push(control, 0); }
    /// Presses and releases each in turn, with a frame for each.
    void tap(std::initializer_list<std::string_view> controls);
    void point(Vec2 pixel) { send({.kind = platform::InputEvent::Kind::pointed, .at = pixel}); }
    /// Clicks on those words. Throws if they are not on the screen.
    void click(std::string_view text);

    /// Clicks on each in turn.
    void click_through(std::initializer_list<std::string_view> texts);
    /// Counts all that has opened as announced.
    void hear_the_news() const;

    /// Whether any line or paragraph on the screen holds those words.
    bool shows(std::string_view text) const;
    /// Null unless the top screen is of that kind.
    template <class Kind>
    Kind* on() const {
        return dynamic_cast<Kind*>(app_->screens.top());
    }
    /// Draws a frame for real.
    platform::Image picture();

    /// Goes there, as if the top screen had asked, and returns the screen that opens.
    template <class Kind = client::Screen>
    Kind& go(client::Destination destination) const {
        app_->go(std::move(destination));
        return dynamic_cast<Kind&>(*app_->screens.top());
    }

    client::App& app() const { return *app_; }
    client::User& user() const { return app_->user; }
    /// The top screen's.
    const client::GameData& data() const { return *app_->context().data; }
    const client::ScreenRunner& runner() const { return *runner_; }

    ScratchFolder folder;
    Vec2 size;

private:
    std::filesystem::path campaign_;
    std::unique_ptr<client::App> app_;
    std::unique_ptr<client::ScreenRunner> runner_;
};

} // namespace ib::test
