#include "core/base/files/files.h"

#include "core/base/files/system.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>

namespace adjutant {
namespace {

QString qtPath(const Path& path) {
    return QString::fromStdString(textOf(path));
}

/// A file's new name outlasts a power cut only once its folder is on the disk too.
Result<> syncFolderOf(const Path& path) {
    const int fault = syncFolder(path.has_parent_path() ? path.parent_path() : ".");
    return fault == 0
               ? Result<>()
               : fail(Cause::Io, "cannot write {}: {}", textOf(path), systemErrorText(fault));
}

} // namespace

Path pathOf(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string textOf(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string titleOfFile(const Path& path) {
    static const QRegularExpression ending(R"(\.[[:alpha:]][[:alnum:]]*$)");
    return oneLine(qtPath(path.filename()).remove(ending).toStdString());
}

std::string fileNameFor(std::string_view title) {
    // What Windows forbids in a name, or drops from its end; and a first dot would hide the file.
    static const QRegularExpression forbidden(R"(\s*[/\\:*?"<>|]+\s*)");
    static const QRegularExpression edges(R"(^[-. ]+|[-. ]+$)");
    constexpr qsizetype longest = 60;
    const QString name =
        QString::fromStdString(oneLine(title)).replace(forbidden, "-").left(longest).remove(edges);
    return name.isEmpty() ? "Adjutant" : name.toStdString();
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
    if (file.error() != QFile::NoError || bytes.size() < info.size()) {
        return fail(Cause::Io, "cannot read all of {}: {}", textOf(path),
                    file.error() == QFile::NoError ? "it ends sooner than its size says"
                                                   : file.errorString().toStdString());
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
        const bool mayBeHeld = onWindows && QFile::exists(qtPath(path));
        return fail(Cause::Io, "cannot write {}{}: {}", textOf(path),
                    mayBeHeld ? ", which may be open in another program" : "",
                    file.errorString().toStdString());
    }
    return syncFolderOf(path);
}

Path absolutePath(const Path& path) {
    std::error_code ignored;
    return onWindows ? pathOf(QDir::toNativeSeparators(QFileInfo(qtPath(path)).absoluteFilePath())
                                  .toStdString())
                     : std::filesystem::absolute(path, ignored);
}

bool isFolder(const Path& path) {
    return QFileInfo(qtPath(path)).isDir();
}

bool canWriteIn(const Path& folder) {
    return QTemporaryFile(qtPath(folder) + "/.adjutant").open();
}

Result<> makeFolder(const Path& folder) {
    if (isFolder(folder)) {
        return {};
    }
    std::error_code error;
    const bool made = std::filesystem::create_directories(folder, error);
    if (error) {
        return fail(Cause::Io, "cannot make the folder {}: {}", textOf(folder), error.message());
    }
    return made ? syncFolderOf(folder) : Result<>();
}

Result<> moveFile(const Path& from, const Path& to) {
    QFile file(qtPath(from));
    if (!file.rename(qtPath(to))) {
        return fail(Cause::Io, "cannot write {}: {}", textOf(to), file.errorString().toStdString());
    }
    return syncFolderOf(to);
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
