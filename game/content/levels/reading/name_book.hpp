#pragma once

#include "content/formats/data_table.hpp"
#include "content/levels/triggers.hpp"

#include <map>
#include <set>

namespace ib {

/// Numbers a level's tags and trigger names as they are read. A name may be used before it is given, and
/// matches in any letter case.
class NameBook {
public:
    /// The `tag` that a thing is given, if any.
    Tag give_tag(DataTable& table);
    /// The `name` that a trigger is given, if any. No two may share one.
    std::optional<Cue> give_name(DataTable& table);

    /// The tag that a key refers to. `Tag::none` if it is left out.
    Tag tag_at(DataTable& table, std::string_view key);
    /// The same, but "player" gives `Tag::none` too.
    Tag who_at(DataTable& table, std::string_view key);
    /// The trigger that a key refers to. `Cue::start` if it is left out.
    Cue cue_at(DataTable& table, std::string_view key);

    /// Reports each use of a name that was never given.
    void report_unknown(Source& source, Severity severity) const;
    Names names() const { return {tags_.names, cues_.names}; }

private:
    struct Page {
        std::vector<std::string> names{""};
        std::map<std::string, std::uint32_t> numbers{{"", 0}};
        std::set<std::uint32_t> given{0};
        std::vector<std::pair<std::uint32_t, Place>> uses;

        std::uint32_t number_of(const std::string& name);
        std::uint32_t use(const std::string& name, Place place);
        void report_unknown(Source& source, Severity severity, std::string_view noun,
                            std::string_view advice) const;
    };

    Page tags_;
    Page cues_;
};

} // namespace ib
