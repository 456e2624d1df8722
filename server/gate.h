#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <string>

namespace adjutant::server {

struct Limits {
    std::uint32_t headerBytes = 8192;
    std::uint64_t bodyBytes = 1024;
    int connections = 256;
    int connectionsPerAddress = 64;
    double requestsPerSecond = 200;
    double requestsInABurst = 400;
    /// To send a whole request, or to take a whole reply.
    std::chrono::milliseconds patience{10'000};
    /// How long a request for news is held when there is none.
    std::chrono::milliseconds hold{20'000};
};

/// Counts the connections and requests of each address.
class Gate {
public:
    using Clock = std::chrono::steady_clock;

    explicit Gate(const Limits& limits) : limits_(limits) {}

    /// Each connection that is admitted must leave.
    bool admit(const std::string& address, Clock::time_point now);
    void leave(const std::string& address);
    bool allowRequest(const std::string& address, Clock::time_point now);

private:
    struct Visitor {
        int connections = 0;
        /// Requests made and not yet forgiven by the passing of time.
        double debt = 0;
        Clock::time_point reckoned;
    };

    double debtOf(const Visitor& visitor, Clock::time_point now) const;

    Limits limits_;
    int connections_ = 0;
    std::map<std::string, Visitor> visitors_;
};

} // namespace adjutant::server
