set(system_parts posix web)
# No threads, since they need headers that a plain host does not send.
set(CMAKE_HAVE_LIBC_PTHREAD ON)
set(pinned_flags -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128)
include(game/system/libraries/pinned.cmake)

# Small, but for the rooms that packaging.cmake names.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(light_optimisation -Oz)
add_compile_options(${pinned_flags} "SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/standard_library.hpp")
