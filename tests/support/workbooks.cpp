#include "tests/support/workbooks.h"

#include <minizip/zip.h>

namespace adjutant::test {

std::string zipOf(const std::map<std::string, std::string>& parts) {
    struct Memory {
        std::string bytes;
        std::size_t at = 0;
    } memory;

    zlib_filefunc64_def inMemory{};
    inMemory.opaque = &memory;
    inMemory.zopen64_file = [](void* self, const void*, int) { return self; };
    inMemory.zwrite_file = [](void* self, void*, const void* from, uLong size) {
        auto& [bytes, at] = *static_cast<Memory*>(self);
        bytes.replace(at, size, static_cast<const char*>(from), size);
        at += size;
        return size;
    };
    inMemory.ztell64_file = [](void* self, void*) -> ZPOS64_T {
        return static_cast<Memory*>(self)->at;
    };
    // A new zip is only ever sought from its start.
    inMemory.zseek64_file = [](void* self, void*, ZPOS64_T offset, int) {
        static_cast<Memory*>(self)->at = offset;
        return 0L;
    };
    inMemory.zclose_file = [](void*, void*) { return 0; };
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &inMemory);
    for (const auto& [name, content] : parts) {
        zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                            1);
        zipWriteInFileInZip(zip, content.data(), static_cast<unsigned>(content.size()));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return memory.bytes;
}

std::string xlsxOf(const std::string& worksheet) {
    return zipOf(
        {{"xl/workbook.xml",
          "<workbook xmlns:r='r'><sheets><sheet name='Fire' r:id='a'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='a' Type='t/worksheet' Target='/xl/one.xml'/>"
          "<Relationship Id='b' Type='t/styles' Target='styles.xml'/><Relationship Id='c' "
          "Type='t/sharedStrings' Target='words.xml'/></Relationships>"},
         {"xl/styles.xml",
          "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='m\\-d'/><numFmt numFmtId='165' "
          "formatCode='\\+0;\\-0'/><numFmt numFmtId='166' formatCode='0&quot;+&quot;'/></numFmts>"
          "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='20'/><xf "
          "numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='12'/></cellXfs></styleSheet>"},
         {"xl/words.xml",
          "<sst><si><t>Miss</t><rPh><t>x</t></rPh></si><si><r><t>2 hits</t></r><r><rPr><vertAlign "
          "val='superscript'/></rPr><t>1</t></r></si></sst>"},
         {"xl/one.xml", "<worksheet>" + worksheet + "</worksheet>"}});
}

std::string odsOf(const std::string& rows) {
    return zipOf({{"content.xml", "<content xmlns:text='urn:text:1'><style "
                                  "name='up'><text-properties text-position='super 58%'/></style>"
                                  "<table name='Fire'>" +
                                      rows + "</table></content>"}});
}

} // namespace adjutant::test
