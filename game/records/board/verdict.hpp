#pragma once

#include "records/board/summary.hpp"
#include "records/replay/verify.hpp"

#include <variant>

namespace ib::board {

/// Why a file is not ranked.
struct Refusal {
    enum class Kind : std::uint8_t {
        unreadable,
        no_replay,
        damaged, ///< or only half copied
        newer,
        unrunnable,
        differs,
        false_picture,
        unfinished,
        lost,
        versus
    };

    Kind kind{};
    Ticks tick = 0;    ///< where it differs, counted through all its battles
    std::string cause; ///< in English, for one that is unreadable or unrunnable
};
constexpr auto names_of(Refusal::Kind /*tag*/) {
    return name_list("unreadable", "no_replay", "damaged", "newer", "unrunnable", "differs", "false_picture",
                     "unfinished", "lost", "versus");
}

/// It follows from a file's bytes and this program alone. A summary is of a run that has verified.
using Verdict = std::variant<Refusal, Summary>;

/// Finds one file's verdict, a little at a time.
class Examination {
public:
    explicit Examination(std::string bytes) : bytes_(std::move(bytes)) {}
    Examination(const Examination&) = delete;
    Examination& operator=(const Examination&) = delete;

    /// Call until it gives one.
    std::optional<Verdict> step();

private:
    std::optional<Refusal> unpack();
    Verdict conclusion() const;

    std::string bytes_;
    std::optional<replay::Replay> replay_;
    std::optional<replay::Verifier> verifier_; ///< of `replay_`
    Diagnostics problems_;
};

} // namespace ib::board
