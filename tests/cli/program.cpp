#include "program.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace ib::test {
namespace {

std::string for_shell(const std::filesystem::path& path) {
    std::string word = "'";
    for (const char byte : path.string()) {
        word += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    }
    return word + '\'';
}

} // namespace

Ran Program::run(const std::string& arguments) const {
    const ScratchFolder output;
    const std::string command = "cd " + for_shell(folder.path()) +
                                " && unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME && HOME=$PWD " +
                                for_shell(executable) + ' ' + arguments + " >" +
                                for_shell(output.path() / "out") + " 2>" + for_shell(output.path() / "err");
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128, contents_of(output.path() / "out"),
            contents_of(output.path() / "err")};
}

void Program::draw(const std::string& rows, const std::string& rest) const {
    folder.write("level.toml", "map = '''\n" + rows + "\n'''\n" + rest);
}

std::vector<nlohmann::json> Program::json_lines(const std::string& file) const {
    std::vector<nlohmann::json> lines;
    std::ifstream stream(folder.path() / file);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
}

} // namespace ib::test
