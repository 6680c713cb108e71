#include "records/speedrun/edits.hpp"

#include <algorithm>

namespace ib::speedrun {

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
        }
        if (segment.best == edit.after.segments[index].best) {
            segment.best = edit.before.segments[index].best;
        }
    }
    now->tries += edit.before.tries - edit.after.tries;
    merge(*now, edit.before);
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
