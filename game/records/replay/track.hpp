#pragma once

#include "base/protocol/frame.hpp"
#include "records/replay/columns.hpp"
#include "records/replay/long_list.hpp"

namespace ib::replay {

inline constexpr Ticks frames_in_a_block = 5 * ticks_per_second;

/// The picture of a battle: its frames, from the one before the first tick. It needs no rules to play.
/// Each block stands alone, so any frame is at most a block's reading away.
struct Track {
    struct Block {
        Ticks frames = 0;
        std::string packed;
    };
    std::vector<Block> blocks;
    std::size_t seats = 1; ///< that every frame has
};

class TrackWriter {
public:
    void add(Frame frame);
    /// All that has been added. More may be added afterwards.
    Track track() const;

private:
    Track::Block packed_block() const;

    LongList<char> closed_; ///< each full block's count of frames, and its packed text
    ColumnTable table_;
    std::size_t seats_ = 1;
    Ticks frames_in_table_ = 0;
    std::size_t tile_changes_ = 0;
};

class TrackReader {
public:
    /// How much of each frame is read: see `skim_frame`.
    enum class Detail : std::uint8_t { whole, skimmed };

    /// `track` must outlive it, and hold at least one frame.
    explicit TrackReader(const Track& track, Detail detail = Detail::whole);

    /// The frame after that tick, or the nearest that there is. It lasts until the next call.
    /// Quickest when asked for each in turn. Throws `Damaged`.
    const Frame& at(Ticks tick);

private:
    void read_up_to(Ticks tick);
    void open_block_with(Ticks tick);

    const Track* track_;
    Detail detail_;
    std::vector<Ticks> block_ends_; ///< the tick after each block's last
    ColumnTable table_;
    Ticks next_ = 0; ///< the tick of the table's next row
    Ticks end_ = 0;  ///< and of the row after its last
    Frame frame_;
    std::optional<Id> base_; ///< once the first frame has been read
};

} // namespace ib::replay
