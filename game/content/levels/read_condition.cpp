#include "content/levels/read_condition.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

class ConditionReader {
public:
    ConditionReader(DataTable& table, LevelTiles& tiles, NameBook& names)
        : table_(table), tiles_(tiles), names_(names) {}

    Condition read() {
        const Cue since = names_.cue_at(table_, "since");
        int count = 1;
        table_.integer("count", count, {1, most_of_a_thing});
        read_time(since);
        read_counted(count, since);
        read_tanks();
        read_whole("left", {0, most_of_a_thing}, [](int enemies) { return when::Left{enemies}; });
        read_whole("phase", {2, most_phases}, [](int number) { return when::Phase{number}; });
        read_group<when::All>("all");
        read_group<when::Any>("any");
        read_group<when::None>("not");
        goes_with("who", {"enter", "health"});
        goes_with("count", {"destroyed", "pressed", "taken", "fired", "trick", "did"});
        return parts_.size() == 1 ? std::move(parts_.front()) : Condition{when::All{std::move(parts_)}};
    }

private:
    void read_time(Cue since) {
        Seconds after = 0;
        table_.number("after", after, {0, longest_time});
        const bool dates_a_deed = table_.has("trick") || table_.has("did");
        if (table_.has("after") || (table_.has("since") && !dates_a_deed)) {
            parts_.push_back({when::After{to_ticks(after), since}});
        }
        if (dates_a_deed && table_.has("since") && table_.has("count")) {
            table_.error("count", "'count' is of the whole battle, so it cannot go with 'since'; remove one");
        }
    }

    void read_counted(int count, Cue since) {
        for (const Fate fate : all_fates) {
            if (const Tag tag = names_.tag_at(table_, name_of(fate)); table_.has(name_of(fate))) {
                parts_.push_back({when::Met{fate, tag, table_.has("count") ? count : 0}});
            }
        }
        if (const Cue cue = names_.cue_at(table_, "fired"); table_.has("fired")) {
            parts_.push_back({when::Fired{cue, count}});
        }
        read_deed<Trick>("trick", count, since);
        read_deed<Deed>("did", count, since);
    }

    template <class What>
    void read_deed(std::string_view key, int count, Cue since) {
        What what{};
        table_.choice(key, what);
        if (table_.has(key)) {
            parts_.push_back({when::Did{what, count, since}});
        }
    }

    void read_tanks() {
        const Tag who = names_.who_at(table_, "who");
        const int errors_before = table_.source().error_count();
        const std::vector<Tile> corners = tiles_.list(table_, "enter");
        if (corners.size() == 1 || corners.size() == 2) {
            parts_.push_back({when::Enter{tiles_between(corners.front(), corners.back()), who}});
        } else if (table_.has("enter") && table_.source().error_count() == errors_before) {
            table_.error("enter", "'enter' must be two opposite corners, such as [[6, 1], [8, 5]]");
        }
        float share = 0;
        table_.number("health", share, {0, 1});
        if (table_.has("health")) {
            parts_.push_back({when::Health{share, who}});
        }
    }

    template <class Make>
    void read_whole(std::string_view key, Limits<int> limits, Make make) {
        int number = limits.low;
        table_.integer(key, number, limits);
        if (table_.has(key)) {
            parts_.push_back({make(number)});
        }
    }

    template <class Group>
    void read_group(std::string_view key) {
        Group group;
        table_.each_in_list(
            key, [&](DataTable& part) { group.parts.push_back(read_condition(part, tiles_, names_)); });
        if (table_.has(key)) {
            parts_.push_back({std::move(group)});
        }
    }

    void goes_with(std::string_view key, std::initializer_list<std::string_view> others) {
        if (table_.has(key) && std::ranges::none_of(others, [&](auto other) { return table_.has(other); })) {
            table_.error(key, fmt::format("{} means nothing alone; add one of: {}", in_quotes(key),
                                          fmt::join(others, ", ")));
        }
    }

    DataTable& table_;
    LevelTiles& tiles_;
    NameBook& names_;
    std::vector<Condition> parts_;
};

} // namespace

Condition read_condition(DataTable& table, LevelTiles& tiles, NameBook& names) {
    return ConditionReader(table, tiles, names).read();
}

} // namespace ib
