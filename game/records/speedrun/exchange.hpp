#pragma once

// Until its users include that.
#include "records/speedrun/lss.hpp"
