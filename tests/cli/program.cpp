#include "program.hpp"

#include "shell.hpp"

namespace ib::test {

Ran Program::run(const std::string& arguments) const {
    const ScratchFolder output;
    const int status = run_in_shell(folder.path(), executable, arguments, output.path());
    return {status, contents_of(output.path() / "out"), contents_of(output.path() / "err")};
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
