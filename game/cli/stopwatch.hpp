#pragma once

#include "tools/bench/stopwatch.hpp"

namespace ib::cli {
using bench::Cost;
using bench::cost_of;
using bench::microseconds_for;
using bench::percentile_99;
} // namespace ib::cli
