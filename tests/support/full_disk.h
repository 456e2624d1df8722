#pragma once

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>

namespace adjutant::test {

#ifdef _WIN32
class FullDisk {};
#else
/// While it lives, no file of this process can take another byte.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }

    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};
#endif

/// Runs the work on a full disk. The test's own output could not be written meanwhile.
auto onFullDisk(const auto& work) {
    [[maybe_unused]] const FullDisk full;
    return work();
}

} // namespace adjutant::test
