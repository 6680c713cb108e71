#include "client/screens/puzzles/flights.hpp"

#include "client/panels/laws.hpp"

namespace ib::client {

void Flights::advance(const Frame& frame) {
    constexpr std::size_t most_flights = 64;
    const bool begun = !empty();
    const auto note = [&](Id round, Team team, Guidance law, Vec2 at) {
        const auto known = std::ranges::find(flights_, round, &Flight::round);
        if (known != flights_.end()) {
            known->points.push_back(at);
        } else if ((begun || team == Team::friendly) && flights_.size() < most_flights) {
            flights_.push_back({round, law, frame.tick, {at}});
        }
    };
    for (const MissileState& missile : frame.missiles) {
        note(missile.id, missile.team, missile.guidance, missile.position);
    }
    for (const ShellState& shell : frame.shells) {
        if (shell.team == Team::friendly) {
            note(shell.id, shell.team, Guidance::proportional, shell.position);
        }
    }
}

void Flights::draw_guides(ui::Pen& pen, const view::Camera& camera, const Frame& now) const {
    for (const Flight& flight : flights_) {
        if (find_by_id(now.missiles, flight.round) == nullptr &&
            find_by_id(now.shells, flight.round) == nullptr) {
            draw_guide_trail(pen, camera, flight.law, flight.points);
        }
    }
}

void Flights::draw_lit(ui::Pen& pen, const view::Camera& camera, float share) const {
    Ticks end = 0;
    for (const Flight& flight : flights_) {
        end = std::max(end, flight.began + static_cast<Ticks>(flight.points.size()));
    }
    for (const Flight& flight : flights_) {
        const float now = mix(static_cast<float>(flights_.front().began), static_cast<float>(end), share);
        const auto count =
            std::min<std::ptrdiff_t>(static_cast<Ticks>(now) - flight.began, std::ssize(flight.points));
        if (count < 2) {
            continue;
        }
        std::vector<Vec2> placed(count);
        std::transform(flight.points.begin(), flight.points.begin() + count, placed.begin(),
                       [&](Vec2 point) { return camera.to_screen(point) / pen.scale(); });
        platform::Painter& painter = pen.painter();
        painter.polyline(placed, 9, faded(ui::colours::night, 0.55F));
        painter.polyline(placed, 5.5F, ui::colours::gold);
        painter.polyline(placed, 2, platform::white);
        painter.disc(placed.back(), 8, faded(ui::colours::night, 0.55F));
        painter.disc(placed.back(), 6, platform::white);
    }
}

} // namespace ib::client
