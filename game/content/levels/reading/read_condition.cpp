#include "content/levels/reading/read_condition.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

/// Every condition of a challenge is tried on every tick.
constexpr std::size_t most_challenge_tests = 100;

/// Whether it is a matter of a tank's losing health, and so has a weapon and a way.
bool is_a_blow(Deed deed) {
    return deed == Deed::kill || deed == Deed::phase || deed == Deed::hit || deed == Deed::hurt;
}

/// What `of` may name beside that deed.
std::vector<std::string_view> objects_of(Deed deed, const Rules& rules) {
    std::vector<std::string_view> names;
    if (deed == Deed::pickup) {
        names = names_in(rules.pickups);
    } else if (deed == Deed::smash) {
        names = names_in(rules.props);
        names.push_back(name_of(Surface::brick));
    } else if (is_a_blow(deed) || deed == Deed::seen) {
        names = names_in(rules.enemies);
    }
    if (deed == Deed::hurt) {
        names.insert(names.end(), {"player", "base"});
    }
    return names;
}

class ConditionReader {
public:
    ConditionReader(DataTable& table, const ConditionScope& scope) : table_(table), scope_(scope) {}

    Condition read() {
        const Cue since = in_level() ? scope_.names->cue_at(table_, "since") : Cue::start;
        who_ = in_level() ? scope_.names->who_at(table_, "who") : Tag::none;
        int count = 1;
        table_.integer("count", count, {1, most_of_a_thing});
        read_time(since);
        if (in_level()) {
            read_named(count);
            read_area();
        }
        read_deeds(count, since);
        read_player();
        for (const Measure measure : values_of<Measure>()) {
            read_whole(name_of(measure), {1, most_of_a_thing},
                       [&](int amount) { return when::Reached{measure, amount}; });
        }
        read_whole("left", {0, most_of_a_thing}, [](int enemies) { return when::Left{enemies}; });
        read_whole("phase", {2, most_phases}, [](int number) { return when::Phase{number}; });
        read_group<when::All>("all");
        read_group<when::Any>("any");
        read_group<when::None>("not");
        goes_with("who", {"enter", "health", "did"});
        for (const std::string_view key : {"of", "weapon", "with", "without"}) {
            goes_with(key, {"did"});
        }
        goes_with("count", {"destroyed", "pressed", "taken", "fired", "trick", "did"});
        return parts_.size() == 1 ? std::move(parts_.front()) : Condition{when::All{std::move(parts_)}};
    }

private:
    bool in_level() const { return scope_.names != nullptr; }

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

    void read_named(int count) {
        for (const Fate fate : all_fates) {
            if (const Tag tag = scope_.names->tag_at(table_, name_of(fate)); table_.has(name_of(fate))) {
                parts_.push_back({when::Met{fate, tag, table_.has("count") ? count : 0}});
            }
        }
        if (const Cue cue = scope_.names->cue_at(table_, "fired"); table_.has("fired")) {
            parts_.push_back({when::Fired{cue, count}});
        }
    }

    void read_deeds(int count, Cue since) {
        if (const auto trick = read_choice<Trick>("trick")) {
            parts_.push_back({when::Did{*trick, count, since}});
        }
        const int errors_before = table_.source().error_count();
        const auto deed = read_choice<Deed>("did");
        if (deed && table_.source().error_count() == errors_before) {
            parts_.push_back({when::Did{*deed, count, since, read_filter(*deed)}});
            return;
        }
        for (const std::string_view key : {"of", "weapon", "with", "without"}) {
            table_.take(key);
        }
    }

    DeedFilter read_filter(Deed deed) {
        const auto suits = [&](std::string_view key, bool fits) {
            if (!fits && table_.take(key) != nullptr) {
                table_.error(key, fmt::format("{} means nothing beside did = \"{}\"; remove it",
                                              in_quotes(key), name_of(deed)));
            }
            return fits;
        };
        DeedFilter only;
        const std::vector<std::string_view> objects = objects_of(deed, scope_.rules);
        if (std::size_t index = objects.size(); suits("of", !objects.empty())) {
            table_.one_of("of", index, objects);
            only.of = index < objects.size() ? objects[index] : "";
        }
        if (suits("weapon", is_a_blow(deed) || deed == Deed::missile)) {
            const Weapon* weapon = table_.named("weapon", scope_.rules.weapons);
            only.weapon = weapon != nullptr ? weapon->name : "";
        }
        only.with = suits("with", is_a_blow(deed)) ? read_choice<Manner>("with") : std::nullopt;
        only.without = suits("without", is_a_blow(deed)) ? read_choice<Manner>("without") : std::nullopt;
        // Beside these, `who` is theirs.
        if (!table_.has("enter") && !table_.has("health") && suits("who", is_a_blow(deed))) {
            only.who = who_;
            only.of = table_.has("who") && who_ == Tag::none ? "player" : only.of;
        }
        return only;
    }

    template <class Enum>
    std::optional<Enum> read_choice(std::string_view key) {
        Enum value{};
        table_.choice(key, value);
        return table_.has(key) ? std::optional(value) : std::nullopt;
    }

    void read_area() {
        const int errors_before = table_.source().error_count();
        const std::vector<Tile> corners = scope_.tiles->list(table_, "enter");
        if (corners.size() == 1 || corners.size() == 2) {
            parts_.push_back({when::Enter{tiles_between(corners.front(), corners.back()), who_}});
        } else if (table_.has("enter") && table_.source().error_count() == errors_before) {
            table_.error("enter", "'enter' must be two opposite corners, such as [[6, 1], [8, 5]]");
        }
    }

    void read_player() {
        float share = 0;
        table_.number("health", share, {0, 1});
        if (table_.has("health")) {
            parts_.push_back({when::Health{share, who_}});
        }
        if (const TerrainKind* terrain = table_.named("on", scope_.rules.terrain)) {
            parts_.push_back({when::On{terrain->name}});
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
        table_.each_in_list(key,
                            [&](DataTable& part) { group.parts.push_back(read_condition(part, scope_)); });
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
    const ConditionScope& scope_;
    Tag who_ = Tag::none;
    std::vector<Condition> parts_;
};

/// Of a demand that is sound, but seldom means what its writer does.
void warn_of_misleading_demand(DataTable& table, std::string_view key, std::size_t keys,
                               const Condition& condition) {
    const auto* all = condition.as<when::All>();
    if (key == "never" && keys > 1 && all != nullptr && all->parts.size() > 1) {
        table.source().warning(
            table.place_of(key),
            "this 'never' fails only if all of its tests hold at once; to forbid each, write "
            "never = { any = [{ ... }, { ... }] }, or put 'all' for 'any' if you mean that");
    } else if (key == "once" && keys == 0) {
        table.source().warning(
            table.place_of(key),
            "an empty 'once' asks for nothing; give it a test, such as { did = \"kill\" }");
    }
}

} // namespace

Condition read_condition(DataTable& table, const ConditionScope& scope) {
    return ConditionReader(table, scope).read();
}

std::optional<Challenge> read_demands(DataTable& table, const ConditionScope& scope) {
    Challenge challenge{.place = table.place()};
    bool any = false;
    const auto read = [&](std::string_view key, Condition& condition) {
        const int errors_before = table.source().error_count();
        table.with_table(key, [&](DataTable& inner) {
            Condition given = read_condition(inner, scope);
            // What is left of a mistaken one would be found to have flaws that its writer never gave it.
            if (table.source().error_count() == errors_before && inner.unread_keys().empty()) {
                warn_of_misleading_demand(table, key, inner.value().items.size(), given);
                condition = std::move(given);
            }
        });
        any = any || table.has(key);
        std::size_t tests = 0;
        for_each_test(condition, [&](const Condition& /*test*/) { ++tests; });
        if (tests > most_challenge_tests) {
            table.error(key, fmt::format("too many conditions: the limit is {}", most_challenge_tests));
        }
    };
    read("when", challenge.when);
    read("once", challenge.once);
    read("never", challenge.never);
    return any ? std::optional(std::move(challenge)) : std::nullopt;
}

std::vector<Challenge> read_challenges(DataTable& file, const ConditionScope& scope) {
    std::vector<Challenge> challenges;
    file.each_in_list("challenge", [&](DataTable& table) {
        std::optional<Challenge> challenge = read_demands(table, scope);
        std::string text;
        table.text("text", text);
        if (!challenge) {
            table.source().error(table.place(),
                                 "this challenge asks for nothing; give it 'when', 'once' or 'never'");
        } else if (challenges.size() == most_challenges) {
            table.source().error(table.place(),
                                 fmt::format("too many challenges: the limit is {}", most_challenges));
        } else if (table.require("text")) {
            challenge->text = std::move(text);
            challenges.push_back(std::move(*challenge));
        }
    });
    return challenges;
}

} // namespace ib
