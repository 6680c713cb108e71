#include "fuzz/readers/trials.hpp"

#include "base/core/files.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"

namespace ib::fuzz {

const std::shared_ptr<const Rules>& own_rules() {
    static const auto rules = std::make_shared<const Rules>(test::shipped_rules());
    return rules;
}

match::Setup setup_of(std::shared_ptr<const Rules> rules, Level level, std::uint64_t seed) {
    Difficulty hardest = rules->difficulties.back();
    return {.rules = std::move(rules),
            .level = std::make_shared<const Level>(std::move(level)),
            .difficulty = std::move(hardest),
            .seed = seed};
}

void insist(bool holds, std::string_view what) {
    if (!holds) {
        throw test::Unsound("it should be that " + std::string(what));
    }
}

bool verdict(bool accepted, const Diagnostics& diagnostics) {
    insist(accepted != diagnostics.has_errors(), "an error comes with a refusal, and only with one");
    return accepted;
}

std::vector<SourceFile> project_files(const std::filesystem::path& folder, std::string_view ending) {
    const std::filesystem::path top = test::source_folder() / folder;
    std::vector<SourceFile> files;
    Diagnostics ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
        if (entry.path().extension() == ending) {
            files.push_back({entry.path().lexically_relative(top).generic_string(),
                             read_file(entry.path(), ignored).value()});
        }
    }
    std::ranges::sort(files, {}, &SourceFile::name);
    return files;
}

std::string joined(const SourceFile& file) {
    return file.name + '\n' + file.bytes;
}

SourceFile parted(std::string_view input) {
    const std::string_view name = input.substr(0, input.find('\n'));
    return {std::string(name), std::string(input.substr(std::min(name.size() + 1, input.size())))};
}

} // namespace ib::fuzz
