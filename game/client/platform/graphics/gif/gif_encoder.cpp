#include "client/platform/graphics/gif/gif_encoder.hpp"

#include "base/core/contract.hpp"
#include "client/platform/graphics/gif/palette.hpp"

#include <limits>
#include <utility>

namespace ib::platform {
namespace {

constexpr int most_gif_savings = 1'000'000;

// In levels of grey, out of 255.
constexpr float finest_tolerance = 3;
constexpr float coarsest_tolerance = 20;
/// Fewer colours make for longer phrases.
constexpr float fewest_gif_colours = 48;

/// Five seconds can spend all the savings and their income, and then go one frame into debt.
int gif_income(int pixels) {
    constexpr int tables = 10'000;
    const int dearest_frame = pixels * 8 / 5 + tables; // a code of 12 bits for each pixel, and their blocks
    return (static_cast<int>(GifEncoder::most_in_five_seconds) - most_gif_savings - dearest_frame) / 500;
}

int error_in(Colour shown, Colour wanted) {
    return shown.a == 0 ? std::numeric_limits<int>::max() : unlikeness(shown, wanted);
}

/// For the first picture, which one palette must cover alone, and which is the one that previews show.
Colour dithered(Colour colour, Tile pixel) {
    constexpr std::array<int, 16> pattern{-4, 0, -3, 1, 2, -2, 3, -1, -2, 2, -3, 1, 4, 0, 3, -1};
    const int shift = pattern[pixel.y % 4 * 4 + pixel.x % 4];
    const auto shifted = [&](int channel) {
        return static_cast<std::uint8_t>(std::clamp(channel + shift, 0, 255));
    };
    return {shifted(colour.r), shifted(colour.g), shifted(colour.b)};
}

/// Follows the phrases that the file's compression, LZW, will have learnt. An index that goes on with the
/// present phrase costs nothing, and any other costs a new code. If this fell out of step, the file would
/// only be larger.
class PhraseTable {
public:
    /// Of the indices that are free, the one with the least `error_of`, if that is below `limit`.
    template <class ErrorOf>
    std::optional<std::uint8_t> best_free(int limit, ErrorOf error_of) const {
        std::optional<std::uint8_t> best;
        for (int next = phrases_[present_].longer; next != 0; next = phrases_[next].sibling) {
            if (const int error = error_of(phrases_[next].last); error < limit) {
                limit = error;
                best = phrases_[next].last;
            }
        }
        return best;
    }

    void add(std::uint8_t index) {
        for (int next = phrases_[present_].longer; next != 0; next = phrases_[next].sibling) {
            if (phrases_[next].last == index) {
                present_ = next;
                return;
            }
        }
        if (phrases_.size() == most_codes) {
            phrases_.assign(first_codes, {});
        } else if (present_ != no_phrase) {
            const int sibling = std::exchange(phrases_[present_].longer, static_cast<int>(phrases_.size()));
            phrases_.push_back({.sibling = sibling, .last = index});
        }
        present_ = index;
    }

private:
    /// By its code. Those that are one index longer than it are a list, which 0 ends.
    struct Phrase {
        int longer = 0;
        int sibling = 0;
        std::uint8_t last = 0;
    };
    static constexpr int no_phrase = 256;
    static constexpr std::size_t first_codes = 258;
    static constexpr std::size_t most_codes = 4095;

    std::vector<Phrase> phrases_{first_codes};
    int present_ = no_phrase;
};

} // namespace

GifEncoder::GifEncoder(int width, int height)
    : file_(width, height), shown_(width, height), income_(gif_income(width * height)),
      savings_(most_gif_savings) {
    expects(width * height <= most_pixels, "a GIF is small");
}

void GifEncoder::add(const Image& picture, int time) {
    expects(picture.box() == shown_.box(), "a GIF's pictures are all of its size");
    savings_ = static_cast<int>(
        std::min<std::int64_t>(savings_ + std::int64_t{income_} * (time - time_), most_gif_savings));
    time_ = time;
    if (savings_ < 0) {
        return;
    }
    const float spent = 1 - static_cast<float>(savings_) / most_gif_savings;
    const float levels = ib::mix(finest_tolerance, coarsest_tolerance, spent * spent);
    const int tolerance = static_cast<int>(levels * levels * unlikeness(black, rgb(0x010101)));
    const auto colours = static_cast<std::size_t>(ib::mix(GifPatch::clear, fewest_gif_colours, spent));
    if (GifPatch patch = patch_towards(picture, tolerance, colours); !patch.box.empty()) {
        savings_ -= static_cast<int>(file_.add(std::move(patch), time));
    }
}

GifPatch GifEncoder::patch_towards(const Image& picture, int tolerance, std::size_t colours) {
    GifPatch patch{.box = {picture.width(), picture.height(), 0, 0}};
    std::vector<Colour> wanted;
    for_each_in(picture.box(), [&](Tile pixel) {
        if (error_in(shown_.at(pixel), picture.at(pixel)) > tolerance) {
            wanted.push_back(shown_.at(pixel).a == 0 ? dithered(picture.at(pixel), pixel)
                                                     : picture.at(pixel));
            patch.box = {std::min(patch.box.left, pixel.x), std::min(patch.box.top, pixel.y),
                         std::max(patch.box.right, pixel.x + 1), pixel.y + 1};
        }
    });
    FittedPalette fitted = fit_palette(wanted, colours);
    patch.palette = std::move(fitted.colours);

    auto next_fitted = fitted.indices.begin();
    PhraseTable phrases;
    for_each_in(patch.box, [&](Tile pixel) {
        const Colour colour = picture.at(pixel);
        const int error = error_in(shown_.at(pixel), colour);
        const auto error_of = [&](std::uint8_t index) {
            return index == GifPatch::clear ? error : unlikeness(patch.palette[index], colour);
        };
        std::uint8_t index = error > tolerance ? *next_fitted++ : GifPatch::clear;
        index = error_of(index) < error / 2 ? index : GifPatch::clear; // or it would only shimmer
        index = phrases.best_free(std::max(error_of(index) + 1, std::min(error, tolerance)), error_of)
                    .value_or(index);
        phrases.add(index);
        patch.indices.push_back(index);
        if (index != GifPatch::clear) {
            shown_.at(pixel) = patch.palette[index];
        }
    });
    return patch;
}

} // namespace ib::platform
