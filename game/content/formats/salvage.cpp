#include "content/formats/salvage.hpp"

#include "base/core/text.hpp"
#include "content/formats/toml_advice.hpp"

#include <algorithm>
#include <utility>

namespace ib {

Salvage::Salvage(Proofread proofread, Source& source) : file_(std::move(proofread)), source_(source) {
    for (Statement& statement : file_.statements) {
        if (statement.faulted) {
            clear(statement);
        }
    }
}

bool Salvage::pass(Place place, std::string_view parser_says) {
    const auto found = std::partition_point(
        file_.statements.begin(), file_.statements.end(),
        [&](const Statement& statement) { return place_at(statement.end).line < place.line; });
    if (found == file_.statements.end() || !found->faulted) {
        source_.error(place, with_advice(parser_says));
    }
    if (found == file_.statements.end() || !file_.followed ||
        parser_says.find("table header") != std::string_view::npos) {
        return false;
    }
    found->faulted = true;
    return clear(*found);
}

/// First its value, and if that was not enough, all of it.
bool Salvage::clear(Statement& statement) {
    // Without its heading, a table's keys would fall to the one above.
    if (statement.start == statement.end || file_.text[statement.start] == '[') {
        return false;
    }
    const std::size_t value = std::exchange(statement.value, 0);
    if (value != 0 && value < statement.end) {
        blank(value, statement.end);
        file_.text[value] = '0';
        source_.mute(place_at(value));
    } else {
        blank(statement.start, statement.end);
        statement.start = statement.end;
    }
    return true;
}

void Salvage::blank(std::size_t from, std::size_t to) {
    std::replace_if(
        file_.text.begin() + static_cast<std::ptrdiff_t>(from),
        file_.text.begin() + static_cast<std::ptrdiff_t>(to), [](char byte) { return byte != '\n'; }, ' ');
}

Place Salvage::place_at(std::size_t offset) const {
    const std::string_view before = std::string_view(file_.text).substr(0, offset);
    return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
            1 + count_characters(before.substr(before.rfind('\n') + 1))};
}

} // namespace ib
