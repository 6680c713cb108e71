#include "client/panels/honours.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/portraits.hpp"
#include "client/panels/seat_badges.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float honours_heading = 18;
constexpr float honours_figures_width = 432;
constexpr Seconds first_accolade = 0.7F;
constexpr Seconds between_accolades = 0.25F;

constexpr std::array honours_columns{
    std::pair{"honours.kills", &Contribution::kills},     std::pair{"honours.bends", &Contribution::bends},
    std::pair{"honours.damage", &Contribution::damage},   std::pair{"honours.spots", &Contribution::spots},
    std::pair{"honours.revives", &Contribution::revives}, std::pair{"honours.downs", &Contribution::downs}};

} // namespace

void draw_seat_row(Pen& pen, Rect row, const Screen& screen, const Player& player) {
    const Colour colour = livery_colour(screen, player.livery);
    pen.painter().rounded_rect(row, 8, mix(colours::night, colour, 0.13F));
    pen.painter().rounded_rect(cut_left(row, 5), 2.5F, colour);
}

void draw_name_plate(Pen& pen, Rect box, const Screen& screen, const Player& player, Seat seat) {
    const Words& words = screen.data().words;
    draw_livery_badge(pen.painter(), Rect::around(cut_left(box, 26, 12).centre(), {26, 26}), screen,
                      player.livery);
    box = Rect::around(box.centre(), {box.width, 38});
    pen.text(cut_top(box, 21), livery_text(screen, player.livery), type::label.elided());
    pen.text(box,
             player.hands
                 ? words("party.player", {{"number", static_cast<int>(seat) + 1}})
                 : words("join.bot", {{"skill", words.phrase_or("join." + player.skill, player.skill)}}),
             type::note.sized(13).elided());
}

Honours::Honours(const Screen& screen, const Frame& last) : screen_(screen) {
    const std::vector<Player>& players = screen.user().party().players;
    if (players.size() != last.cockpits.size()) {
        return;
    }
    for (Seat seat = 0; const results::Accolade accolade : results::accolades_of(last.cockpits)) {
        rows_.push_back(
            {players[seat], last.cockpits[seat].contribution, accolade, last.player(seat).sprite});
        ++seat;
    }
}

float Honours::height() const {
    return honours_heading + static_cast<float>(rows_.size()) * (row_height() + space::tight);
}

void Honours::show(Gui& gui, Rect area) const {
    Pen& pen = gui.pen();
    const Words& words = screen_.data().words;
    Rect heading = cut_top(area, honours_heading, space::tight);
    heading = cut_right(heading, honours_figures_width);
    for (int column = 0; const auto& [key, figure] : honours_columns) {
        pen.text(column_of(heading, column++, honours_columns.size()), words(key),
                 type::caption.sized(11).centred());
    }
    for (Seat seat = 0; seat < rows_.size(); ++seat) {
        const Row& row = rows_[seat];
        Rect box = cut_top(area, row_height(), space::tight);
        draw_seat_row(pen, box, screen_, row.player);
        cut_left(box, 10);
        draw_posed_tank(pen.painter(), cut_left(box, 54, space::tight),
                        livery_tank(screen_, row.player.livery, row.sprite), {0, portrait_pose});
        draw_name_plate(pen, cut_left(box, 144, space::tight), screen_, row.player, seat);
        draw_figures(pen, cut_right(box, honours_figures_width), row);

        const float arrived =
            gui.entrance(first_accolade + between_accolades * static_cast<float>(seat), 0.3F);
        const std::string key = fmt::format("accolade.{}", name_of(row.accolade));
        box = Rect::around(box.centre() + Vec2{24 * (1 - arrived), 0}, {box.width, 38});
        pen.text(cut_top(box, 21), words(key), type::label.in(faded(colours::gold, arrived)));
        pen.text(box, words(key + "_about"), type::note.sized(13).in(faded(colours::muted, arrived)));
    }
}

/// The party's best in each stands out.
void Honours::draw_figures(Pen& pen, Rect area, const Row& row) const {
    for (int column = 0; const auto& [key, figure] : honours_columns) {
        const int count = row.done.*figure;
        const bool leads = count > 0 && figure != &Contribution::downs &&
                           std::ranges::all_of(rows_, [count, which = figure](const Row& other) {
                               return other.done.*which <= count;
                           });
        const Colour plain = count > 0 ? colours::text : colours::faint;
        pen.text(column_of(area, column++, honours_columns.size()), std::to_string(count),
                 type::figure.sized(20).in(leads ? colours::gold : plain).centred().elided());
    }
}

} // namespace ib::client
