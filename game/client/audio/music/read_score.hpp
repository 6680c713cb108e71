#pragma once

#include "client/audio/music/score.hpp"
