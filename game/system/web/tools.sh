# shellcheck shell=bash
# What ./run and tests/browser need for the browser game.

oldest_emscripten=4.0.9
oldest_node=20

# is_at_least VERSION COMMAND...  whether the command prints that version or a later one.
is_at_least() {
    local version
    version=$("${@:2}" 2>/dev/null) && printf '%s\n' "$1" "${version#v}" | sort --version-sort --check=quiet
}

# from_conda NAME VERSION  prints the folder in the cache that holds that package, which it first installs if need be.
from_conda() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/ironbearing/$1-$2
    if [[ ! -f $folder/whole ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1 $2 or later on the path, and Debian 12's is too old." \
                "Install that, or install micromamba and this will fetch it." >&2
            return 1
        fi
        echo "Installing $1 in $folder" >&2
        rm -rf "$folder"
        micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$folder" "$1=$2" >&2 || return
        touch "$folder/whole"
    fi
    echo "$folder"
}

# Each of these two puts a program that is new enough on the path: the user's own, or else one from conda-forge.

find_emscripten() {
    if is_at_least $oldest_emscripten emcc -dumpversion; then return; fi
    local folder
    folder=$(from_conda emscripten $oldest_emscripten)
    # Last, so that its Python, Node and Clang hide none of the user's.
    export PATH=$folder/lib/emscripten-$oldest_emscripten:$PATH:$folder/bin
    # The Binaryen that comes with it is older than its Clang needs.
    EM_BINARYEN_ROOT=$(from_conda binaryen 121)
    export EM_BINARYEN_ROOT
}

find_node() {
    if is_at_least "$oldest_node" node --version && command -v npm >/dev/null; then return; fi
    PATH=$(from_conda nodejs "$oldest_node")/bin:$PATH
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
