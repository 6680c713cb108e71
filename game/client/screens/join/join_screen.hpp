#pragma once

#include "client/input/newcomers.hpp"
#include "client/screens/join/bays.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// Where players take their seats. Each person has a cursor of their own, and the mouse can work everything.
class JoinScreen final : public Screen {
public:
    JoinScreen(Context context, to::Join join);
    ~JoinScreen() override;

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override;
    bool seats_players() const override { return true; }

    const Bays& bays() const { return bays_; }

private:
    using Cursor = Bays::Cursor;
    using Row = Bays::Row;
    /// The footer's, by column.
    enum class Button : std::uint8_t { back, friendly_fire, keys, start };

    Bays bays_for(Party party) const;
    Grip grip_for(Hands hands) const;
    bool is_unplugged(std::size_t bay) const;
    /// The key of the phrase that says why they cannot start. Empty if they can.
    std::string_view hitch() const;

    void hear_person(std::size_t bay, const platform::Input& own, Seconds elapsed);
    void hear_keyboard(const platform::Input& input);
    void hear_newcomer(platform::Source press);
    void join(Hands hands, std::optional<std::size_t> bay = std::nullopt);
    /// With no `person`, by the mouse.
    void activate(Cursor place, std::optional<std::size_t> person);
    void ask_to_start(bool at_once);
    void start();

    // In join_screen_picture.cpp.
    ui::Colour colour_of(std::size_t bay) const;
    /// Draws a widget's face and the cursors that are on it. True if it is clicked.
    bool show_place(ui::Gui& gui, ui::Rect box, Cursor place) const;
    void show_bay(ui::Gui& gui, ui::Rect box, std::size_t bay);
    void show_empty_bay(ui::Gui& gui, ui::Rect area, std::size_t bay);
    void show_choice(ui::Gui& gui, ui::Rect box, Cursor place);
    std::string choice_text(Cursor place) const;
    void draw_tank(ui::Gui& gui, ui::Rect stage, std::size_t bay) const;
    bool is_hovered(const ui::Gui& gui, ui::Rect box) const;
    /// What is chosen there, in a sentence. Empty unless it needs one, and someone is pointing at it.
    std::string about_choice(const ui::Gui& gui, ui::Rect box, Cursor place) const;
    /// `about` goes in the place of the keys.
    void draw_notes(ui::Pen& pen, ui::Rect area, std::size_t bay, const std::string& about) const;
    void show_footer(ui::Gui& gui, ui::Rect footer);
    std::string help() const;

    to::Join join_;
    bool forms_; ///< a new party, which ends with this screen
    Bays bays_;
    std::array<ui::MenuReader, most_seats> readers_;
    Newcomers newcomers_;
    platform::Input input_;
    /// Once one asks to start while another is still choosing.
    std::optional<Seconds> starts_in_;
    bool started_ = false;
    /// When each bay's tank last changed, by the screen's age.
    std::array<Seconds, most_seats> arrived_{};
};

} // namespace ib::client
