#include "base/core/files.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

// With IRONBEARING_GALLERY naming a folder, each HUD that is looked at leaves a picture there.

namespace ib::client {
namespace {

/// Four seats with all that a dashboard can show: a full one, a threatened one, a wreck, and one being
/// revived.
Frame busy_party(std::size_t seats) {
    Frame frame{.objective = {.total = 12}, .cockpits = std::vector<Cockpit>(seats)};
    for (Seat seat = 0; seat < seats; ++seat) {
        frame.tanks.push_back({.id = static_cast<Id>(seat + 1),
                               .team = Team::friendly,
                               .sprite = "player",
                               .position = {12 + 3 * static_cast<float>(seat), 9},
                               .radius = 0.4F,
                               .health = seat < 2 ? 4 : 0,
                               .max_health = 5});
        frame.cockpits[seat] = {.missile_weapon = "swarm",
                                .missiles = 5,
                                .max_missiles = 7,
                                .missile_refill = 0.5F,
                                .special_rounds = 3,
                                .mines = 2,
                                .flares = 4,
                                .boost = 0.7F,
                                .shield = 5,
                                .streak = 12,
                                .revival = seat == 3 ? 0.6F : 0};
    }
    frame.cockpits[0].lock = frame.cockpits[1].shared_lock = Id{8};
    frame.cockpits[1].threats = {Id{9}};
    frame.tanks.push_back({.id = Id{8},
                           .kind = "colossus",
                           .sprite = "colossus",
                           .position = {26, 9},
                           .radius = 1.4F,
                           .health = 9,
                           .max_health = 20,
                           .phases_left = 1});
    return frame;
}

class SharedHud : public testing::Test {
protected:
    struct Window {
        int width;
        int height;
        float interface_size;
    };

    /// In each language, expects that nothing overflows or overlaps, and calls `expect` with the texts.
    template <class Expect>
    void look_at(const std::string& name, const Frame& frame, Window window, Expect expect) {
        BattlePicture picture(looks, {.name = "Test", .surfaces = TileMap<Surface>(60, 20)},
                              {.bots = {false, false, true}});
        picture.captions.flare_keys[1] = "F";
        picture.captions.match = match;
        picture.restart({{.text = "A hint"}});
        const char* gallery = std::getenv("IRONBEARING_GALLERY");
        fonts.set_ink(gallery != nullptr);
        platform::Canvas canvas(window.width, window.height);
        platform::Painter painter(canvas, atlas);
        for (bool first = true; const ui::Language& language : words.languages()) {
            SCOPED_TRACE(name + " in " + language.code + " at " + std::to_string(window.width));
            words.choose(std::array{language.code});
            fonts.set_language(language.code);
            ui::Pen pen(painter, fonts, window.interface_size);
            if (first) {
                picture.fit(pen);
                picture.advance(frame);
            }
            // The field is most of the cost, and is alike in all.
            if (std::exchange(first, false) || gallery != nullptr) {
                picture.draw_field(pen, 1);
            }
            picture.draw_hud(pen, {words, controls});
            painter.flush();
            if (gallery != nullptr) {
                const std::string file =
                    name + "_" + language.code + "_" + std::to_string(window.width) + ".png";
                EXPECT_TRUE(
                    write_file(std::filesystem::path(gallery) / file, png_of(canvas.image()), diagnostics));
            }
            expect(texts_that_stand_clear(pen));
        }
    }

    static std::vector<std::string> texts_that_stand_clear(const ui::Pen& pen) {
        std::vector<std::string> texts;
        for (const ui::DrawnText& one : pen.transcript()) {
            EXPECT_FALSE(one.overflows) << one.text;
            for (const ui::DrawnText& other : std::span(pen.transcript()).first(texts.size())) {
                EXPECT_TRUE(one.text.empty() || other.text.empty() ||
                            overlap(box_round(one.box.inset(2)), box_round(other.box.inset(2))).empty())
                    << one.text << " lies on " << other.text;
            }
            texts.push_back(one.text);
        }
        return texts;
    }

    /// `expect(shows)` is called for each, where `shows(text)` says whether that was written.
    template <class Expect>
    void in_every_window_and_language(const std::string& name, const Frame& frame, Expect expect) {
        for (const Window window : {Window{640, 360, 1}, {600, 480, 1.25F}, {860, 360, 1}}) {
            look_at(name, frame, window, [&](const std::vector<std::string>& texts) {
                expect([&](const std::string& text) { return std::ranges::count(texts, text) > 0; });
            });
        }
        EXPECT_TRUE(words.missing().empty());
    }

    Diagnostics diagnostics;
    std::filesystem::path data = test::source_folder() / "data";
    view::Looks looks = view::read_looks(data, diagnostics).value();
    platform::Atlas atlas{data / "sprites"};
    platform::Fonts fonts{ui::type_family};
    ui::Words words{data / "text", diagnostics};
    Controls controls;
    std::optional<Captions::MatchScore> match;
};

TEST_F(SharedHud, FourDashboardsLeaveRoomForAllTheRest) {
    Frame frame = busy_party(4);
    frame.radio = {.speaker = "Base", .text = "Stay together", .age = 60, .length = 200};
    frame.standing = {.score = 4200, .upgrades = {{"armour", 2}}, .later_hands = {{{{"armour", 1}}}}};
    in_every_window_and_language("four", frame, [&](auto shows) {
        for (const std::string& text : {words("hud.needs_help"), words("hud.reviving"), words("hud.bot"),
                                        words("survival.score"), words("goal.destroy_all")}) {
            EXPECT_TRUE(shows(text)) << text;
        }
        for (const char* const text : {"Stay together", "A hint", "F", "3", "4", "2"}) {
            EXPECT_TRUE(shows(text)) << text;
        }
    });
}

TEST_F(SharedHud, ARoundShowsItsCountdownAndTheMatchsScore) {
    Frame frame = busy_party(4);
    frame.tanks.pop_back();
    frame.tanks[2].team = frame.tanks[3].team = Team::second;
    frame.round = {.closes_in = 7};
    match = {.wins = {10, 10, 6, 6}, .to_win = 11, .round = 17};
    in_every_window_and_language("pairs", frame, [&](auto shows) {
        EXPECT_TRUE(shows("0:07") && shows("10") && shows("6") && shows(words("hud.out")));
    });
    frame.round->closes_in = 0;
    look_at("closing", frame, {640, 360, 1}, [&](const std::vector<std::string>& texts) {
        EXPECT_EQ(std::ranges::count(texts, words("hud.closing")), 1);
    });
}

TEST_F(SharedHud, EveryLiveryHasAName) {
    for (const view::Livery& livery : looks.liveries) {
        EXPECT_TRUE(words.phrasebook().phrases.contains("livery." + livery.name)) << livery.name;
    }
}

} // namespace
} // namespace ib::client
