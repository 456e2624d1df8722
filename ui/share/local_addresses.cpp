#include "ui/share/local_addresses.h"

#include <QNetworkInterface>

#include <algorithm>

namespace adjutant::ui {

std::vector<LocalAddress> localAddresses() {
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
    std::ranges::stable_partition(found, &LocalAddress::wireless);
    return found;
}

} // namespace adjutant::ui
