#pragma once

// Until its users include that.
#include "records/replay/input_script.hpp"
