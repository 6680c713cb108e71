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

/// All that there can be splits for.
struct Catalogue {
    std::vector<speedrun::Course> courses;
    std::vector<std::string> difficulties;
};

std::optional<Catalogue> load_catalogue(const Library& library, const LoadedCampaign& own,
                                        Diagnostics& diagnostics) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < own.campaign.levels.size(); ++index) {
        const std::optional<LoadedLevel> loaded = library.level(own, index, diagnostics);
        names.push_back(loaded ? loaded->level->name : "");
    }
    Catalogue catalogue{speedrun::courses_of(own.campaign, names), {std::string(custom_difficulty)}};
    for (const Difficulty& difficulty : own.rules->difficulties) {
        catalogue.difficulties.push_back(difficulty.name);
    }
    return diagnostics.has_errors() ? std::nullopt : std::optional(std::move(catalogue));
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

/// Prints what the saved file has to say. False if it could not be used.
bool in_good_order(career::SaveFile& file) {
    using Kind = career::Notice::Kind;
    bool good = true;
    for (const career::Notice& notice : file.take_notices()) {
        const bool mended = notice.kind == Kind::restored || notice.kind == Kind::reset;
        std::cerr << notice.detail << '\n'
                  << notice.file.string()
                  << (mended ? ": these damaged splits were set aside\n" : ": left as it was\n");
        good = good && mended;
    }
    return good;
}

void print_splits(const speedrun::Course& course, const speedrun::Splits& splits) {
    std::cout << fmt::format(
        "{}: personal best {}, sum of best {}, tries {}\n", speedrun::category_name(course, splits.category),
        speedrun::time_text(splits.personal_best()), speedrun::time_text(splits.sum_of_best()), splits.tries);
}

Status export_splits(const SplitsOptions& options, const CommonOptions& common, const Catalogue& catalogue,
                     const career::Category& category) {
    const speedrun::Course course = chosen_courses(options, catalogue.courses).front();
    const std::filesystem::path saved = common.library.user_folder / speedrun::SplitBook::file_name;
    protect_inputs(options.file, {saved});
    career::Store<speedrun::SplitBook> book(saved);
    if (!in_good_order(book)) {
        return Status::failure;
    }
    const speedrun::Splits splits = book.value().find(course, category);
    Diagnostics diagnostics;
    if (!write_file(options.file, speedrun::lss_text(speedrun::exported(course, splits)), diagnostics)) {
        report(diagnostics);
        return Status::failure;
    }
    print_splits(course, splits);
    return Status::success;
}

Status import_splits(const SplitsOptions& options, const CommonOptions& common, const Catalogue& catalogue,
                     const career::Category& asked) {
    const std::vector<speedrun::Course> courses = chosen_courses(options, catalogue.courses);
    Diagnostics diagnostics;
    const auto bytes = read_file(options.file, diagnostics, speedrun::largest_lss_file);
    const auto run = bytes ? speedrun::parse_lss(*bytes, options.file, diagnostics) : std::nullopt;
    if (!run) {
        report(diagnostics);
        return Status::failure;
    }
    const auto refuse = [&](const std::string& reason) {
        diagnostics.error(options.file, reason + "; nothing was changed");
        report(diagnostics);
        return Status::failure;
    };
    const auto course = std::ranges::find_if(courses, [&](const auto& one) { return fits(*run, one); });
    if (course == courses.end()) {
        return refuse(speedrun::misfit(*run, courses.front()));
    }
    const auto category = speedrun::category_in(run->category, catalogue.difficulties).value_or(asked);
    if ((!common.difficulty.empty() && category.difficulty != asked.difficulty) ||
        (asked.assisted && !category.assisted)) {
        return refuse(fmt::format("these times are for {}, not {}", in_quotes(run->category),
                                  in_quotes(speedrun::category_name(*course, asked))));
    }

    const speedrun::Splits times = speedrun::imported(*run, *course, options.file, diagnostics);
    report(diagnostics);
    career::Store<speedrun::SplitBook> book(common.library.user_folder / speedrun::SplitBook::file_name);
    speedrun::Gains gains;
    book.update([&](speedrun::SplitBook& saved) { gains = merge(saved.entry(*course, category), times); });
    if (!in_good_order(book)) {
        return Status::failure;
    }
    std::cout << fmt::format("{}; segments bettered: {}\n",
                             gains.personal_best ? "A new personal best" : "No new personal best",
                             gains.best_segments);
    print_splits(*course, book.value().find(*course, category));
    return Status::success;
}

void declare_exchange(Syntax command, const CommonOptions& common, decltype(&export_splits) exchange) {
    const auto options = std::make_shared<SplitsOptions>();
    command.text("FILE", "", options->file, "The .lss file");
    command.number("--world", options->world, 1, 10'000, "One world's splits, not the whole campaign's");
    command.number("--level", options->level, 1, 10'000, "One level's, counting through the campaign");
    command.flag("--assisted", options->assisted, "Those of runs with assists");
    command.action([options, &common, exchange] {
        Diagnostics diagnostics;
        const std::optional<LoadedCampaign> own = common.library.campaign({}, diagnostics);
        const std::optional<Catalogue> catalogue =
            own ? load_catalogue(common.library, *own, diagnostics) : std::nullopt;
        if (!catalogue) {
            report(diagnostics);
            return Status::failure;
        }
        const bool custom = common.difficulty == custom_difficulty;
        return exchange(
            *options, common, *catalogue,
            {custom ? common.difficulty : chosen_difficulty(common, *own->rules).name, options->assisted});
    });
}

} // namespace

void declare_splits(Syntax program, const CommonOptions& common) {
    Syntax splits = program.command("splits", "Exchange speedrun times with LiveSplit");
    declare_exchange(splits.command("export", "Write your splits as an .lss file"), common, export_splits);
    declare_exchange(splits.command("import", "Take any better times from an .lss file"), common,
                     import_splits);
}

} // namespace ib::cli
