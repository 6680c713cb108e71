#pragma once

#include "client/shell/screen.hpp"
#include "records/board/shipped.hpp"

// Who played a replay, when and how: what the list, the board and the viewer all show.

namespace ib::client {

struct ReplayFacts {
    struct Row {
        std::string label;
        std::string value;
        bool stands_out = false; ///< a rival would want to know
    };
    struct Group {
        std::string heading;
        std::vector<Row> rows;
    };

    /// What running it again can prove, and then what only the file says.
    std::array<Group, 2> groups;
    /// The player and the date, and whatever stands out, on one line.
    std::string byline;
};

ReplayFacts facts_of(const board::Summary& run, const board::Shipped& shipped, const ui::Words& words);
/// It reads all the game's levels, so call it once.
ReplayFacts facts_of(const replay::Replay& replay, const Context& context);

/// It suits a box at least this wide.
inline constexpr float facts_width = 268;
float facts_height(const ReplayFacts& facts);
/// On a panel that fills the box.
void draw_facts(ui::Pen& pen, ui::Rect box, const ReplayFacts& facts);

/// The name, fit for one line; or else what drove.
std::string player_text(const board::Summary& run, const ui::Words& words);
/// "Bot", or "2P + 1 bot". Empty for one person.
std::string drivers_text(const board::Summary& run, const ui::Words& words);
/// "Speed 70% · Invulnerable", with the debug overlay if it was `inspected`. Empty for none.
std::string assists_text(const Assists& assists, bool inspected, const ui::Words& words);

} // namespace ib::client
