#include "records/replay/rewind.hpp"

#include "base/core/contract.hpp"
#include "records/replay/verify.hpp"

#include <array>
#include <chrono>
#include <utility>

namespace ib::replay {
namespace {

constexpr Ticks run_up_ticks = 45;
/// On a larger map, setting a rerun up would be felt in mid-battle, and most players never set a mark.
constexpr int most_trailed_tiles = 128 * 128;

/// Head starts are bounded in number, and in the tiles of all their maps together.
constexpr int most_head_starts = 16;
constexpr int most_parked_tiles = 4 * most_trailed_tiles;
constexpr Ticks no_mark = -1;

void run_next_tick(match::Match& match, const CommandLog& way) {
    const auto seats = static_cast<std::ptrdiff_t>(way.setup.seats);
    std::array<Command, most_seats> commands;
    std::copy_n(way.commands.begin() + seats * match.ticks(), seats, commands.begin());
    match.tick(std::span(commands).first(way.setup.seats));
}

/// Makes no frame but those that lead up to `mark`.
void advance_rerun(std::optional<Rerun>& rerun, const CommandLog& way, Ticks mark) {
    if (!rerun) {
        rerun = Rerun{match::Match(way.setup)};
    } else {
        run_next_tick(rerun->match, way);
    }
    if (const Ticks left = mark - rerun->match.ticks(); left < 0 || left > run_up_ticks) {
        rerun->run_up.clear();
        return;
    }
    rerun->run_up.push_back(rerun->match.frame());
    if (std::ssize(rerun->run_up) > run_up_ticks) {
        rerun->run_up.pop_front();
    }
}

/// At that tick. A battle that has ended leaves nothing to take over.
bool bears_out(const match::Match& match, const std::vector<std::uint16_t>& tick_hashes, Ticks tick) {
    return match.outcome() == Outcome::running &&
           (tick == 0 || static_cast<std::uint16_t>(match.hash()) == tick_hashes.at(tick - 1));
}

/// Evenly spaced, and none so near the end that it would serve almost no moment.
std::vector<Ticks> stops_along(const CommandLog& way) {
    const int tiles = way.setup.level->terrain.width() * way.setup.level->terrain.height();
    const int most = tiles > most_trailed_tiles ? 0 : std::min(most_head_starts, most_parked_tiles / tiles);
    const Ticks spacing = std::max(Rewind::trail, way.ticks() / (most + 1) + 1);
    std::vector<Ticks> stops;
    for (Ticks stop = spacing; stop < way.ticks() - Rewind::trail / 4; stop += spacing) {
        stops.push_back(stop);
    }
    return stops;
}

/// Calls `step` until it is false or the time is up. Returns by how much that was overrun.
template <class Step>
Seconds work_for(Seconds time, Step step) {
    const auto start = std::chrono::steady_clock::now();
    Seconds spent = 0;
    while (spent < time && step()) {
        spent = std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - start).count();
    }
    return std::max(spent - time, 0.0F);
}

} // namespace

Bookmark mark_in(const Battle& battle, match::Setup setup, Ticks tick) {
    expects(tick >= 0 && tick <= battle.ticks(), "the battle lasted that long");
    Bookmark mark{{std::move(setup)}};
    for (Ticks index = 0; index < tick; ++index) {
        for (Seat seat = 0; seat < mark.way.setup.seats; ++seat) {
            mark.way.commands.push_back(battle.commands_of(seat)[index]);
        }
    }
    return mark;
}

HeadStarts::HeadStarts(const Battle& battle, match::Setup setup)
    : battle_(&battle), way_(mark_in(battle, std::move(setup), battle.ticks()).way),
      stops_(stops_along(way_)) {}

void HeadStarts::prepare(Seconds time, Ticks showing) {
    overrun_ = work_for(time - overrun_, [&] { return advance(showing); });
}

std::optional<Ticks> HeadStarts::stop_to_fill(Ticks showing) const {
    const auto is_empty = [&](Ticks stop) { return !reruns_.contains(stop); };
    const auto beyond = std::ranges::lower_bound(stops_, showing - run_up_ticks);
    if (beyond != stops_.begin() && is_empty(*std::prev(beyond))) {
        return *std::prev(beyond);
    }
    const auto last = std::find_if(stops_.rbegin(), stops_.rend(), is_empty);
    return last != stops_.rend() ? std::optional(*last) : std::nullopt;
}

/// Sends on the rerun that is nearest behind the stop, wherever it was going.
bool HeadStarts::advance(Ticks showing) {
    const std::optional<Ticks> stop = stop_to_fill(showing);
    if (!stop) {
        return false;
    }
    const auto ahead = reruns_.lower_bound(*stop);
    if (ahead == reruns_.begin()) {
        reruns_.emplace(0, match::Match(way_.setup));
        return true;
    }
    auto moving = reruns_.extract(std::prev(ahead));
    run_next_tick(moving.mapped(), way_);
    const Ticks tick = ++moving.key();
    if (bears_out(moving.mapped(), battle_->tick_hashes, tick)) {
        reruns_.insert(std::move(moving));
    } else { // a `Rewind` will meet the same, and say so
        std::erase_if(stops_, [&](Ticks later) { return later >= tick; });
    }
    return true;
}

std::optional<Rerun> HeadStarts::take_before(Ticks tick) {
    const auto too_far = reruns_.lower_bound(tick);
    if (too_far == reruns_.begin()) {
        return std::nullopt;
    }
    return Rerun{std::move(reruns_.extract(std::prev(too_far)).mapped())};
}

Rewind::Rewind(Bookmark mark, Claim claim, HeadStarts* head_starts)
    : mark_(std::move(mark)), unproved_(std::move(claim)) {
    if (head_starts != nullptr) {
        spare_ = head_starts->take_before(mark_->way.ticks() - run_up_ticks);
        trailer_ = head_starts->take_before(mark_->way.ticks() - run_up_ticks);
    }
}

void Rewind::begin(const match::Match& battle) {
    live_ = {battle.setup()};
    live_passes_mark_ = false;
    worth_trailing_ =
        battle.scene().surfaces.width() * battle.scene().surfaces.height() <= most_trailed_tiles;
    trailer_.reset();
}

void Rewind::add(std::span<const Command> seats) {
    live_.commands.insert(live_.commands.end(), seats.begin(), seats.end());
}

void Rewind::set_mark(std::optional<Ghost> ghost) {
    if (!live_passes_mark_ || !spare_ || (trailer_ && trailer_->match.ticks() > spare_->match.ticks())) {
        spare_ = std::exchange(trailer_, std::nullopt);
    }
    mark_ = Bookmark{live_, std::move(ghost)};
    live_passes_mark_ = true;
}

void Rewind::move_mark_back(Ticks tick, std::optional<Ghost> ghost) {
    CommandLog& way = mark_.value().way;
    if (tick < way.ticks()) {
        way.commands.resize(way.setup.seats * static_cast<std::size_t>(tick));
        mark_->ghost = std::move(ghost);
        spare_.reset();
        trailer_.reset();
    }
}

void Rewind::forget_mark() {
    mark_.reset();
    spare_.reset();
    live_passes_mark_ = false;
}

Ticks Rewind::ticks_to_mark() const {
    return mark_.value().way.ticks() - (spare_ ? spare_->match.ticks() : 0);
}

Ticks Rewind::trailer_aim() const {
    const Ticks behind = worth_trailing_ || mark_ ? live_.ticks() - trail : 0;
    return live_passes_mark_ ? std::max(behind, mark_.value().way.ticks()) : behind;
}

bool Rewind::advance_spare() {
    if (!mark_ || divergence_ || is_ready()) {
        return false;
    }
    const Ticks tick = spare_ ? spare_->match.ticks() + 1 : 0;
    advance_rerun(spare_, mark_->way, mark_->way.ticks());
    const match::Match& match = spare_.value().match;
    if (unproved_ && (!bears_out(match, unproved_->tick_hashes, tick) ||
                      (tick == mark_->way.ticks() && !depicts(unproved_->picture, match.world())))) {
        divergence_ = tick;
    }
    return true;
}

bool Rewind::advance_trailer() {
    if (trailer_aim() <= (trailer_ ? trailer_->match.ticks() : 0)) {
        return false;
    }
    advance_rerun(trailer_, live_, live_passes_mark_ ? mark_.value().way.ticks() : no_mark);
    return true;
}

void Rewind::prepare(Seconds time) {
    overrun_ = work_for(time - overrun_, [this] { return advance_spare() || advance_trailer(); });
}

void Rewind::hurry(Seconds time) {
    work_for(time, [this] { return advance_spare(); });
}

std::optional<Rerun> Rewind::take() {
    if (!mark_ || !is_ready()) {
        return std::nullopt;
    }
    std::optional<Rerun> taken = std::exchange(spare_, std::nullopt);
    if ((live_passes_mark_ || unproved_) && trailer_ && trailer_->match.ticks() <= mark_->way.ticks()) {
        spare_ = std::move(trailer_);
    }
    trailer_.reset();
    unproved_.reset();
    live_ = mark_->way;
    live_passes_mark_ = true;
    return taken;
}

} // namespace ib::replay
