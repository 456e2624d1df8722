#include "core/base/files/encoding.h"

#include <QByteArrayView>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace adjutant {
namespace {

struct Guess {
    Encoding encoding;
    /// Of 100.
    int confidence = 100;
};

Guess detect(std::string_view bytes) {
    // ICU takes UTF-8 for Windows-1252 when it has English prose and under four other letters, or
    // a byte order mark and one bad byte.
    if (bytes.starts_with("\ufeff") ||
        (QByteArrayView(bytes).isValidUtf8() && bytes.find('\0') == std::string_view::npos)) {
        return {{"UTF-8"}};
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    // ICU gives this much to UTF-16 and others whenever it cannot rule them out, as in a table of
    // figures, which has too few words to tell by.
    constexpr int merelyPossible = 10;
    const int confidence = match == nullptr ? 0 : ucsdet_getConfidence(match, &status);
    return {{confidence > merelyPossible ? ucsdet_getName(match, &status) : "windows-1252"},
            confidence};
}

} // namespace

Result<DecodedText> decodeText(std::string_view bytes, const std::optional<Encoding>& given) {

    const auto [encoding, confidence] = given ? Guess{*given} : detect(bytes);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.text.c_str(), &status));
    if (U_FAILURE(status) != 0 || encoding.text.empty()) {
        return badInput("unknown encoding {}; name one such as utf-8, windows-1250, windows-1251, "
                        "windows-1252 or macintosh",
                        inQuotes(encoding.text));
    }
    DecodedText decoded;
    icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), converter.getAlias(),
                       status)
        .toUTF8String(decoded.text);
    std::string& text = decoded.text;
    text = replaced(std::move(text), "\ufeff", "");
    // Old programs end a file with Ctrl+Z, or pad it.
    text.erase(text.find_last_not_of(std::string_view("\x1a\0", 2)) + 1);
    if (text.find('\0') != std::string::npos || bytes.starts_with("\x1f\x8b")) {
        return badInput("this is not a text file{}; save it as CSV",
                        given ? " in " + oneLine(given->text) : "");
    }

    constexpr int fairlySure = 50;
    const bool unicode =
        std::string_view(ucnv_getName(converter.getAlias(), &status)).starts_with("UTF");
    if (text.find("\ufffd") != std::string::npos) {
        decoded.notice =
            fmt::format("the text was read as {}, and has letters that cannot be read so, shown as "
                        "\ufffd; name another encoding, or type them again",
                        oneLine(encoding.text));
    } else if (!unicode || confidence < fairlySure) {
        decoded.notice = fmt::format("the text was read as {}{}", oneLine(encoding.text),
                                     given ? ""
                                           : ", which is a guess; if its letters look wrong, name "
                                             "another encoding or save it as UTF-8");
    }
    return decoded;
}

} // namespace adjutant
