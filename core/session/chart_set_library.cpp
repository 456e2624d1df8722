#include "core/session/chart_set_library.h"

#include "core/base/numbers.h"
#include "core/tables/files/bundle.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace adjutant {
namespace {
constexpr auto defaultFile = "default.txt";
constexpr auto earlierFolder = "earlier";

/// The files of earlier versions are named NUMBER-STEM, and numbered in their order.
std::map<int, Path> filesByNumber(const Path& folder) {
    std::map<int, Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
        const std::string name = textOf(item->path().filename());
        if (const auto number = parseInteger(name.substr(0, name.find('-')))) {
            files[*number] = item->path();
        }
    }
    return files;
}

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
    return loadFile(fileOf(name));
}

Result<ChartSetPtr> ChartSetLibrary::load(const EarlierVersion& version) const {
    return loadFile(version.file);
}

Result<ChartSetPtr> ChartSetLibrary::loadFile(const Path& file) const {
    ADJ_TRY(const Bundle bundle, readBundleFor(rules_.id(), file));
    return loadCharts(rules_, bundle.files);
}

std::vector<ChartSetLibrary::EarlierVersion> ChartSetLibrary::earlierVersions() const {
    std::vector<EarlierVersion> versions;
    for (const auto& [number, file] : filesByNumber(folder_ / earlierFolder)) {
        if (const auto bundle = readBundle(file)) {
            const std::chrono::seconds written(
                QFileInfo(QString::fromStdString(textOf(file))).lastModified().toSecsSinceEpoch());
            versions.insert(versions.begin(),
                            {bundle->name, std::chrono::sys_seconds(written), file});
        }
    }
    return versions;
}

Result<> ChartSetLibrary::keepEarlier(const Path& file, std::string_view replacement) const {
    constexpr int mostKept = 20;
    const auto held = readFile(file, Megabytes{50});
    if (held ? *held == replacement : held.error().cause == Cause::Missing) {
        return {};
    }
    ADJ_CHECK(Result<std::string>(held));
    const Path folder = folder_ / earlierFolder;
    const auto earlier = filesByNumber(folder);
    const std::string ending = "-" + textOf(file.filename());
    ADJ_CHECK(makeFolder(folder));
    ADJ_CHECK(writeFile(
        folder / pathOf(std::to_string(earlier.empty() ? 1 : earlier.rbegin()->first + 1) + ending),
        *held));
    int kept = 1;
    for (auto version = earlier.rbegin(); version != earlier.rend(); ++version) {
        if (std::error_code ignored;
            textOf(version->second.filename()).ends_with(ending) && ++kept > mostKept) {
            std::filesystem::remove(version->second, ignored);
        }
    }
    return {};
}

Result<> ChartSetLibrary::save(const std::string& name, const ChartSet& charts,
                               Change change) const {
    constexpr std::size_t longestName = 60;
    if (name.empty() || charactersIn(name) > longestName || name != oneLine(name)) {
        return badInput("give the chart set a name of at most {} characters, on one line and with "
                        "single spaces",
                        longestName);
    }
    ADJ_CHECK(asStored(rules_, charts));
    ADJ_CHECK(makeFolder(folder_));
    const std::string text = bundleText({rules_.id(), name, toFiles(charts.pack)});
    const auto isRecent = [&](const EarlierVersion& version) {
        return version.name == name &&
               std::chrono::system_clock::now() - version.until < std::chrono::hours(12);
    };
    if (change == Change::Large || std::ranges::none_of(earlierVersions(), isRecent)) {
        ADJ_CHECK(keepEarlier(fileOf(name), text));
    }
    return writeFile(fileOf(name), text);
}

Result<> ChartSetLibrary::remove(const std::string& name) const {
    ADJ_CHECK(keepEarlier(fileOf(name), {}));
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
