#pragma once

#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/join/join_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {

/// The drone is walled in, so the battle never ends.
inline constexpr std::string_view yard = R"(
map = '''
##############
#............#
#............#
#.....P......#
#...........##
#..........#d#
##############
'''
)";

inline constexpr Hands left_keys{Hands::Kind::left_keys};
inline constexpr Hands right_keys{Hands::Kind::right_keys};

constexpr Hands pad_number(platform::PadId pad) {
    return {Hands::Kind::pad, pad};
}

/// Several people at the game.
struct Sofa : testing::Test, test::Sitting {
    /// In the first level, nobody starts in another's line of fire.
    Sofa() {
        folder.write("levels/a.toml", R"(
start = [{ at = [3, 3] }, { at = [3, 5] }, { at = [3, 7] }]
map = '''
###########
#..P......#
#.........#
#.........#
#.......d.#
#.........#
#.........#
#.........#
#.........#
###########
'''
)");
    }

    /// Starting leads to the first level.
    void open_join(bool versus = false) {
        go(to::Join{versus, [this] { app().go(to::CampaignLevel{0}); }});
        frame();
    }
    Party joined() const { return on<JoinScreen>()->bays().party(); }

    void seat(std::initializer_list<Hands> people) {
        Party party;
        for (const Hands hands : people) {
            party.players.push_back({.hands = hands, .livery = first_liveries[party.players.size()]});
            if (hands.kind == Hands::Kind::pad) {
                send({.kind = platform::InputEvent::Kind::pad_found, .pad = hands.pad});
            }
        }
        frame();
        user().set_party(party);
    }

    void push_on(platform::PadId pad, std::string_view control, float amount = 1) {
        send({.kind = platform::InputEvent::Kind::pushed,
              .control = platform::control_named(control).value(),
              .amount = amount,
              .pad = pad});
    }
    /// Each is followed by long enough for any echo.
    void tap_on(platform::PadId pad, std::initializer_list<std::string_view> controls) {
        for (const std::string_view control : controls) {
            push_on(pad, control);
            frame();
            push_on(pad, control, 0);
            frames(5);
        }
    }
    void frames(int count) {
        for (; count > 0; --count) {
            frame();
        }
    }
};

} // namespace ib::client
