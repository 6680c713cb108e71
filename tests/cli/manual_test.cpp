#include "program.hpp"

#include <map>
#include <set>
#include <sstream>

namespace ib::test {
namespace {

/// The options of each command, such as "splits export". Those of the program itself are under "".
using Interface = std::map<std::string, std::set<std::string>>;

void add_options_in(const std::string& line, std::set<std::string>& options) {
    for (std::size_t at = line.find("--"); at != std::string::npos; at = line.find("--", at + 2)) {
        options.insert(line.substr(at, line.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at) - at));
    }
}

/// From a heading such as `.SS "splits export \fIfile\fP, splits import \fIfile\fP"`.
std::vector<std::string> commands_in(std::string heading) {
    std::erase(heading, '"');
    std::vector<std::string> commands;
    std::istringstream parts(heading.substr(heading.find(' ')));
    for (std::string part; std::getline(parts, part, ',');) {
        commands.push_back(part.substr(1, part.find(" \\f") - 1));
    }
    return commands;
}

Interface interface_in_man_page() {
    Interface page;
    std::vector<std::string> commands;
    std::ifstream file(source_folder() / "docs/ironbearing.6");
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(".SH")) {
            commands.assign(line == ".SH OPTIONS" ? 1 : 0, "");
        } else if (line.starts_with(".SS")) {
            commands = commands_in(line);
        }
        std::erase(line, '\\');
        for (const std::string& command : commands) {
            add_options_in(line, page[command]);
        }
    }
    page[""].erase("--help");
    return page;
}

struct Manual : Program {
    Interface interface_in_help() const {
        Interface help;
        for (std::vector<std::string> unread{""}; !unread.empty();) {
            const std::string command = unread.back();
            unread.pop_back();
            std::istringstream lines(run(command + " --help").out);
            bool has_commands = false;
            std::set<std::string> options;
            for (std::string line; std::getline(lines, line);) {
                const std::string word = line.size() > 2 ? line.substr(2, line.find(' ', 2) - 2) : "";
                has_commands = has_commands || line == "Subcommands:";
                if (line.starts_with("  --")) {
                    options.insert(word);
                } else if (has_commands && line.starts_with("  ") && !word.empty()) {
                    unread.push_back(command.empty() ? word : std::string(command).append(" ").append(word));
                }
            }
            if (command.empty() || !has_commands) {
                help[command] = options;
            }
        }
        return help;
    }
};

TEST_F(Manual, TheManPageHasEveryCommandAndOptionThatHelpHasAndNoOther) {
    Interface page = interface_in_man_page();
    for (const auto& [command, options] : interface_in_help()) {
        EXPECT_TRUE(page.contains(command)) << "add '" << command << "' to docs/ironbearing.6";
        EXPECT_EQ(page[command], options) << "for '" << command << "' in docs/ironbearing.6";
        page.erase(command);
    }
    EXPECT_EQ(page, Interface{});
}

} // namespace
} // namespace ib::test
