# Every library and font that a package carries. Each is static and unpatched, and has only what the game uses.
# Naming its files, and not running its own build, saves some hundreds of configure checks.
#
# pin(NAME VERSION
#     SOURCE, PACKAGE     Debian's source, or its built package (for headers and fonts), or both
#     RELEASE             of Debian, if not bookworm
#     LICENCE, FONTS      files to ship
#     AS                  the target's name in game/CMakeLists.txt, if not NAME
#     FILES, EXCEPT       globs to compile, and regular expressions for those to leave out
#     OWN_BUILD           or else a folder whose own CMakeLists.txt makes the target NAME
#     JOINED, APART       compile it as one file, which is quicker, but for the files that fit this regular expression
#     PRECOMPILE          a slow header that most of its files include
#     HEADERS, DEFINES    for it and its users
#     INCLUDES, OPTIONS   for it alone
#     USES                earlier entries, or the system's libraries
#     SETTINGS            variables for its own build and its templates
#     TEMPLATES           pairs: a template, and the header to make of it
#     WRITES              a header or a source file to make, and its lines
# )

# ---- Rules, text and files

pin(box2d 2.4.1 SOURCE box2d LICENCE LICENSE AS box2d::box2d
    FILES src/*/*.cpp JOINED HEADERS include INCLUDES src OPTIONS -O2)

pin(fmt 9.1.0 SOURCE fmtlib LICENCE LICENSE.rst AS fmt::fmt FILES src/format.cc HEADERS include)

pin(pugixml 1.13 SOURCE pugixml LICENCE LICENSE.md AS pugixml::pugixml FILES src/pugixml.cpp HEADERS src)

pin(tomlplusplus 3.3.0 PACKAGE libtomlplusplus-dev LICENCE usr/share/doc/libtomlplusplus-dev/copyright
    AS tomlplusplus::tomlplusplus HEADERS usr/include DEFINES TOML_HEADER_ONLY=0
    WRITES toml.cpp "#define TOML_IMPLEMENTATION" "#include <toml++/toml.h>")

pin(nlohmann-json 3.11.2 PACKAGE nlohmann-json3-dev LICENCE usr/share/doc/nlohmann-json3-dev/copyright
    AS nlohmann_json::nlohmann_json HEADERS usr/include)

pin(CLI11 2.1.2 PACKAGE libcli11-dev LICENCE usr/share/doc/libcli11-dev/copyright AS CLI11::CLI11 HEADERS usr/include)

pin(utf8cpp 3.2.3 PACKAGE libutfcpp-dev LICENCE usr/share/doc/libutfcpp-dev/copyright HEADERS usr/include/utf8cpp)

pin(utf8proc 2.8.0 SOURCE utf8proc LICENCE LICENSE.md FILES utf8proc.c HEADERS . DEFINES UTF8PROC_STATIC)

pin(zlib 1.2.13 SOURCE zlib LICENCE LICENSE AS ZLIB::ZLIB FILES *.c EXCEPT "gz[a-z]+.c" infback.c HEADERS .)

pin(zstd 1.5.4 SOURCE libzstd LICENCE LICENSE
    FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib
    OPTIONS -DZSTD_DISABLE_ASM -DZSTD_NO_INLINE -DDYNAMIC_BMI2=0 -DZSTD_TRACE=0)

set(zip_types "LIBZIP_TYPES_INCLUDE=#include <inttypes.h>" "ZIP_NULLABLE_DEFINES=#define _Nullable\n#define _Nonnull")
foreach(bits 8 16 32 64)
    list(APPEND zip_types ZIP_INT${bits}_T=int${bits}_t ZIP_UINT${bits}_T=uint${bits}_t)
endforeach()
pin(zip 1.7.3 SOURCE libzip LICENCE LICENSE OWN_BUILD lib USES zlib OPTIONS -D_FILE_OFFSET_BITS=64
    JOINED APART "source_file|pkware|win32|err_str"
    TEMPLATES cmake-config.h.in config.h cmake-zipconf.h.in zipconf.h
    SETTINGS ${zip_types} ZIP_STATIC=1 SIZEOF_OFF_T=8 SIZEOF_SIZE_T=${CMAKE_SIZEOF_VOID_P} HAVE_FILENO=1 HAVE_FSEEKO=1
             HAVE_FTELLO=1 HAVE_STDBOOL_H=1 HAVE_STRCASECMP=1 HAVE_STRINGS_H=1 HAVE_UNISTD_H=1)

# ---- Type

pin(freetype 2.12.1 SOURCE freetype LICENCE docs/FTL.TXT AS Freetype::Freetype HEADERS include
    FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c src/base/ftsystem.c
          src/autofit/autofit.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c src/pshinter/pshinter.c
          src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
    USES zlib OPTIONS -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB "-DFT_CONFIG_MODULES_H=\"modules.h\""
    WRITES modules.h "FT_USE_MODULE(FT_Module_Class, autofit_module_class)"
                     "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)"
                     "FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)"
                     "FT_USE_MODULE(FT_Module_Class, psaux_module_class)"
                     "FT_USE_MODULE(FT_Module_Class, psnames_module_class)"
                     "FT_USE_MODULE(FT_Module_Class, pshinter_module_class)"
                     "FT_USE_MODULE(FT_Module_Class, sfnt_module_class)"
                     "FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)")

pin(harfbuzz 6.0.0 SOURCE harfbuzz LICENCE COPYING FILES src/harfbuzz.cc HEADERS src USES freetype
    OPTIONS -DHAVE_FREETYPE -DHB_LEAN -DHB_NO_AAT -fno-exceptions -fno-rtti)

# Under the LGPL: see "Licences" in docs/installing.md.
pin(fribidi 1.0.8 SOURCE fribidi LICENCE COPYING HEADERS lib DEFINES FRIBIDI_LIB_STATIC
    FILES lib/fribidi-bidi.c lib/fribidi-bidi-types.c lib/fribidi-brackets.c lib/fribidi-run.c
    OPTIONS -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE
    TEMPLATES lib/fribidi-config.h.in fribidi-config.h SETTINGS SIZEOF_INT=4)

pin(unibreak 6.1 SOURCE libunibreak RELEASE trixie LICENCE ./LICENCE HEADERS src
    FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c)

pin(Play 1.002 SOURCE fonts-play PACKAGE fonts-play LICENCE OFL.txt
    FONTS usr/share/fonts/opentype/play/Play-Regular.otf usr/share/fonts/opentype/play/Play-Bold.otf)

pin(WenQuanYi-Micro-Hei 0.2.0 SOURCE fonts-wqy-microhei PACKAGE fonts-wqy-microhei
    LICENCE README.txt LICENSE_Apache2.txt FONTS usr/share/fonts/truetype/wqy/wqy-microhei.ttc)

# Debian's own note has its copyright. The licence is Apache's, whose text comes with the font above.
pin(Motoya-L-Cedar 1.01 PACKAGE fonts-motoya-l-cedar LICENCE usr/share/doc/fonts-motoya-l-cedar/copyright
    FONTS usr/share/fonts/truetype/motoya-l-cedar/MTLc3m.ttf)

# ---- Window, pictures and sound

set(sdl 2.26.5 SOURCE libsdl2 LICENCE LICENSE.txt src/video/yuv2rgb/LICENSE src/hidapi/LICENSE-orig.txt AS SDL2::SDL2
        DEFINES SDL_MAIN_HANDLED OPTIONS -O2 -fno-strict-aliasing -DSDL_HAVE_YUV=0 -DSDL_HAVE_RLE=0 -DSDL_HAVE_BLIT_0=0
        -DSDL_HAVE_BLIT_1=0 -DSDL_HAVE_BLIT_N_RGB565=0)
set(sdl_files src/*.c src/atomic/*.c src/audio/*.c src/audio/disk/*.c src/audio/dummy/*.c src/cpuinfo/*.c src/dynapi/*.c
              src/events/*.c src/file/*.c src/haptic/*.c src/joystick/*.c src/libm/*.c src/locale/*.c src/misc/*.c
              src/power/*.c src/render/*.c src/render/software/*.c src/sensor/*.c src/stdlib/*.c src/thread/*.c
              src/timer/*.c src/video/*.c src/video/dummy/*.c src/video/yuv2rgb/*.c)
if(system STREQUAL windows)
    # Told of a newer SDK, it would want a header that Debian's mingw-w64 lacks.
    pin(SDL2 ${sdl} HEADERS include WRITES winsdkver.h "#define _WIN32_MAXVER 0x0603"
        FILES ${sdl_files} src/*/windows/*.c src/audio/directsound/*.c src/audio/wasapi/*.c src/audio/winmm/*.c
              src/hidapi/*.c src/joystick/hidapi/*.c src/joystick/virtual/*.c src/render/direct3d*/*.c src/render/opengl/*.c
              src/thread/generic/SDL_syscond.c
        EXCEPT "main/windows/.*" hidapi/windows/hid.c
        INCLUDES src/video/khronos PRECOMPILE <intrin.h>
        OPTIONS -DHAVE_LIBC -DSDL_VIDEO_RENDER_D3D11=0 -DSDL_VIDEO_RENDER_D3D12=0 -DSDL_VIDEO_RENDER_OGL_ES2=0
                -DSDL_VIDEO_OPENGL_ES2=0 -DSDL_VIDEO_OPENGL_EGL=0
        USES gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
elseif(system STREQUAL web)
    # With its own small iconv, since the C library's would add 160 kB of tables to the download.
    pin(SDL2 ${sdl} HEADERS include EXCEPT SDL_iconv.c INCLUDES src
        WRITES own_iconv.c "#include <SDL_internal.h>" "#undef HAVE_ICONV" "#include <stdlib/SDL_iconv.c>"
        FILES ${sdl_files} src/*/emscripten/*.c src/loadso/dlopen/*.c src/render/opengles2/*.c src/sensor/dummy/*.c
              src/thread/generic/*.c src/timer/unix/*.c)
else()
    # Its own build looks for the headers of X11, Wayland, ALSA, PulseAudio and PipeWire. It loads each at run time.
    set(unwanted SHARED TEST CCACHE POWER SENSOR OSS JACK ESD ARTS NAS SNDIO LIBSAMPLERATE KMSDRM RPI VIVANTE VULKAN
                 OPENGLES HIDAPI_LIBUSB WAYLAND_QT_TOUCH)
    list(TRANSFORM unwanted REPLACE .+ "SDL_\\0=OFF")
    pin(SDL2-static ${sdl} OWN_BUILD . USES dl pthread
        SETTINGS ${unwanted} SDL2_DISABLE_SDL2MAIN=ON SDL2_DISABLE_UNINSTALL=ON)
endif()

pin(sdl_image 2.6.3 SOURCE libsdl2-image LICENCE LICENSE.txt FILES IMG_svg.c IMG_png.c HEADERS . USES SDL2::SDL2
    OPTIONS -O2 -DLOAD_SVG -DUSE_STBIMAGE) # without the last, it would want libpng to save a picture

pin(giflib 5.2.1 SOURCE giflib LICENCE COPYING HEADERS . OPTIONS -O2
    FILES egif_lib.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

pin(SDL2_mixer 2.6.2 SOURCE libsdl2-mixer LICENCE LICENSE.txt AS SDL2_mixer::SDL2_mixer
    FILES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_wav.c src/codecs/music_ogg_stb.c
    HEADERS include INCLUDES src src/codecs USES SDL2::SDL2 OPTIONS -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB)

# ---- For Windows alone

if(system STREQUAL windows)
    # The compiler links in its start-up code and threads, so only their licences are wanted here.
    pin(mingw-w64 10.0.0 PACKAGE mingw-w64-common LICENCE usr/share/doc/mingw-w64-common/copyright)

    # For the tests that run under Wine. It is not shipped.
    pin(googletest 1.12.1 SOURCE googletest AS GTest::gtest_main OPTIONS -O0
        FILES googletest/src/gtest-all.cc googletest/src/gtest_main.cc HEADERS googletest/include INCLUDES googletest)
endif()
