#include "cli/run.hpp"

int main(int argc, char** argv) {
    return ib::cli::run(argc, argv);
}
