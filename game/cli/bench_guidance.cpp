#include "base/core/json.hpp"
#include "cli/commands.hpp"
#include "tools/range/engagement.hpp"

#include <fmt/core.h>

#include <iostream>

namespace ib::cli {
namespace {

Json record_as_json(const match::LawRecord& record) {
    return Json::object({{"cases", record.cases},
                         {"hits", record.hits},
                         {"mean_seconds", record.mean_time},
                         {"mean_turning", record.mean_turning}});
}

std::string guidance_as_json(const std::vector<match::ReferenceResult>& results) {
    const auto law_as_json = [](const match::ReferenceResult& result) {
        return Json::object({{"law", name_of(result.guidance)},
                             {"forward", record_as_json(result.forward)},
                             {"wide", record_as_json(result.wide)}});
    };
    return Json::object({{"laws", Json::list_of(results, law_as_json)}}).text();
}

std::string guidance_as_table(const std::vector<match::ReferenceResult>& results) {
    const auto cells = [](const match::LawRecord& record) {
        return fmt::format("{:>5}/{}{:>7.2f} s{:>6.0f} deg", record.hits, record.cases, record.mean_time,
                           record.mean_turning);
    };
    std::string table = "                launched forward                launched wide\n"
                        "law                hits     time   turning         hits     time   turning\n";
    for (const match::ReferenceResult& result : results) {
        table += fmt::format("{:<14}{}    {}\n", name_of(result.guidance), cells(result.forward),
                             cells(result.wide));
    }
    return table + "Time and total turning are means over the hits.";
}

Status bench_guidance(bool json) {
    const auto rules = load_rules();
    if (!rules) {
        return Status::failure;
    }
    if (!rules->player.launcher) {
        throw std::runtime_error("the player has no launcher to measure; give it one in data/player.toml");
    }
    std::vector<match::ReferenceResult> results;
    for (const std::string_view law : names_of(Guidance{})) {
        results.push_back(match::fly_reference(*rules->player.launcher, *from_name<Guidance>(law)));
    }
    std::cout << (json ? guidance_as_json(results) : guidance_as_table(results)) << '\n';
    return Status::success;
}

} // namespace

void declare_bench_guidance(Syntax bench) {
    const auto json = std::make_shared<bool>();
    Syntax guidance = bench.command("guidance", "Fly the reference engagement under each guidance law");
    guidance.flag("--json", *json, "Print one line of JSON");
    guidance.action([json] { return bench_guidance(*json); });
}

} // namespace ib::cli
