#include "core/session/chart_set_library.h"

#include "core/charts/bundle.h"

#include <QCryptographicHash>

namespace adjutant {
namespace {
constexpr auto defaultFile = "default.txt";

} // namespace

Path ChartSetLibrary::fileOf(const std::string& name) const {
    // Any name must make a file name on any system, and two names never the same one.
    std::string stem = "set-";
    for (const unsigned char byte : name) {
        stem += (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')
                    ? std::string(1, static_cast<char>(byte))
                    : fmt::format("_{:02x}", byte);
    }
    // Names of many letters outside ASCII would be too long for a file.
    constexpr std::size_t longestStem = 200;
    if (stem.size() > longestStem) {
        stem = "set-" +
               QCryptographicHash::hash(QByteArray::fromStdString(name), QCryptographicHash::Sha256)
                   .toHex()
                   .toStdString();
    }
    return folder_ / (stem + std::string(bundleEnding));
}

Strings ChartSetLibrary::names() const {
    Strings found;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder_, error), end; !error && item != end;
         item.increment(error)) {
        const auto bundle =
            item->path().extension() == bundleEnding ? readBundle(item->path()) : Bundle{};
        if (bundle && !bundle->name.empty() && fileOf(bundle->name) == item->path()) {
            found.push_back(bundle->name);
        }
    }
    std::ranges::sort(found);
    return found;
}

Result<ChartSetPtr> ChartSetLibrary::load(const std::string& name) const {
    if (name.empty()) {
        return loadCharts(rules_);
    }
    ADJ_TRY(const Bundle bundle, readBundleFor(rules_.id(), fileOf(name)));
    return loadCharts(rules_, bundle.files);
}

Result<> ChartSetLibrary::save(const std::string& name, const ChartSet& charts) const {
    constexpr std::size_t longestName = 60;
    if (name.empty() || charactersIn(name) > longestName || name != oneLine(name)) {
        return badInput("give the chart set a name of at most {} characters, on one line and with "
                        "single spaces",
                        longestName);
    }
    ADJ_CHECK(asStored(rules_, charts));
    ADJ_CHECK(makeFolder(folder_));
    return writeFile(fileOf(name), bundleText({rules_.id(), name, toFiles(charts.pack)}));
}

Result<> ChartSetLibrary::remove(const std::string& name) const {
    if (defaultName() == name) {
        ADJ_CHECK(setDefault(""));
    }
    std::error_code error;
    std::filesystem::remove(fileOf(name), error);
    if (error) {
        return fail(Cause::Io, "cannot delete {}: {}", textOf(fileOf(name)), error.message());
    }
    return {};
}

std::string ChartSetLibrary::defaultName() const {
    return std::string(trimmed(readFile(folder_ / defaultFile, Megabytes{1}).value_or("")));
}

Result<> ChartSetLibrary::setDefault(const std::string& name) const {
    ADJ_CHECK(makeFolder(folder_));
    return writeFile(folder_ / defaultFile, name);
}

} // namespace adjutant
