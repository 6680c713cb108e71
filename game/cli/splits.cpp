#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "records/career/settings.hpp"
#include "records/career/store.hpp"
#include "records/speedrun/lss.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace ib::cli {
namespace {

struct SplitsOptions {
    std::string file;
    int world = 0;
    int level = 0;
    bool assisted = false;
};

std::vector<speedrun::Course> load_courses(const Library& library, const LoadedCampaign& own) {
    Diagnostics diagnostics;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < own.campaign.levels.size(); ++index) {
        const std::optional<LoadedLevel> loaded = library.level(own, index, diagnostics);
        names.push_back(loaded ? loaded->level->name : "");
    }
    if (diagnostics.has_errors()) { // a level's warnings have nothing to do with splits
        report(diagnostics);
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
    Diagnostics diagnostics;
    const LoadedCampaign own = required(common.library.campaign({}, diagnostics), diagnostics);
    const std::vector<speedrun::Course> courses = load_courses(common.library, own);
    const bool custom = common.difficulty == custom_difficulty;
    const career::Category category{custom ? common.difficulty : chosen_difficulty(common, *own.rules).name,
                                    options.assisted};
    Selection selection{chosen_courses(options, courses), category, {std::string(custom_difficulty)}};
    for (const Difficulty& difficulty : own.rules->difficulties) {
        selection.difficulties.push_back(difficulty.name);
    }
    return selection;
}

/// Prints what the saved file has to say. Throws a `Failure` if it could not be used.
void report_notices(career::Store<speedrun::SplitBook>& file) {
    using Kind = career::Notice::Kind;
    bool good = true;
    for (const career::Notice& notice : file.take_notices()) {
        const bool mended = notice.kind == Kind::restored || notice.kind == Kind::reset;
        std::cerr << notice.detail << '\n'
                  << notice.file.string()
                  << (mended ? ": these damaged splits were set aside\n" : ": left as it was\n");
        good = good && mended;
    }
    if (!good) {
        throw Failure();
    }
}

void print_splits(const speedrun::Course& course, const speedrun::Splits& splits) {
    std::cout << fmt::format(
        "{}: personal best {}, sum of best {}, tries {}\n", speedrun::category_name(course, splits.category),
        speedrun::time_text(splits.personal_best()), speedrun::time_text(splits.sum_of_best()), splits.tries);
}

void export_splits(const SplitsOptions& options, const CommonOptions& common, const Selection& selection) {
    const speedrun::Course& course = selection.courses.front();
    const std::filesystem::path saved = common.library.user_folder / speedrun::SplitBook::file_name;
    protect_inputs(options.file, {saved});
    career::Store<speedrun::SplitBook> book(saved);
    report_notices(book);
    const speedrun::Splits splits = book.value().find(course, selection.category);
    Diagnostics diagnostics;
    write_file(options.file, speedrun::lss_text(speedrun::exported(course, splits)), diagnostics);
    report(diagnostics);
    print_splits(course, splits);
}

void import_splits(const SplitsOptions& options, const CommonOptions& common, const Selection& selection) {
    const auto& [courses, asked, difficulties] = selection;
    Diagnostics diagnostics;
    const std::string bytes =
        required(read_file(options.file, diagnostics, speedrun::largest_lss_file), diagnostics);
    const auto run = required(speedrun::parse_lss(bytes, options.file, diagnostics), diagnostics);
    const auto refuse = [&](const std::string& reason) {
        diagnostics.error(options.file, reason + "; nothing was changed");
        report(diagnostics);
    };
    const auto course = std::ranges::find_if(courses, [&](const auto& one) { return fits(run, one); });
    if (course == courses.end()) {
        refuse(speedrun::misfit(run, courses.front()));
    }
    const auto category = speedrun::category_in(run.category, difficulties).value_or(asked);
    if ((!common.difficulty.empty() && category.difficulty != asked.difficulty) ||
        (asked.assisted && !category.assisted)) {
        refuse(fmt::format("these times are for {}, not {}", in_quotes(run.category),
                           in_quotes(speedrun::category_name(*course, asked))));
    }

    const speedrun::Splits times = speedrun::imported(run, *course, options.file, diagnostics);
    report(diagnostics);
    career::Store<speedrun::SplitBook> book(common.library.user_folder / speedrun::SplitBook::file_name);
    speedrun::Gains gains;
    book.update([&](speedrun::SplitBook& saved) { gains = merge(saved.entry(*course, category), times); });
    report_notices(book);
    std::cout << fmt::format("{}; segments bettered: {}\n",
                             gains.personal_best ? "A new personal best" : "No new personal best",
                             gains.best_segments);
    print_splits(*course, book.value().find(*course, category));
}

void declare_exchange(Syntax command, const CommonOptions& common, decltype(&export_splits) exchange) {
    const auto options = std::make_shared<SplitsOptions>();
    command.text("FILE", "", options->file, "The .lss file");
    command.number("--world", options->world, 1, 10'000, "One world's splits, not the whole campaign's");
    command.number("--level", options->level, 1, 10'000, "One level's, counting through the campaign");
    command.flag("--assisted", options->assisted, "Those of runs with assists");
    command.action(
        [options, &common, exchange] { exchange(*options, common, selection_for(*options, common)); });
}

} // namespace

void declare_splits(Syntax program, const CommonOptions& common) {
    Syntax splits = program.command("splits", "Exchange speedrun times with LiveSplit");
    declare_exchange(splits.command("export", "Write your splits as an .lss file"), common, export_splits);
    declare_exchange(splits.command("import", "Take any better times from an .lss file"), common,
                     import_splits);
}

} // namespace ib::cli
