#pragma once

#include "support/folders.hpp"

#include <fstream>
#include <string>

namespace ib::test {

/// Writes under `into` each file that a page of the manual gives as its name in backticks, and then a block.
inline void copy_files_from_page(std::string_view page, const ScratchFolder& folder,
                                 const std::filesystem::path& into) {
    std::ifstream lines(source_folder() / "docs" / page);
    std::string before;
    for (std::string line; std::getline(lines, line); before = line) {
        if (line.starts_with("```") && before.starts_with('`') && before.ends_with('`')) {
            std::string block;
            while (std::getline(lines, line) && line != "```") {
                block += line + '\n';
            }
            folder.write(into / before.substr(1, before.size() - 2), block);
        }
    }
}

} // namespace ib::test
