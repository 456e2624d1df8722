#include "ui/share/local_addresses.h"

#ifdef Q_OS_LINUX
#include <QFileInfo>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#else
#include <QNetworkInterface>
#endif

#include <algorithm>

namespace adjutant::ui {
namespace {

#ifdef Q_OS_LINUX
/// Here Qt Network brings nine libraries with it, and loading them is a twentieth of the start.
std::vector<LocalAddress> askSystem() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    std::vector<LocalAddress> found;
    for (const ifaddrs* link = first; link != nullptr; link = link->ifa_next) {
        if (link->ifa_addr == nullptr || link->ifa_addr->sa_family != AF_INET ||
            (link->ifa_flags & IFF_RUNNING) == 0 || (link->ifa_flags & IFF_LOOPBACK) != 0) {
            continue;
        }
        std::array<char, INET_ADDRSTRLEN> ip{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(link->ifa_addr)->sin_addr,
                  ip.data(), ip.size());
        const QString name = QString::fromLocal8Bit(link->ifa_name);
        found.push_back(
            {ip.data(), name, QFileInfo::exists("/sys/class/net/" + name + "/wireless")});
    }
    freeifaddrs(first);
    return found;
}
#else
std::vector<LocalAddress> askSystem() {
    std::vector<LocalAddress> found;
    for (const QNetworkInterface& link : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : link.addressEntries()) {
            if (link.flags().testFlag(QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
                !entry.ip().isLoopback()) {
                found.push_back({entry.ip().toString(), link.humanReadableName(),
                                 link.type() == QNetworkInterface::Wifi});
            }
        }
    }
    return found;
}
#endif

} // namespace

std::vector<LocalAddress> localAddresses() {
    std::vector<LocalAddress> found = askSystem();
    std::ranges::stable_partition(found, &LocalAddress::wireless);
    return found;
}

} // namespace adjutant::ui
