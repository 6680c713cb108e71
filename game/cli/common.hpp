#pragma once

#include "base/core/diagnostics.hpp"
#include "cli/syntax.hpp"
#include "content/library/library.hpp"
#include "rules/match/match.hpp"
#include "rules/survival/plan.hpp"

#include <filesystem>

namespace ib::cli {

struct PictureSize {
    int width = 0;
    int height = 0;
};

/// The options that may stand before or after any command.
struct CommonOptions {
    static constexpr std::uint64_t usual_seed = 1;

    std::string difficulty; ///< empty if not given
    std::optional<std::uint64_t> seed;
    std::optional<PictureSize> size;
    Library library; ///< its user folder is `--user-dir`, or the usual place

    std::uint64_t seed_or_usual() const { return seed.value_or(usual_seed); }
    PictureSize size_or_usual() const { return size.value_or(PictureSize{1280, 720}); }
};

void declare_common_options(Syntax program, CommonOptions& options);

/// Throws a `UsageError` if writing `output` would destroy one of the command's own inputs.
void protect_inputs(const std::filesystem::path& output, std::initializer_list<std::filesystem::path> inputs);

/// Prints the problems to standard error.
void report(const Diagnostics& diagnostics);

/// The game's own. Null, with the problems printed, if they are bad.
std::shared_ptr<const Rules> load_rules();
/// Likewise for survival's data.
std::shared_ptr<const survival::Plan> load_survival_plan(const Rules& rules);

/// The one that `--difficulty` names, or else "normal". Throws a `UsageError` if there is none such.
const Difficulty& chosen_difficulty(const CommonOptions& options, const Rules& rules);

/// A battle on that level, under any mod that it lies in, with seed 1 unless one was given. Nothing, with the
/// problems printed, if a file is bad.
std::optional<match::Setup> load_battle(const std::filesystem::path& level, const CommonOptions& options);

} // namespace ib::cli
