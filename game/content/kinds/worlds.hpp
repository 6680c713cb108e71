#pragma once

#include "content/kinds/rules.hpp"
