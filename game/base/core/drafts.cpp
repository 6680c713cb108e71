#include "base/core/system.hpp"
#include "base/core/text.hpp"

#include <chrono>

namespace ib {
namespace {

/// A process's number is used again in time, so a draft that has long been idle is abandoned too.
bool is_abandoned(const std::filesystem::path& draft, int writer) {
    std::error_code problem;
    const auto written = std::filesystem::last_write_time(draft, problem);
    return has_ended(writer) ||
           (!problem && written < std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
}

} // namespace

void clear_abandoned_drafts(const std::filesystem::path& folder, std::string_view name) {
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(folder, problem); !problem && entry != end(entry);
         entry.increment(problem)) {
        const std::filesystem::path& draft = entry->path();
        if (draft.extension() != ".tmp" || !draft.stem().has_extension()) {
            continue;
        }
        const std::filesystem::path target = draft.stem().stem();
        const auto writer = parse_number<int>(draft.stem().extension().string().substr(1));
        if (writer > 0 && (name.empty() ? target.has_extension() : target.string() == name) &&
            is_abandoned(draft, *writer)) {
            std::error_code ignored;
            std::filesystem::remove(draft, ignored);
        }
    }
}

} // namespace ib
