#include "core/base/files.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

namespace adjutant {
namespace {

QString qtPath(const Path& path) {
    return QString::fromStdString(textOf(path));
}

} // namespace

Path pathOf(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string textOf(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Result<std::string> readFile(const Path& path, Megabytes limit) {
    const QFileInfo info(qtPath(path));
    if (!info.exists()) {
        return fail(Cause::Missing, "{} does not exist", textOf(path));
    }
    if (info.isDir()) {
        return badInput("{} is a folder, not a file", textOf(path));
    }
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Cause::Io, "cannot read {}: {}", textOf(path),
                    file.errorString().toStdString());
    }
    const auto most = static_cast<qint64>(bytesIn(limit));
    const QByteArray bytes = info.size() > most ? QByteArray() : file.read(most + 1);
    if (info.size() > most || bytes.size() > most) {
        return fail(Cause::TooLarge, "{} is larger than the limit of {} MB", textOf(path),
                    static_cast<int>(limit));
    }
    return bytes.toStdString();
}

Result<> writeFile(const Path& path, std::string_view content) {
    QSaveFile file(qtPath(path));
    const auto size = static_cast<qint64>(content.size());
    // QSaveFile before Qt 6.8 commits even when its last buffer could not be written.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(std::to_address(content.begin()), size) != size || !file.flush() ||
        !file.commit()) {
        return fail(Cause::Io, "cannot write {}: {}", textOf(path),
                    file.errorString().toStdString());
    }
    return {};
}

Result<> makeFolder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return fail(Cause::Io, "cannot make the folder {}: {}", textOf(folder), error.message());
    }
    return {};
}

Result<> moveFile(const Path& from, const Path& to) {
    QFile file(qtPath(from));
    if (!file.rename(qtPath(to))) {
        return fail(Cause::Io, "cannot write {}: {}", textOf(to), file.errorString().toStdString());
    }
    return {};
}

std::map<std::string, std::string> resourceFiles(std::string_view folder) {
    std::map<std::string, std::string> files;
    const QDir directory(QString::fromStdString(":/adjutant/" + std::string(folder)));
    for (const QFileInfo& info : directory.entryInfoList(QDir::Files)) {
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly)) {
            files[info.fileName().toStdString()] = file.readAll().toStdString();
        }
    }
    return files;
}

} // namespace adjutant
