#pragma once

#include "client/audio/effects/effect.hpp"
