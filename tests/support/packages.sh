# shellcheck shell=bash
# What the checks of the Windows and Linux packages share. Each defines `game`, which runs its package in the present
# folder. Sourcing this finds or builds the native game, moves to the checkout, and starts a display.

root=$(readlink -f "$(dirname "$0")/../..")
if [[ -z ${IRONBEARING-} ]]; then "$root/run" build; fi
native=$(readlink -f "${IRONBEARING:-$root/build/ironbearing}")
cd "$root" || exit
./run need xvfb xdotool

scratch=$(mktemp -d)
Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x800x24 3>"$scratch/display" 2>/dev/null &
xvfb=$!
tidy_up() {
    kill "$xvfb"
    rm -rf "$scratch"
}
trap tidy_up EXIT

step() { printf '\n-- %s (at %d s)\n' "$1" "$SECONDS"; }
fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Repeats a command until it works. The limit is only there to end a hang, so a busy machine is far from it.
eventually() {
    local deadline=$((SECONDS + 300))
    until "$@"; do
        ((SECONDS < deadline)) || return
        sleep 0.2
    done
}

eventually test -s "$scratch/display" || fail "Xvfb did not start"
DISPLAY=:$(<"$scratch/display")
export DISPLAY

# The file name, less its ending, of the package that build/SYSTEM makes.
package_of() { sed -n 's/^set(CPACK_PACKAGE_FILE_NAME "\(.*\)")/\1/p' "$root/build/$1/CPackConfig.cmake"; }

check_licences() {
    local file
    for file in LICENSE.txt licences/{README.txt,{box2d,SDL2,freetype,harfbuzz,fribidi,unibreak,Play,WenQuanYi,Motoya}-*/*}; do
        [[ -s $file ]] || fail "$file is missing"
    done
}

# Both builds must verify the replay, and say the same of it.
verify_in_both() {
    game verify "$1" >packaged.json || fail "the package refuses $1"
    "$native" verify "$1" >native.json || fail "the native game refuses $1"
    grep -q '"verified": true' packaged.json || fail "the package gave no verdict on $1"
    diff packaged.json native.json || fail "the two builds disagree about $1"
}

# The arguments after the name make a battle. Both builds must play it alike, and verify each other's replay of it.
play_in_both() {
    game "${@:2}" --record "戦車 $1.ibr" >packaged.json
    "$native" "${@:2}" --user-dir "$scratch/user" --record "Ωμέγα $1.ibr" >native.json
    diff packaged.json native.json || fail "the two builds play $1 differently"
    verify_in_both "戦車 $1.ibr"
    verify_in_both "Ωμέγα $1.ibr"
    echo "$1"
}

check_replays_each_way() {
    local level
    cp "$root/tests/support/night-works.toml" .
    for level in night-works.toml levels/*/{01,06,12,18,24,30,36}-*.toml; do
        play_in_both "$(basename "$level" .toml)" sim "$level" --bot expert --seed 7
    done
    play_in_both co-op sim levels/campaign/06-*.toml --players 3 --hull hare --hull rhino --friendly-fire --bot average --seed 7 --ticks 900
    play_in_both versus sim levels/versus/bellows.toml --pairs --bot expert --seed 7
    play_in_both puzzle sim levels/puzzles/grand-finale.toml --input levels/puzzles/grand-finale.txt
    play_in_both survival survival --bot expert --seed 7 --ticks 6000
}

# The pinned libraries are cut down, so this tries what the battles leave untried.
check_other_commands() {
    game sim night-works.toml --bot --ticks 5 --size 320x180 --screenshot 写真.png >/dev/null || fail "a screenshot"
    [[ $(head --bytes 4 写真.png | tail --bytes 3) == PNG ]] || fail "the screenshot is no PNG"
    game convert night-works.toml 地图.tmx >/dev/null || fail "a Tiled map"
    game check 地图.tmx >/dev/null || fail "reading that map"
    game splits export 分段.lss >/dev/null || fail "splits"
    game link night-works.toml | grep '#level=' >/dev/null || fail "a link"
    game pack night-works.toml 合集.zip --author Ωμέγα >/dev/null || fail "a pack"
    "$native" check 合集.zip >/dev/null || fail "reading that pack"
    mkdir 排行榜
    game sim night-works.toml --bot --name Γιώργος --record 排行榜/一.ibr >/dev/null
    game board 排行榜 --json 2>/dev/null | grep '"player": "Γιώργος"' >/dev/null || fail "a board"
    game export 排行榜/一.ibr 片段.gif --from 30 --to 40 --size 320x180 >/dev/null || fail "a clip"
    [[ $(head --bytes 6 片段.gif) == GIF89a ]] || fail "the clip is no GIF"
}

# Focuses the game's window, points at its right edge, and gives xdotool the arguments.
on_the_window() {
    local window
    window=$(xdotool search --onlyvisible --limit 1 --name '^Iron Bearing$') &&
        xdotool windowfocus "$window" mousemove --window "$window" 630 180 "$@"
}

shoot_to_the_right() {
    on_the_window mousedown 1 sleep 0.5 mouseup 1
    [[ -e played.ibr && -d $1/replays ]]
}

# Wins a battle in a window, which must save it in the given user folder. The game is left running as the last job.
win_with_the_mouse() {
    printf 'map = "P.d"\n' >near.toml
    game play near.toml --size 640x360 --record played.ibr &
    eventually shoot_to_the_right "$1" || fail "no battle was saved in $1"
    verify_in_both played.ibr
    grep -q '"outcome": "won"' packaged.json || fail "the mouse did not win the battle"
}
