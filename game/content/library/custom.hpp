#pragma once

#include "content/library/library.hpp"
