#pragma once

#include "content/library/installed_packs.hpp"
#include "records/career/career.hpp"

// The one way in for a pack, be it dropped, chosen, or named on the command line.

namespace ib::client {

/// The ids of all the levels that the player has any record on, alone or in co-op.
std::vector<std::string> levels_played(const career::Career& alone, const career::Career& coop);

/// What to do where installing might lose something.
enum class InDoubt : std::uint8_t { ask, replace, keep_both };

struct Installation {
    /// Only the first two change anything.
    enum class Outcome : std::uint8_t {
        installed,
        updated,
        present,   ///< this very pack was there already
        older,     ///< than the one that is installed, which only `InDoubt::replace` replaces
        lookalike, ///< it may be a version of one that is installed, so the doubt must be settled
        faulty,    ///< it cannot be read, or does not pass `check`
        failed,    ///< the user's folder cannot take it
    };

    Outcome outcome = Outcome::faulty;
    PackLabel label;
    /// The pack that it has replaced or might replace; or another author's of the same name.
    std::optional<PackLabel> other;
    std::filesystem::path place; ///< empty unless it is now among the installed
};
constexpr auto names_of(Installation::Outcome /*tag*/) {
    return name_list("installed", "updated", "present", "older", "lookalike", "faulty", "failed");
}

/// Checks a zip, and installs it or updates an earlier version. `played` is as `levels_played` gives it.
Installation install_zip(const Library& library, const std::filesystem::path& zip,
                         std::span<const std::string> played, InDoubt in_doubt, Diagnostics& diagnostics);

} // namespace ib::client
