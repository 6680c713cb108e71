#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Telling : testing::Test, test::Sitting {
    void tell(const std::string& text) {
        app().context().tell(text);
        frame();
    }

    /// The other text and the widgets that lie under the last text that was drawn.
    std::string covered() const {
        const std::vector<ui::DrawnText>& texts = runner().transcript();
        const auto is_under = [&](ui::Rect box) {
            return !overlap(box_round(box), box_round(texts.back().box)).empty();
        };
        std::string found;
        for (const ui::DrawnText& text : std::span(texts).first(texts.size() - 1)) {
            found += is_under(text.box) ? text.text + "; " : "";
        }
        for (const ui::Rect widget : app().screens.top()->gui_memory().widgets) {
            found += is_under(widget) && widget.height < 300 ? "a widget; " : "";
        }
        return found;
    }
};

TEST_F(Telling, TheNewestShowsAtOnceAndNonePassesUnseen) {
    tell("First news");
    tell("Second news");
    EXPECT_TRUE(shows("First news") && shows("Second news"));
    wait(2);
    EXPECT_FALSE(shows("First news"));
    tell("Third news");
    EXPECT_TRUE(shows("Third news") && !shows("Second news"));
    wait(7.2F);
    EXPECT_FALSE(shows("Third news"));
}

TEST_F(Telling, ManyAtOnceTakeTurns) {
    for (const char* text : {"News a", "News b", "News c", "News d"}) {
        app().context().tell(text);
    }
    wait(6);
    EXPECT_TRUE(shows("News b") && shows("News d") && !shows("News a"));
    wait(6);
    EXPECT_TRUE(shows("News a") && !shows("News d"));
}

TEST_F(Telling, ItEndsWithItsScreenUnlessItWasToldOnTheWay) {
    tell("Of the title");
    wait(2);
    go(to::Options{});
    frame();
    EXPECT_FALSE(shows("Of the title"));

    app().context().tell("Of the battle");
    play(test::one_drone);
    wait(2);
    tap({"Escape"});
    EXPECT_TRUE(shows("Of the battle")) << "which shows through its pause menu";
}

TEST_F(Telling, ItCoversNoTextAndNoWidget) {
    const std::string news = "Saved as /home/somebody/.local/share/ironbearing/clips/first-light_134-269.gif";
    const std::array<Destination, 4> places{to::Options{}, to::Board{}, to::Editor{}, to::CampaignLevel{0}};
    for (const Destination& place : places) {
        const Screen& screen = go(place);
        wait(0.5F);
        tell(news);
        EXPECT_EQ(runner().transcript().back().text, news);
        EXPECT_EQ(covered(), "") << place.index();
        screen.close();
    }
}

} // namespace
} // namespace ib::client
