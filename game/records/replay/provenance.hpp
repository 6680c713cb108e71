#pragma once

// Until its users include that.
#include "records/replay/verify.hpp"
