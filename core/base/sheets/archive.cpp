#include "core/base/sheets/archive.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <minizip/unzip.h>

#include <algorithm>

namespace adjutant {

namespace {

/// minizip's number for it.
constexpr int ignoringCase = 2;

} // namespace

Archive::Archive(std::string_view bytes) : bytes_(bytes) {
    zlib_filefunc64_def inMemory{};
    inMemory.opaque = this;
    inMemory.zopen64_file = [](void* self, const void*, int) { return self; };
    inMemory.zread_file = [](void* self, void*, void* to, uLong size) {
        auto& archive = *static_cast<Archive*>(self);
        const auto read = archive.bytes_.copy(static_cast<char*>(to), size, archive.position_);
        archive.position_ += read;
        return static_cast<uLong>(read);
    };
    inMemory.ztell64_file = [](void* self, void*) -> ZPOS64_T {
        return static_cast<Archive*>(self)->position_;
    };
    inMemory.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
        auto& archive = *static_cast<Archive*>(self);
        const std::size_t size = archive.bytes_.size();
        const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_END
                                     ? size
                                     : (origin == ZLIB_FILEFUNC_SEEK_CUR ? archive.position_ : 0);
        if (offset > size - from) {
            return -1;
        }
        archive.position_ = from + offset;
        return 0;
    };
    inMemory.zclose_file = [](void*, void*) { return 0; };
    inMemory.zerror_file = inMemory.zclose_file;
    zip_ = unzOpen2_64("", &inMemory);
}

Archive::~Archive() {
    unzClose(zip_);
}

bool Archive::has(const std::string& part) const {
    // After a failure minizip looks no further, until it is put back to the start.
    return unzGoToFirstFile(zip_) == UNZ_OK &&
           unzLocateFile(zip_, part.c_str(), ignoringCase) == UNZ_OK;
}

Result<std::string> Archive::unpack(const std::string& part) {
    unz_file_info64 info{};
    if (!has(part) ||
        unzGetCurrentFileInfo64(zip_, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
        return badInput("the workbook is damaged: it lacks its part {}", inQuotes(part));
    }
    // minizip gives no more than this size, whatever the part holds.
    if (info.uncompressed_size > bytesIn(largestUnpacked) - unpacked_) {
        return fail(Cause::TooLarge, "unpacked, the workbook is larger than the limit of {} MB",
                    static_cast<int>(largestUnpacked));
    }
    unpacked_ += info.uncompressed_size;
    std::string content(info.uncompressed_size, '\0');
    if (unzOpenCurrentFile(zip_) != UNZ_OK ||
        unzReadCurrentFile(zip_, content.data(), static_cast<unsigned>(content.size())) !=
            std::ssize(content) ||
        unzCloseCurrentFile(zip_) != UNZ_OK) {
        return badInput("the workbook is damaged: its part {} cannot be unpacked", inQuotes(part));
    }
    return content;
}

Result<> Archive::readXml(const std::string& part,
                          const std::function<Result<>(QXmlStreamReader&)>& visit) {
    ADJ_TRY(const std::string content, unpack(part));
    // From a device the reader takes a little at a time, and so needs no second copy.
    QByteArray view = QByteArray::fromRawData(content.data(), std::ssize(content));
    QBuffer buffer(&view);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::DTD) {
            xml.raiseError("No workbook has a document type.");
        } else if (xml.isStartElement()) {
            ADJ_CHECK(visit(xml));
        }
    }
    if (xml.hasError()) {
        return badInput(
            "the workbook is damaged, or has a password: its part {} cannot be read. {}",
            inQuotes(part), oneLine(xml.errorString().left(100).toStdString()));
    }
    return {};
}

std::string attributeOf(const QXmlStreamReader& xml, const char* name) {
    for (const QXmlStreamAttributes all = xml.attributes(); const QXmlStreamAttribute& each : all) {
        if (each.name() == QLatin1String(name)) {
            return each.value().toString().toStdString();
        }
    }
    return {};
}

std::size_t countOf(const QXmlStreamReader& xml, const char* name) {
    return std::max(1U, QByteArray::fromStdString(attributeOf(xml, name)).toUInt());
}

} // namespace adjutant
