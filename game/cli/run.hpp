#pragma once

namespace ib::cli {

/// Does what the arguments ask, and gives the exit status. Each system's `main` calls it, with UTF-8.
int run(int argc, char** argv);

} // namespace ib::cli
