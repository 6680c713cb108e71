#include "records/board/shipped.hpp"

#include "base/core/files.hpp"
#include "records/replay/verify.hpp"
#include "rules/sim/rules_version.hpp"

namespace ib::board {
namespace {

bool begins(const Summary& run, const Shipped::Course& course) {
    return run.scope == course.scope && run.levels.size() <= course.levels.size() &&
           std::ranges::equal(run.levels, std::span(course.levels).first(run.levels.size()), {},
                              &LevelMark::digest);
}

} // namespace

Shipped::Shipped(const Library& library) {
    for (const std::filesystem::path& list : library.own_campaigns()) {
        add_list(list.empty() ? library.own_campaign : list, List::campaign);
    }
    add_course({replay::Scope::survival, {add_level(library.data / "survival.toml")}});
    add_list(library.own_puzzles(), List::loose_levels);
    add_list(library.own_arenas(), List::loose_levels);

    Diagnostics ignored;
    if (const std::optional<Ruleset> own = library.rules({}, ignored)) {
        for (const bool hulls : {false, true}) {
            for (const bool modifiers : {false, true}) {
                rules_.insert(rules_digest(
                    sim::rules_version, replay::rules_that_matter(own->rules->sources, {hulls, modifiers})));
            }
        }
    }
}

void Shipped::add_list(const std::filesystem::path& file, List kind) {
    Diagnostics ignored;
    const std::optional<Campaign> list = read_campaign(file, ignored);
    if (!list) {
        return;
    }
    std::vector<Digest> all;
    all.reserve(list->levels.size());
    for (const CampaignLevel& level : list->levels) {
        all.push_back(add_level(level.file));
    }
    const bool is_campaign = kind == List::campaign;
    if (is_campaign) {
        add_course({replay::Scope::campaign, all, list->name});
    }
    for (const CampaignWorld& world : list->worlds) {
        const std::span levels = std::span(all).subspan(world.first, world.count);
        if (is_campaign) {
            add_course({replay::Scope::world, {levels.begin(), levels.end()}, world.name, "", list->name});
        }
        for (std::size_t index = world.first; index < world.first + world.count; ++index) {
            add_course({.levels = {all[index]},
                        .number = is_campaign ? level_number(*list, index) : "",
                        .list = list->name});
        }
    }
}

Digest Shipped::add_level(const std::filesystem::path& file) {
    Diagnostics ignored;
    const std::optional<std::string> text = read_file(file, ignored);
    if (!text) {
        return {};
    }
    file_names_.insert(file.filename().string());
    return *levels_.insert(level_digest(*text)).first;
}

void Shipped::add_course(Course course) {
    course.place = courses_.size();
    courses_.push_back(std::move(course));
}

const Shipped::Course* Shipped::course_of(const Summary& run) const {
    const auto found = std::ranges::find_if(courses_, [&](const Course& course) {
        return run.levels.size() == course.levels.size() && begins(run, course);
    });
    return found != courses_.end() ? &*found : nullptr;
}

bool Shipped::cuts_short(const Summary& run) const {
    return course_of(run) == nullptr &&
           std::ranges::any_of(courses_, [&](const Course& course) { return begins(run, course); });
}

Origin Shipped::origin_of(const Summary& run) const {
    Origin worst = Origin::own;
    for (const LevelMark& level : run.levels) {
        if (!levels_.contains(level.digest)) {
            worst = std::max(worst, file_names_.contains(level.file_name) ? Origin::edited : Origin::custom);
        }
    }
    return worst;
}

} // namespace ib::board
