#include "content/levels/reading/key_names.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {

void check_key_names(DataTable& table, std::string_view key, std::string_view text) {
    for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
        const std::size_t end = text.find_first_of("{}", open + 1);
        if (end != std::string_view::npos && text[end] == '}') {
            const std::string_view name = text.substr(open + 1, end - open - 1);
            const std::string_view word = trimmed(name);
            if (!word.empty() && word.find(' ') == std::string_view::npos &&
                std::ranges::count(key_names, name) == 0) {
                table.source().warning(table.place_of(key),
                                       fmt::format("no key is called {}, so players will see the braces{}",
                                                   in_quotes(name), suggestion(word, key_names)));
                return;
            }
        }
        open = text.find('{', end);
    }
}

} // namespace ib
