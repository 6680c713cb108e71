#pragma once

#include "client/battle/battle_mode.hpp"
#include "client/battle/law_tabs.hpp"
#include "client/battle/live_level.hpp"
#include "client/screens/puzzles/flights.hpp"
#include "records/replay/input_script.hpp"

namespace ib::client {

/// One trick shot, tried again and again: of the game's sets, of a maker's, or from the editor.
class PuzzleScreen final : public BattleMode {
public:
    /// With `files`, it also begins again whenever they are saved.
    PuzzleScreen(const Context& context, results::Scorekeeper& scorekeeper, const career::Career& career,
                 LoadedLevel puzzle, std::optional<LiveLevel> files = std::nullopt);
    PuzzleScreen(const Context& context, results::Scorekeeper& scorekeeper, const career::Career& career,
                 to::TestPlay play);

    void restart() override;
    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool look_at_files() override;

    /// The last try's, or the answer's.
    const Flights& guide() const { return guide_; }

private:
    enum class Help : std::uint8_t { none, hint, answer };

    void ticked(const Command& command) override;
    void settled() override;
    void concluded() override;
    void show_on_field(ui::Pen& pen) const override;

    const Puzzle& puzzle() const { return level_.level->puzzle.value(); }
    void take_up();
    void read_answer();
    /// Gives a new try the lock and the law of the last.
    void carry_over(Command& command) const;

    Help help_on_offer() const;
    std::string_view help_key() const;
    void take_help();
    std::optional<Offer> way_on();
    void keep_as_answer(const std::vector<Command>& commands);

    void draw_bottom_strip(ui::Pen& pen, ui::Rect strip, const TankPlaces& under);
    std::vector<ui::Span> keys_line() const;

    const career::Career& career_;
    LoadedLevel level_;
    std::optional<LiveLevel> files_;
    std::optional<to::TestPlay> test_;
    std::optional<std::size_t> index_; ///< in the list that is being played
    std::optional<replay::InputScript> answer_;

    Flights flights_;
    Flights guide_;
    std::optional<LawTabs> laws_;
    Id first_lock_ = Id::none; ///< as this try, or else the last, first fired
    int misses_ = 0;
    bool hint_shown_ = false;
    bool counted_ = false;
    bool had_star_ = false;

    // As last drawn, in pixels.
    ui::Rect help_button_;
    ui::Rect retry_button_;
};

} // namespace ib::client
