#pragma once

#include <string>

#include "solver/core/errors.h"

namespace fliphop {

/// The message of the InputError that `attempt` throws.
template <class Attempt>
std::string refusal(Attempt attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

}  // namespace fliphop
