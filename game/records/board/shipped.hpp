#pragma once

#include "content/library/library.hpp"
#include "records/board/summary.hpp"

#include <map>
#include <set>

namespace ib::board {

/// How a replay's levels stand to the game's own. The worst of a run's counts.
enum class Origin : std::uint8_t {
    own,
    edited, ///< it has the file name of one of them, and another text: perhaps an earlier release's
    custom
};
constexpr auto names_of(Origin /*tag*/) {
    return name_list("own", "edited", "custom");
}

/// The levels, runs and rules that this copy of the game has, known by their digests.
class Shipped {
public:
    /// A level, a world or a campaign; or survival.
    struct Course {
        replay::Scope scope = replay::Scope::level;
        std::vector<Digest> levels;
        std::string title;  ///< in English. Empty for a level, for survival, and for the first campaign
        std::string number; ///< of a campaign's level, such as "1-4"
        std::string
            list; ///< the name of the campaign or list that it is a part of, in English, if that has one
        std::size_t place = 0; ///< in the order of play
    };

    /// A file that cannot be read is left out.
    explicit Shipped(const Library& library);

    /// The one that it plays from start to end. Null if there is none.
    const Course* course_of(const Summary& run) const;
    /// It begins one of the worlds or campaigns, and stops short.
    bool cuts_short(const Summary& run) const;
    Origin origin_of(const Summary& run) const;
    bool has_rules_of(const Summary& run) const { return rules_.contains(run.rules); }

private:
    enum class List : std::uint8_t { campaign, loose_levels };

    void add_list(const std::filesystem::path& file, List kind);
    Digest add_level(const std::filesystem::path& file);
    void add_course(Course course);

    std::vector<Course> courses_;
    std::set<Digest> levels_;
    std::set<std::string> file_names_;
    std::set<Digest> rules_;
};

} // namespace ib::board
