set(system_parts desktop windows font_files)
# For Windows, GCC counts on the registers that its own copy of an inline function leaves alone, though the linker may
# choose another file's copy, which does not.
set(pinned_flags $<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)
include(game/system/libraries/pinned.cmake)
enable_language(RC)

# std::codecvt<wchar_t, char>::do_in, which core/utf8_paths.cpp replaces.
set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
add_compile_definitions(IRONBEARING_WIDENING="${widening}" WIN32_LEAN_AND_MEAN)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj> ${pinned_flags})
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG") # quicker to build than -O3
# Static, so that it needs no DLL but Windows' own. The stack is as deep as on Linux, which limits on nesting assume.
add_link_options(-static LINKER:--wrap=${widening} LINKER:--stack=8388608)
link_libraries(ws2_32)
