#pragma once

#include "content/kinds/weapon.hpp"
