# Puts the site together, and zips it. packaging.cmake runs this, and sets `source`, `built`, `version` and `emscripten`.
cmake_minimum_required(VERSION 3.22)
cmake_path(REPLACE_FILENAME built web OUTPUT_VARIABLE site)
set(sprites ${source}/data/sprites)

file(REMOVE_RECURSE ${site})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/page/ ${built}/licences ${source}/LICENSE DESTINATION ${site} PATTERN *.d.ts EXCLUDE)
file(COPY ${emscripten}/LICENSE ${emscripten}/system/lib/libc/musl/COPYRIGHT ${emscripten}/system/lib/libcxx/LICENSE.TXT
     DESTINATION ${site}/licences/emscripten)
file(COPY_FILE ${source}/game/system/libraries/notice.txt ${site}/licences/README.txt)
file(GLOB tanks ${sprites}/tanks/player_*.svg ${sprites}/tanks/gunner_*.svg)
file(COPY ${tanks} ${sprites}/shots/missile.svg ${sprites}/ui/icon.svg ${sprites}/ui/logo.svg DESTINATION ${site}/pictures)
file(COPY_FILE ${source}/docs/images/desert.png ${site}/preview.png)

function(gzip from to)
    file(ARCHIVE_CREATE OUTPUT ${site}/${to} PATHS ${from} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
endfunction()
gzip(${built}/ironbearing.js game.js.gz)
gzip(${built}/ironbearing.wasm game.wasm.gz)
file(GLOB spare_fonts ${built}/fonts/*.tt[cf] ${built}/letters-*.ttf)
foreach(font IN LISTS spare_fonts)
    cmake_path(GET font FILENAME name)
    gzip(${font} ${name}.gz)
endforeach()

file(MD5 ${built}/ironbearing.wasm stamp)
file(SIZE ${built}/ironbearing.wasm unpacked)
file(SIZE ${site}/game.wasm.gz packed)
file(WRITE ${site}/build.json "{\"stamp\": \"${stamp}\", \"packed\": ${packed}, \"unpacked\": ${unpacked}}\n")

# The page speaks before the game has come, so it is given each language's [page] table, as JSON.
file(GLOB texts ${source}/data/text/*.toml)
list(PREPEND texts ${source}/data/text/en.toml)
list(REMOVE_DUPLICATES texts)
foreach(file IN LISTS texts)
    cmake_path(GET file STEM code)
    file(READ ${file} text)
    if(text MATCHES "\nlocales = ([^\n]*)\n.*\n\\[page\\]\n(([a-z_]+ = [^\n]*\n)+)")
        set(locales ${CMAKE_MATCH_1})
        string(REGEX REPLACE "([a-z_]+) = ([^\n]*)\n" ", \"\\1\": \\2" phrases "${CMAKE_MATCH_2}")
        string(SUBSTRING "${phrases}" 2 -1 phrases)
        string(APPEND languages ", {\"code\": \"${code}\", \"locales\": ${locales}, \"phrases\": {${phrases}}}")
    endif()
endforeach()
string(SUBSTRING "${languages}" 2 -1 languages)
string(REPLACE "<" "\\u003c" languages "${languages}")

# So that they are fetched together, and not each when another is found to import it.
file(GLOB preloads RELATIVE ${CMAKE_CURRENT_LIST_DIR}/page ${CMAKE_CURRENT_LIST_DIR}/page/*.js)
list(REMOVE_ITEM preloads worker.js)
list(TRANSFORM preloads REPLACE .+ "<link rel=\"modulepreload\" href=\"\\0\" />")
list(JOIN preloads "\n    " preloads)

# Some programs show a link's preview picture only if it has a whole address.
string(REGEX REPLACE "([^/])$" "\\1/" address "$ENV{IRONBEARING_SITE}")
string(REPLACE "\"" "%22" address "${address}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/page/index.html ${site}/index.html @ONLY)

file(GLOB contents RELATIVE ${site} ${site}/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ../ironbearing-${version}-web.zip --format=zip ${contents}
                WORKING_DIRECTORY ${site} COMMAND_ERROR_IS_FATAL ANY)
