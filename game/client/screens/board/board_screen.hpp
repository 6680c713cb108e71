#pragma once

#include "client/panels/board_offer.hpp"
#include "client/panels/page.hpp"
#include "client/screens/board/live_board.hpp"

namespace ib::client {

/// Friends' replays, verified and ranked, each a press away from a race.
class BoardScreen final : public Screen {
public:
    BoardScreen(Context context, const replay::ReplayStore& own_replays);

    /// Makes it the board's folder. A browser has only its own, which is looked through again.
    void take(const std::filesystem::path& place);
    /// For a level or a run that has been won while the board lies beneath. Nothing if it has no folder.
    std::optional<BoardOffer> offer_for(replay::Replay win);

    void came_to_top() override;
    void update(const platform::Input& input, Seconds elapsed) override;
    bool look_at_files() override;
    void show(ui::Gui& gui) override;
    bool moving() const override { return on_top() && board_.checking(); }

    const LiveBoard& board() const { return board_; }

private:
    /// After the tabs and the folder's button.
    static constexpr int first_category_widget = 2;

    struct FocusPlace {
        Vec2 centre;
        bool laid_out_anew = false;
    };

    bool in_browser() const { return user().browser != nullptr; }
    std::filesystem::path folder() const;
    void open_places();
    void choose_place();
    void offer_to_clear();
    /// True if the standings have changed.
    bool work();
    const board::Category* chosen() const;

    void keep_focus_in_place(ui::Gui& gui);
    void show_welcome(ui::Gui& gui, ui::Rect area);
    void show_header(ui::Gui& gui, ui::Rect header);
    void show_ranks(ui::Gui& gui, ui::Rect area);
    void show_categories(ui::Gui& gui, ui::Rect area);
    /// Returns the run whose facts are wanted. Null if there is none.
    const board::Run* show_runs(ui::Gui& gui, ui::Rect area, const board::Category& category);
    /// True if it has the focus.
    bool show_own_best(ui::Gui& gui, ui::Rect row, const board::Category& category);
    void show_refused(ui::Gui& gui, ui::Rect area);
    void show_footer(ui::Gui& gui, ui::Rect footer);

    void race(const std::filesystem::path& file) const;
    void share(const std::vector<std::filesystem::path>& files);
    bool share_file(const std::filesystem::path& file);
    bool share_run(replay::Replay own);

    LiveBoard board_;
    bool has_place_ = false; ///< there is something to survey
    int looks_ = 0;

    int tab_ = 0;
    board::Digest chosen_key_; ///< empty for whichever category is first
    int category_page_ = 0;
    int run_page_ = 0;
    int refused_page_ = 0;
    std::optional<FocusPlace> focus_place_;
    std::string help_; ///< for what has the focus in this frame
};

} // namespace ib::client
