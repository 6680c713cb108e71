#include "client/screens/title/title_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"

namespace ib::client {

using namespace ui;

namespace {

struct TitleItem {
    std::string_view key;
    void (*choose)(const Screen&);
};

template <class Place>
void go_to(const Screen& title) {
    title.go(Place{});
}

/// The menu under the two wide buttons, two to a row. A new mode needs only a line here.
constexpr std::array title_items{
    TitleItem{"map.title", go_to<to::Map>},
    TitleItem{"range.title", go_to<to::Range>},
    TitleItem{"survival.title", go_to<to::SurvivalLobby>},
    TitleItem{"speedrun.title", go_to<to::SpeedrunChoice>},
    TitleItem{"custom.title", go_to<to::Custom>},
    TitleItem{"replay.title", go_to<to::ReplayList>},
    TitleItem{"guide.title", go_to<to::FieldGuide>},
    TitleItem{"editor.title", go_to<to::Editor>},
    TitleItem{"options.title", go_to<to::Options>},
    TitleItem{"title.quit", [](const Screen& title) { title.quit(); }},
};

/// In place of the last, since a page cannot be quit.
constexpr TitleItem full_screen_item{"options.fullscreen", [](const Screen& title) {
                                         title.user().settings.fullscreen = !title.user().settings.fullscreen;
                                         title.user().settings_changed();
                                     }};

constexpr Seconds attention_span = 45;
constexpr float title_menu_width = 400;
constexpr float tallest_logo = 172;
constexpr float campaign_button_height = 56;

/// Darkens the battle behind the menu, and fades out to the right of it.
void draw_scrim(Pen& pen, float edge) {
    const float height = pen.screen().height;
    const auto band = [&](float left, float right, float left_opacity, float right_opacity) {
        const Colour from = faded(colours::night, left_opacity);
        const Colour to = faded(colours::night, right_opacity);
        pen.painter().quad({{{left, 0}, {right, 0}, {right, height}, {left, height}}}, {from, to, to, from});
    };
    band(0, edge, 0.9F, 0.9F);
    band(edge, edge + 70, 0.9F, 0.6F);
    band(edge + 70, edge + 170, 0.6F, 0.18F);
    band(edge + 170, edge + 280, 0.18F, 0);
}

} // namespace

void TitleScreen::came_to_top() {
    sound().choose_music("title");
    watched_for_ = attention_span;
}

void TitleScreen::update(const platform::Input& input, Seconds elapsed) {
    const bool touched = input.pointer_moved() || !input.presses().empty();
    watched_for_ = input.interrupted() ? 0 : (touched ? attention_span : watched_for_ - elapsed);
    // It never stops in the dark between two battles.
    watched_for_ =
        !input.interrupted() && demonstration_.cutting() ? std::max(watched_for_, elapsed) : watched_for_;
    demonstration_.run(elapsed);
}

void TitleScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    constexpr float rows = (title_items.size() + 1) / 2 + 1; // NOLINT(bugprone-integer-division)
    constexpr float menu_height = space::medium + campaign_button_height + rows * (space::row + space::small);
    const float logo_height = std::min(tallest_logo, pen.screen().height - menu_height - 2 * space::large);
    const float height = logo_height + menu_height;
    Rect column{std::max(pen.page().x - 70, 40.0F), (pen.screen().height - height) / 2, title_menu_width,
                height};

    demonstration_.draw(pen, column.right());
    draw_scrim(pen, column.right());
    const float arrived = gui.entrance(0, 0.4F);
    pen.resume({-24 * (1 - arrived), 0});
    pen.painter().set_opacity(arrived);

    pen.painter().icon("ui/logo", padded(cut_top(column, logo_height, space::medium), -14));
    show_campaign_button(gui, cut_top(column, campaign_button_height, space::small));
    if (button(gui, cut_top(column, space::row, space::small), words("difficulty.title"),
               {.align = Align::left, .detail = category_text(chosen_category(), words)})) {
        go(to::DifficultyChoice{});
    }
    Rect row;
    for (int index = 0; const TitleItem& listed : title_items) {
        const TitleItem& item =
            user().browser != nullptr && &listed == &title_items.back() ? full_screen_item : listed;
        const int side = index++ % 2;
        row = side == 0 ? cut_top(column, space::row, space::small) : row;
        if (button(gui, column_of(row, side, 2, space::small), words(item.key), {.align = Align::left})) {
            item.choose(*this);
        }
    }
}

void TitleScreen::show_campaign_button(Gui& gui, Rect box) {
    Context in_hand = context();
    in_hand.data = campaign_in_hand(campaigns_, career_.progress());
    const Campaign& campaign = in_hand.data->campaign;
    const Words& words = data().words;
    const std::optional<std::size_t> next = career::next_level(career_.progress(), campaign);
    const std::size_t index = next.value_or(0);
    const LoadedLevel* level = in_hand.campaign_level(index);
    const std::string name = level != nullptr ? words.level_text(level->level->name) : "";
    const std::string_view key = !next ? "title.again" : (index == 0 ? "title.play" : "title.continue");
    if (button(gui, box, in_hand.data == campaigns_.front() ? words(key) : words.level_text(campaign.name),
               {.primary = true,
                .align = Align::left,
                .detail = level_number(campaign, index) + "  " + name,
                .sound = "start"})) {
        go(to::Continue{});
    }
}

} // namespace ib::client
