#pragma once

#include "client/panels/replay_facts.hpp"
#include "client/shell/campaigns.hpp"
#include "client/shell/screen.hpp"
#include "records/replay/replay_store.hpp"

namespace ib::client {

/// Lists the kept replays, a page at a time.
class ReplayListScreen final : public Screen {
public:
    ReplayListScreen(Context context, const replay::ReplayStore& replay_store, const Campaigns& campaigns)
        : Screen(std::move(context)), replay_store_(replay_store), campaigns_(campaigns),
          shipped_(library()) {}

    void came_to_top() override { list(); }
    void show(ui::Gui& gui) override;

private:
    struct Entry {
        std::filesystem::path file;
        std::string title;
        std::string detail;
        std::vector<LiveryId> liveries;   ///< empty for one seat
        std::optional<ReplayFacts> facts; ///< nothing if it is damaged
    };

    /// Reads the files of the present tab and page.
    void list();
    /// True if it has the focus.
    bool show_entry(ui::Gui& gui, ui::Rect box, const Entry& entry) const;

    const replay::ReplayStore& replay_store_;
    const Campaigns& campaigns_;
    board::Shipped shipped_;
    int tab_ = 0;
    int page_ = 0;
    int pages_ = 1;
    std::vector<Entry> entries_;
};

} // namespace ib::client
