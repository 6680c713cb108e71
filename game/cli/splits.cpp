#include "base/core/escapes.hpp"
#include "base/core/files.hpp"
#include "base/core/source.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "records/career/settings.hpp"
#include "records/career/store.hpp"
#include "records/speedrun/edits.hpp"
#include "records/speedrun/history.hpp"
#include "records/speedrun/lss.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace ib::cli {
namespace {

struct SplitsOptions {
    std::string file;
    std::string campaign;
    int world = 0;
    int level = 0;
    bool assisted = false;
    // What to delete. With neither, all the times.
    bool personal_best = false;
    int segment = 0;
};

std::vector<speedrun::Course> load_courses(const Library& library, const LoadedCampaign& own) {
    std::vector<std::string> names;
    for (const LoadedLevel& loaded : load_levels(own, library)) {
        names.push_back(loaded.level->name);
    }
    return speedrun::courses_of(own.campaign, names);
}

/// Those that the options allow, the likeliest first.
std::vector<speedrun::Course> chosen_courses(const SplitsOptions& options,
                                             std::vector<speedrun::Course> courses) {
    if (options.world > 0 && options.level > 0) {
        throw UsageError("give --world or --level, not both; levels are counted through the whole campaign");
    }
    const int number = std::max(options.world, options.level);
    if (number == 0) {
        return courses;
    }
    const auto extent = options.world > 0 ? speedrun::Extent::world : speedrun::Extent::level;
    std::erase_if(courses, [&](const speedrun::Course& course) { return course.extent != extent; });
    if (number > std::ssize(courses)) {
        throw UsageError(fmt::format("--{} must be from 1 to {}", name_of(extent), courses.size()));
    }
    return {courses[number - 1]};
}

/// What the command line asks for.
struct Selection {
    std::vector<speedrun::Course> courses;
    career::Category category;
    std::vector<std::string> difficulties; ///< all that there can be splits for
};

Selection selection_for(const SplitsOptions& options, const CommonOptions& common) {
    Library library = common.library;
    const LoadedCampaign own = load_campaign(options.campaign, library);
    const std::vector<speedrun::Course> courses = load_courses(library, own);
    const bool custom = common.difficulty == custom_difficulty;
    const career::Category category{custom ? common.difficulty : chosen_difficulty(common, *own.rules).name,
                                    options.assisted, chosen_loadout(common, *own.rules)};
    Selection selection{chosen_courses(options, courses), category, {std::string(custom_difficulty)}};
    for (const Difficulty& difficulty : own.rules->difficulties) {
        selection.difficulties.push_back(difficulty.name);
    }
    return selection;
}

/// Prints what the saved file has to say. Throws a `Failure` if it could not be used.
template <class Saved>
void report_notices(career::Store<Saved>& file) {
    using Kind = career::Notice::Kind;
    bool good = true;
    for (const career::Notice& notice : file.take_notices()) {
        const bool mended =
            notice.kind == Kind::mended || notice.kind == Kind::restored || notice.kind == Kind::reset;
        std::cerr << notice.detail << printable(notice.file.string())
                  << (mended ? ": the damaged file is kept here\n" : ": left as it was\n");
        good = good && mended;
    }
    if (!good) {
        throw Failure();
    }
}

template <class Saved>
career::Store<Saved> open_saved(const CommonOptions& common) {
    career::Store<Saved> file(common.library.user_folder / Saved::file_name);
    report_notices(file);
    return file;
}

/// Changes one course's splits, having first written down how to undo that. Returns them as they now are.
speedrun::Splits edit_splits(const CommonOptions& common, const speedrun::Course& course,
                             const career::Category& category, const std::string& what,
                             const std::function<void(speedrun::Splits&)>& change) {
    auto book = open_saved<speedrun::SplitBook>(common);
    const speedrun::Splits before = book.value().find(course, category);
    speedrun::Splits after = before;
    change(after);
    if (after != before) {
        auto history = open_saved<speedrun::EditHistory>(common);
        history.update(
            [&](speedrun::EditHistory& saved) { saved.edits.push_back(edit_between(what, before, after)); });
        report_notices(history);
        book.update([&](speedrun::SplitBook& saved) {
            change(saved.entry(course, category));
            trim_histories(saved);
        });
        report_notices(book);
    }
    return after;
}

void print_splits(const speedrun::Course& course, const speedrun::Splits& splits) {
    std::cout << fmt::format(
        "{}: personal best {}, sum of best {}, tries {}\n", speedrun::category_name(course, splits.category),
        speedrun::time_text(splits.personal_best()), speedrun::time_text(splits.sum_of_best()), splits.tries);
}

void export_splits(const SplitsOptions& options, const CommonOptions& common, const Selection& selection) {
    const speedrun::Course& course = selection.courses.front();
    protect_inputs(options.file, {common.library.user_folder / speedrun::SplitBook::file_name});
    const speedrun::Splits splits =
        open_saved<speedrun::SplitBook>(common).value().latest(course, selection.category);
    Diagnostics diagnostics;
    write_file(options.file, speedrun::lss_text(speedrun::exported(course, splits)), diagnostics);
    report(diagnostics);
    print_splits(course, splits);
    if (!comparable(splits, speedrun::blank_splits(course, selection.category))) {
        std::cout << "These times are from an earlier version of the levels.\n";
    }
}

void import_splits(const SplitsOptions& options, const CommonOptions& common, const Selection& selection) {
    const auto& [courses, asked, difficulties] = selection;
    Diagnostics diagnostics;
    const std::string bytes =
        required(read_file(options.file, diagnostics, speedrun::largest_lss_file), diagnostics);
    const auto run = required(speedrun::parse_lss(bytes, options.file, diagnostics), diagnostics);
    const auto refuse = [&](const std::string& reason, Place place = {}) {
        diagnostics.add({Severity::error, options.file, place, reason + "; nothing was changed"});
        report(diagnostics);
    };
    const auto course = std::ranges::find_if(courses, [&](const auto& one) { return fits(run, one); });
    if (course == courses.end()) {
        const speedrun::Course& nearest = likeliest_course(run, courses);
        refuse(misfit(run, nearest), misfit_place(run, nearest, Source(options.file, bytes, diagnostics)));
    }
    const auto category = speedrun::category_in(run.category, difficulties).value_or(asked);
    if ((!common.difficulty.empty() && category.difficulty != asked.difficulty) ||
        (asked.assisted && !category.assisted) ||
        (common.names_a_loadout() && category.loadout != asked.loadout)) {
        refuse(fmt::format("these times are for {}, not {}", in_quotes(run.category),
                           in_quotes(speedrun::category_name(*course, asked))));
    }

    const speedrun::Splits times = speedrun::imported(run, *course, options.file, diagnostics);
    report(diagnostics);
    speedrun::Gains gains;
    const speedrun::Splits now =
        edit_splits(common, *course, category, "the import of " + in_quotes(options.file),
                    [&](speedrun::Splits& splits) { gains = merge(splits, times); });
    std::cout << fmt::format("{}; segments bettered: {}\n",
                             gains.personal_best ? "A new personal best" : "No new personal best",
                             gains.best_segments);
    if (gains.attempts > 0) {
        std::cout << fmt::format("Attempts added to the history: {}\n", gains.attempts);
    }
    print_splits(*course, now);
}

void delete_splits(const SplitsOptions& options, const CommonOptions& common, const Selection& selection) {
    const speedrun::Course& course = selection.courses.front();
    if (options.segment > std::ssize(course.legs)) {
        throw UsageError(fmt::format("--segment must be from 1 to {}", course.legs.size()));
    }
    const bool all = !options.personal_best && options.segment == 0;
    const auto delete_times = [&](speedrun::Splits& splits) {
        for (int number = 1; speedrun::Segment & segment : splits.segments) {
            if (all || options.personal_best) {
                segment.split.reset();
                segment.real_split.reset();
            }
            if (all || options.segment == number) {
                segment.best.reset();
                segment.real_best.reset();
            }
            ++number;
        }
        if (all) {
            splits.history.clear();
        }
    };
    const std::string what = "the deletion from " + speedrun::category_name(course, selection.category);
    print_splits(course, edit_splits(common, course, selection.category, what, delete_times));
}

void undo_splits(const CommonOptions& common) {
    auto history = open_saved<speedrun::EditHistory>(common);
    if (history.value().edits.empty()) {
        throw std::runtime_error("there is no import or deletion to undo");
    }
    const speedrun::Edit edit = history.value().edits.back();
    auto book = open_saved<speedrun::SplitBook>(common);
    book.update([&](speedrun::SplitBook& saved) { undo(saved, edit); });
    report_notices(book);
    std::cout << "Undid " << printable(edit.what) << '\n';
    history.update([](speedrun::EditHistory& saved) {
        if (!saved.edits.empty()) {
            saved.edits.pop_back();
        }
    });
    report_notices(history);
}

void declare_on_course(Syntax command, const std::shared_ptr<SplitsOptions>& options,
                       const CommonOptions& common, decltype(&export_splits) act) {
    command.text("--campaign", "LIST", options->campaign, "Those of another campaign than the first");
    command.number("--world", options->world, 1, 10'000, "One world's splits, not the whole campaign's");
    command.number("--level", options->level, 1, 10'000, "One level's, counting through the campaign");
    command.flag("--assisted", options->assisted, "Those of runs with assists");
    command.action([options, &common, act] { act(*options, common, selection_for(*options, common)); });
}

} // namespace

void declare_splits(Syntax program, const CommonOptions& common) {
    Syntax splits = program.command("splits", "Exchange speedrun times with LiveSplit, or delete them");
    const auto options = std::make_shared<SplitsOptions>();

    Syntax exporting = splits.command("export", "Write your splits as an .lss file");
    exporting.text("FILE", "", options->file, "The .lss file");
    declare_on_course(exporting, options, common, export_splits);

    Syntax importing = splits.command("import", "Take any better times, and the history, from an .lss file");
    importing.text("FILE", "", options->file, "The .lss file");
    declare_on_course(importing, options, common, import_splits);

    Syntax deleting = splits.command("delete", "Delete a course's times, or only those named");
    deleting.flag("--personal-best", options->personal_best, "The personal best, with its splits");
    deleting.number("--segment", options->segment, 1, 10'000,
                    "One best segment, counting through the course");
    declare_on_course(deleting, options, common, delete_splits);

    splits.command("undo", "Undo the latest import or deletion").action([&common] { undo_splits(common); });
}

} // namespace ib::cli
