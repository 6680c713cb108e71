#include "cli/run.hpp"

#include <csignal>

int main(int argc, char** argv) {
    // A write past the user's limit on a file's size then fails like any other, and does not kill the game.
    std::signal(SIGXFSZ, SIG_IGN);
    return ib::cli::run(argc, argv);
}
