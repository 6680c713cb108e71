#pragma once

#include "records/speedrun/splits.hpp"

namespace ib::speedrun {

/// A change to one course's splits that no run made: an import or a deletion.
struct Edit {
    std::string what; ///< "the import of fen.lss"
    // Their histories hold only the attempts that it took away, and that it brought.
    Splits before;
    Splits after;
    UnknownKeys unknown;
};

Edit edit_between(std::string what, Splits before, Splits after);

/// The edits that can be undone, oldest first, for a `career::Store`.
struct EditHistory {
    static constexpr TomlFormat format = formats::splits;
    static constexpr std::string_view file_name = "splits-undo.toml";

    std::vector<Edit> edits;
};

/// Takes away the times that the edit brought, and brings back those that it took. A time that has been
/// run since stays, if it is better than the one from before.
void undo(SplitBook& book, const Edit& edit);

void describe(Fields& fields, Edit& edit);
void describe(Fields& fields, EditHistory& history);

} // namespace ib::speedrun
