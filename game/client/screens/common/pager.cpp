#include "client/screens/common/pager.hpp"

#include "client/ui/widgets.hpp"

#include <fmt/core.h>

namespace ib::screens {

int pages_for(std::size_t entries, std::size_t to_a_page) {
    return std::max(1, static_cast<int>((entries + to_a_page - 1) / to_a_page));
}

bool pager(ui::Gui& gui, ui::Rect box, int& page, int pages) {
    std::vector<std::string> numbers(pages);
    for (int index = 0; index < pages; ++index) {
        numbers[index] = fmt::format("{} / {}", index + 1, pages);
    }
    return pages > 1 && ui::choice(gui, box, "", page, numbers);
}

} // namespace ib::screens
