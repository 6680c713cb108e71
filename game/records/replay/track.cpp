#include "records/replay/track.hpp"

#include "base/core/contract.hpp"
#include "base/core/files.hpp"
#include "records/replay/frame_rows.hpp"

namespace ib::replay {
namespace {

/// A battle of thousands closes its blocks early.
constexpr std::size_t full_block = 2 * megabyte;
constexpr std::size_t largest_block = 16 * megabyte;
/// Quick enough not to cost a frame in mid-battle.
constexpr int block_compression = 6;

/// The rows do not name the base. At the start, it is the one whole tank on the player's side that no one
/// drives.
Id base_in(const Frame& first) {
    const auto base = std::ranges::find_if(first.tanks, [&](const TankState& tank) {
        return tank.team == first.player(0).team && !first.seat_of(tank.id) && tank.mounted_on == Id::none;
    });
    return site_of(first.objective.goal) == Site::base && base != first.tanks.end() ? base->id : Id::none;
}

} // namespace

void TrackWriter::add(Frame frame) {
    seats_ = frame.cockpits.size();
    const std::size_t changes = frame.tile_changes.size();
    Row row(table_, Coding::writing);
    code_frame(row, frame, tile_changes_ <= changes ? tile_changes_ : 0);
    tile_changes_ = changes;
    if (++frames_in_table_ == frames_in_a_block || table_.size_in_bytes() >= full_block) {
        const Track::Block block = packed_block();
        std::string bytes;
        put_number(bytes, block.frames);
        put_text(bytes, block.packed);
        closed_.add(bytes);
        table_ = {};
        frames_in_table_ = 0;
        tile_changes_ = 0;
    }
}

Track TrackWriter::track() const {
    Track whole{.seats = seats_};
    const std::vector<char> bytes = closed_.items();
    for (std::string_view rest(bytes.data(), bytes.size()); !rest.empty();) {
        const auto frames = static_cast<Ticks>(take_number(rest));
        whole.blocks.push_back({frames, std::string(take_text(rest))});
    }
    if (frames_in_table_ > 0) {
        whole.blocks.push_back(packed_block());
    }
    return whole;
}

Track::Block TrackWriter::packed_block() const {
    std::string bytes;
    table_.put(bytes);
    return {frames_in_table_, compressed(bytes, block_compression)};
}

TrackReader::TrackReader(const Track& track, Detail detail) : track_(&track), detail_(detail) {
    frame_.cockpits.resize(track.seats);
    Ticks end = 0;
    for (const Track::Block& block : track.blocks) {
        end += block.frames;
        block_ends_.push_back(end);
    }
}

const Frame& TrackReader::at(Ticks tick) {
    expects(!block_ends_.empty(), "a track holds at least one frame");
    if (!base_) {
        read_up_to(0);
        base_ = base_in(frame_);
    }
    read_up_to(std::clamp(tick, 0, block_ends_.back() - 1));
    frame_.objective.base = *base_;
    return frame_;
}

void TrackReader::read_up_to(Ticks tick) {
    if (tick < next_ - 1 || tick >= end_) {
        open_block_with(tick);
    }
    for (; next_ <= tick; ++next_) {
        Row row(table_, Coding::reading);
        detail_ == Detail::whole ? code_frame(row, frame_, 0) : skim_frame(row, frame_);
        if (frame_.tanks.size() < track_->seats) {
            throw Damaged("a frame in it has no player for one of its seats");
        }
    }
}

void TrackReader::open_block_with(Ticks tick) {
    const auto end = std::ranges::upper_bound(block_ends_, tick);
    const Track::Block& block = track_->blocks[end - block_ends_.begin()];
    const std::string bytes = decompressed(block.packed, largest_block);
    std::string_view rest = bytes;
    table_ = ColumnTable(rest);
    next_ = *end - block.frames;
    end_ = *end;
}

} // namespace ib::replay
