#include "core/base/encoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace adjutant {
namespace {

/// UTF-16 without a byte order mark shows as a zero in most even, or most odd, bytes.
std::optional<QStringConverter::Encoding> guessUtf16(std::string_view bytes) {
    const auto start = bytes.substr(0, 400);
    std::size_t even = 0;
    std::size_t odd = 0;
    for (std::size_t i = 0; i < start.size(); ++i) {
        (i % 2 == 0 ? even : odd) += start[i] == '\0' ? 1 : 0;
    }
    if (std::max(even, odd) * 4 <= start.size()) {
        return std::nullopt;
    }
    return odd > even ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Line by line, since a file that was added to in another editor may mix the two.
QString decodeUtf8OrWindows(const QByteArray& bytes) {
    QStringDecoder windows("windows-1252");
    if (!windows.isValid()) {
        windows = QStringDecoder(QStringConverter::Latin1);
    }
    QString text;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', start);
        const qsizetype end = newline < 0 ? bytes.size() : newline + 1;
        const QByteArrayView line(bytes.constData() + start, end - start);
        text += line.isValidUtf8() ? QString::fromUtf8(line) : QString(windows(line));
        start = end;
    }
    return text;
}

} // namespace

Result<std::string> decodeText(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return badInput(
            "this is a workbook or an archive, not text: open it in your spreadsheet, then copy "
            "the cells and paste them into Adjutant, or save the sheet as CSV");
    }
    const auto data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    auto encoding = QStringConverter::encodingForData(data);
    if (!encoding) {
        encoding = guessUtf16(bytes);
    }
    QString text = encoding && encoding != QStringConverter::Utf8
                       ? QString(QStringDecoder(*encoding)(data))
                       : decodeUtf8OrWindows(data);
    text.remove(QChar::ByteOrderMark);
    while (text.endsWith(u'\x1a') || text.endsWith(u'\0')) {
        text.chop(1);
    }
    if (text.contains(u'\0') || bytes.starts_with("%PDF") || bytes.starts_with("\x1f\x8b")) {
        return badInput("this is not a text file; save it as CSV");
    }
    return text.replace(QLatin1String("\r\n"), QLatin1String("\n"))
        .replace(u'\r', u'\n')
        .toStdString();
}

} // namespace adjutant
