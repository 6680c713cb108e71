#pragma once

#include <emscripten/val.h>

#include <span>

namespace ib {

/// The `Page` of page/page.js. Undefined in a worker, which runs only commands that need no window.
inline emscripten::val page_object() {
    return emscripten::val::module_property("page");
}

/// A typed array over the game's own memory, which is good only during the call that it is passed to.
template <class Range>
emscripten::val lent(const Range& range) {
    return emscripten::val(emscripten::typed_memory_view(range.size(), range.data()));
}

} // namespace ib
