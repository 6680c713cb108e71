#pragma once

#include "client/ui/gui.hpp"
#include "records/replay/replay.hpp"

namespace ib::client {

/// The stretch of a replay that is chosen for a clip. It holds at least one tick.
class ClipChoice {
public:
    /// A few seconds round `time`, in a replay of that `length`, which is not 0.
    ClipChoice(Ticks time, Ticks length);

    Ticks from() const { return from_; }
    Ticks to() const { return to_; }
    /// An end that is set past the other takes that one along.
    void begin_at(Ticks time);
    void end_at(Ticks time);

private:
    Ticks length_;
    Ticks from_ = 0;
    Ticks to_ = 0;
};

/// The viewer's timeline. It marks where each battle begins, and where the player paused.
class Scrubber {
public:
    /// What is on it just now.
    struct Marks {
        Ticks time = 0;
        std::string caption;
        ClipChoice* clip = nullptr; ///< whose ends can be dragged
        std::span<const Ticks> tricks;
    };

    /// `replay` must outlive it.
    explicit Scrubber(const replay::Replay& replay) : replay_(replay) {}

    /// Gives the time that the player has moved to, if they have.
    std::optional<Ticks> show(ui::Gui& gui, ui::Rect box, const Marks& marks);

private:
    enum class Grasp : std::uint8_t { playhead, clip_start, clip_end };

    float x_of(Ticks time) const;
    Grasp grasp_at(float x, const ClipChoice* clip) const;
    void draw_rail(ui::Pen& pen, const Marks& marks) const;

    const replay::Replay& replay_;
    ui::Rect rail_;
    Grasp grasp_ = Grasp::playhead;
};

} // namespace ib::client
