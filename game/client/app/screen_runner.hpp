#pragma once

#include "client/app/app.hpp"
#include "client/app/message_panel.hpp"
#include "client/input/hot_controls.hpp"
#include "client/input/newcomers.hpp"

namespace ib::client {

/// Runs the screens, a frame at a time. It knows nothing of windows, so tests can drive it on a canvas.
class ScreenRunner {
public:
    explicit ScreenRunner(App& app);

    void take(const platform::InputEvent& event) { events_.push_back(event); }
    /// Lets `elapsed` pass, and draws.
    void frame(platform::Target& target, Seconds elapsed);

    /// Call between frames. See `Screen::look_at_files`.
    void look_at_files();

    /// False if the next frame would look just like the last.
    bool busy() const { return moving_ || !events_.empty(); }
    bool finished() const { return app_.screens.top() == nullptr; }
    /// Where text is being typed, in pixels. Nothing unless a field has the keyboard.
    std::optional<ui::Rect> typing_at() const { return typing_at_; }
    /// All the text of the last frame.
    const std::vector<ui::DrawnText>& transcript() const { return transcript_; }
    platform::Fonts& fonts() { return fonts_; }

private:
    void read_events(Seconds elapsed);
    void give_seat_to(platform::PadId pad);
    platform::Input input_to_hear(Seconds elapsed);
    ui::MenuInput menu_input(platform::Input heard, Seconds elapsed);
    void heed(const platform::InputEvent& event);
    bool asks_for_full_screen(const platform::InputEvent& event) const;
    void follow_data();
    void show_screens(ui::Pen& pen, const ui::MenuInput& menu, Seconds elapsed);
    void show_unplugged(ui::Pen& pen);
    void show_messages(ui::Pen& pen, Seconds elapsed);

    App& app_;
    platform::Atlas atlas_;
    Stamp sprites_stamp_;
    Stamp sounds_stamp_;
    platform::Fonts fonts_;
    std::deque<platform::InputEvent> events_;
    platform::Input input_;
    HotControls hot_controls_;
    HotHands hot_hands_;
    bool cooling_ = false;
    Newcomers newcomers_;
    ui::MenuReader menu_reader_;
    MessagePanel message_panel_;
    float interface_size_ = 1;
    std::optional<ui::Rect> typing_at_;
    bool moving_ = true;
    std::vector<ui::DrawnText> transcript_;
};

} // namespace ib::client
