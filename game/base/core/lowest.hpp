#pragma once

#include <limits>

namespace ib {

/// Keeps, of the things that it is offered, the first with the lowest score. Until one scores below `score`,
/// it holds the `thing` that it began with.
template <class Thing>
struct Lowest {
    Thing thing{};
    float score = std::numeric_limits<float>::infinity();

    void offer(const Thing& other, float other_score) {
        if (other_score < score) {
            thing = other;
            score = other_score;
        }
    }
};

} // namespace ib
