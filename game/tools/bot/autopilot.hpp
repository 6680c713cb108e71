#pragma once

#include "tools/bot/survival_bot.hpp"

// This header goes once its users have moved.

namespace ib::survival {
using Autopilot = bot::SurvivalBot;
}
