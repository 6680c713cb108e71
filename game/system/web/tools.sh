# shellcheck shell=bash
# What ./run needs for the browser game. It gives this file `say`.

oldest_emscripten=4.0.9

has_emscripten() {
    local version
    version=$(emcc -dumpversion 2>/dev/null) && printf '%s\n' "$oldest_emscripten" "$version" | sort --version-sort --check=quiet
}

# Puts an emcc that is new enough on the path: the user's own, or else one that micromamba installs in the cache.
find_emscripten() {
    if has_emscripten; then return; fi
    local tools=${XDG_CACHE_HOME:-$HOME/.cache}/ironbearing/emscripten-$oldest_emscripten
    if [[ ! -f $tools/whole ]]; then
        if ! command -v micromamba >/dev/null; then
            say "The browser game needs Emscripten $oldest_emscripten or later, with emcc on the path; Debian 12's is too old." \
                "Install that, or install micromamba and this will fetch it."
            exit 1
        fi
        say "Installing Emscripten in $tools"
        rm -rf "$tools"
        local create=(micromamba create --yes --quiet --override-channels --channel conda-forge --prefix)
        "${create[@]}" "$tools/emscripten" "emscripten=$oldest_emscripten" >&2
        # The Binaryen that comes with it is older than its Clang needs.
        "${create[@]}" "$tools/binaryen" binaryen=121 >&2
        touch "$tools/whole"
    fi
    # Last, so that its Python, Node and Clang hide none of the user's.
    export PATH=$tools/emscripten/lib/emscripten-$oldest_emscripten:$PATH:$tools/emscripten/bin
    export EM_BINARYEN_ROOT=$tools/binaryen
}

# A browser keeps saves by address, so the port is the same every time that it is free.
serve() {
    exec python3 -u -c '
import functools, http.server, sys
files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=sys.argv[1])
try:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 8642), files)
except OSError:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), files)
print(f"Play at http://127.0.0.1:{server.server_port}/ and stop this with Ctrl+C.")
try:
    server.serve_forever()
except KeyboardInterrupt:
    pass
' "$1"
}
