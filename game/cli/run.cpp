#include "cli/run.hpp"

#include "base/core/escapes.hpp"
#include "cli/commands.hpp"

#include <cerrno>
#include <iostream>
#include <system_error>

namespace ib::cli {

int run(int argc, char** argv) {
    try {
        CommonOptions common;
        const Status status = Syntax::run_program(argc, argv, [&](Syntax program) {
            declare_common_options(program, common);
            declare_bench(program, common);
            declare_play(program, common);
            declare_survival(program, common);
            declare_check(program, common);
            declare_pack(program, common);
            declare_install(program, common);
            declare_convert(program, common);
            declare_link(program, common);
            declare_edit(program, common);
            declare_sim(program, common);
            declare_watch(program, common);
            declare_export(program, common);
            declare_verify(program, common);
            declare_board(program, common);
            declare_inputs(program);
            declare_splits(program, common);
            declare_balance(program, common);
        });
        if (!std::cout.flush()) {
            throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
        }
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::cerr << "ironbearing: error: " << printable(error.what()) << '\n';
        return static_cast<int>(Status::failure);
    }
}

} // namespace ib::cli
