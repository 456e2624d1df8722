#include "server/gate.h"

namespace adjutant::server {

double Gate::debtOf(const Visitor& visitor, Clock::time_point now) const {
    return std::max(0.0,
                    visitor.debt - std::chrono::duration<double>(now - visitor.reckoned).count() *
                                       limits_.requestsPerSecond);
}

bool Gate::admit(const std::string& address, Clock::time_point now) {
    std::erase_if(visitors_, [&](const auto& known) {
        return known.second.connections == 0 && debtOf(known.second, now) == 0;
    });
    if (connections_ >= limits_.connections ||
        visitors_[address].connections >= limits_.connectionsPerAddress) {
        return false;
    }
    ++connections_;
    ++visitors_[address].connections;
    return true;
}

void Gate::leave(const std::string& address) {
    --connections_;
    --visitors_[address].connections;
}

bool Gate::allowRequest(const std::string& address, Clock::time_point now) {
    Visitor& visitor = visitors_[address];
    const double debt = debtOf(visitor, now);
    if (debt + 1 > limits_.requestsInABurst) {
        return false;
    }
    visitor.debt = debt + 1;
    visitor.reckoned = now;
    return true;
}

} // namespace adjutant::server
