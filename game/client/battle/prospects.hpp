#pragma once

#include "client/hud/challenge_panel.hpp"
#include "records/results/earnings.hpp"

namespace ib::client {

/// The stars that a campaign's battle has on offer, as it begins.
Prospects prospects_of(const match::Setup& setup, const results::Payout& payout);

/// The key of the phrase that says why challenges earn no stars. Empty if they do.
std::string catch_phrase_of(results::Bar bar, const Assists& assists);

} // namespace ib::client
