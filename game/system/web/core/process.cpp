#include "base/core/system.hpp"

#include <emscripten/heap.h>

// All these paths are in memory. packaging.cmake puts the game's files there, and page/saves.js the user's.

namespace ib {

std::filesystem::path executable_path() {
    return "/game/ironbearing";
}

std::filesystem::path user_data_home() {
    return "/";
}

std::size_t resident_bytes() {
    return emscripten_get_heap_size();
}

} // namespace ib
