#pragma once

#include "client/shell/screen.hpp"
#include "records/replay/shelf.hpp"

namespace ib::screens {

/// Lists the kept replays, a page at a time.
class ReplayListScreen final : public Screen {
public:
    ReplayListScreen(Context context, const replay::Shelf& shelf)
        : Screen(std::move(context)), shelf_(shelf) {}

    void surfaced() override { list(); }
    void show(ui::Gui& gui) override;

private:
    struct Entry {
        std::filesystem::path file;
        std::string title;
        std::string detail;
    };

    /// Reads the files of the present tab and page.
    void list();

    const replay::Shelf& shelf_;
    int tab_ = 0;
    int page_ = 0;
    int pages_ = 1;
    std::vector<Entry> entries_;
};

} // namespace ib::screens
