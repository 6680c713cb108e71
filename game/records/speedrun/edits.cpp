#include "records/speedrun/edits.hpp"

#include "records/speedrun/history.hpp"

#include <algorithm>

namespace ib::speedrun {

Edit edit_between(std::string what, Splits before, Splits after) {
    History brought = missing_from(before.history, after.history);
    before.history = missing_from(after.history, before.history);
    after.history = std::move(brought);
    return {std::move(what), std::move(before), std::move(after)};
}

void undo(SplitBook& book, const Edit& edit) {
    const auto now =
        std::ranges::find_if(book.all, [&](const Splits& one) { return comparable(one, edit.after); });
    if (now == book.all.end() || !comparable(edit.before, edit.after)) {
        return;
    }
    const bool same_run =
        std::ranges::equal(now->segments, edit.after.segments, {}, &Segment::split, &Segment::split);
    for (std::size_t index = 0; index < now->segments.size(); ++index) {
        Segment& segment = now->segments[index];
        if (same_run) {
            segment.split = edit.before.segments[index].split;
            segment.real_split = edit.before.segments[index].real_split;
        }
        if (segment.best == edit.after.segments[index].best) {
            segment.best = edit.before.segments[index].best;
        }
        if (segment.real_best == edit.after.segments[index].real_best) {
            segment.real_best = edit.before.segments[index].real_best;
        }
    }
    now->tries += edit.before.tries - edit.after.tries;
    now->history = missing_from(edit.after.history, now->history);
    merge(*now, edit.before);
    trim_histories(book);
}

void describe(Fields& fields, Edit& edit) {
    fields.keep_unknown(edit.unknown);
    fields.text("what", edit.what);
    fields.table("before", edit.before);
    fields.table("after", edit.after);
}

void describe(Fields& fields, EditHistory& history) {
    fields.list("edit", history.edits);
}

} // namespace ib::speedrun
