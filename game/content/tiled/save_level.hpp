#pragma once

#include "content/tiled/tiled.hpp"
