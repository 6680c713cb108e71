#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens {

/// Lists the kept replays, a page at a time.
class ShelfScreen final : public Screen {
public:
    using Screen::Screen;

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

    int tab_ = 0;
    int page_ = 0;
    int pages_ = 1;
    std::vector<Entry> entries_;
};

} // namespace ib::screens
