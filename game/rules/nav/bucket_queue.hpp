#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ib::nav {

/// A priority queue of small whole numbers, in which every operation takes constant time. It asks that
/// no key is below the last one popped, or `span` or more above it. Among equal keys the newest leaves
/// first, which in A* is the tile nearest the goal.
class BucketQueue {
public:
    static constexpr std::uint32_t span = 8192;

    /// Empties it, for items below `capacity` and keys from `lowest_key`.
    void reset(std::size_t capacity, std::uint32_t lowest_key) {
        links_.resize(capacity);
        heads_.resize(span);
        occupied_.fill(0);
        cursor_ = lowest_key % span;
    }

    void push(int item, std::uint32_t key) {
        const std::uint32_t bucket = key % span;
        const int next = (occupied_[bucket / 64] & bit_of(bucket)) != 0 ? heads_[bucket] : none;
        links_[item] = {none, next};
        if (next != none) {
            links_[next].previous = item;
        }
        heads_[bucket] = item;
        occupied_[bucket / 64] |= bit_of(bucket);
    }

    /// `item` must be queued under `key`.
    void erase(int item, std::uint32_t key) {
        const std::uint32_t bucket = key % span;
        const Link link = links_[item];
        if (link.next != none) {
            links_[link.next].previous = link.previous;
        }
        if (link.previous != none) {
            links_[link.previous].next = link.next;
        } else if (link.next != none) {
            heads_[bucket] = link.next;
        } else {
            occupied_[bucket / 64] &= ~bit_of(bucket);
        }
    }

    /// The queue must not be empty.
    int pop() {
        std::size_t word = cursor_ / 64;
        std::uint64_t ahead = occupied_[word] & ~(bit_of(cursor_) - 1);
        while (ahead == 0) {
            word = (word + 1) % occupied_.size();
            ahead = occupied_[word];
        }
        cursor_ = static_cast<std::uint32_t>(word * 64 + std::countr_zero(ahead));
        const int item = heads_[cursor_];
        erase(item, cursor_);
        return item;
    }

private:
    static constexpr int none = -1;
    static constexpr std::uint64_t bit_of(std::uint32_t bucket) { return std::uint64_t{1} << (bucket % 64); }

    struct Link {
        int previous = none;
        int next = none;
    };

    std::vector<Link> links_;
    std::vector<int> heads_; ///< a ring of buckets; a head counts only while its bit below is set
    std::array<std::uint64_t, span / 64> occupied_{};
    std::uint32_t cursor_ = 0;
};

} // namespace ib::nav
