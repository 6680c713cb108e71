#pragma once

#include <memory>

namespace ib::platform {

template <auto Free>
struct FreeWith {
    // NOLINTNEXTLINE(cppcoreguidelines-no-malloc): SDL shows the linter its SDL_free as free
    void operator()(auto* thing) const { Free(thing); }
};

/// Owns a thing that a C library made, and gives it back with that library's function.
template <class Thing, auto Free>
using Owned = std::unique_ptr<Thing, FreeWith<Free>>;

} // namespace ib::platform
