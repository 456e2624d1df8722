#pragma once

#include "core/base/files/files.h"
#include "core/base/files/system.h"

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace adjutant::test {

/// Makes a class of test slots the suite that is named after its file.
bool registerSuite(std::string_view file, std::function<std::unique_ptr<QObject>()> make);
/// Runs the suite named by the first argument; the rest are Qt Test's.
int runSuite(int argc, char** argv);
/// Gives the process a home of its own and no display. Call it before any application starts.
void isolate();

/// A new, empty folder that goes when the process ends.
Path freshFolder();
Path dataFile(std::string_view name);

inline QString asText(const std::string& text) {
    return QString::fromStdString(text);
}

inline QString asText(const QString& text) {
    return text;
}

inline QString asText(const char* text) {
    return text;
}

/// The message of a failed Result.
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "(no error)" : result.error().message;
}

/// The value of a Result that a test needs in order to go on.
template <class T>
T need(Result<T> result) {
    if (!result) {
        qFatal("%s", result.error().message.c_str());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace adjutant::test

#define ADJUTANT_SUITE(Class)                                                                      \
    [[maybe_unused]] const bool registered##Class =                                                \
        ::adjutant::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); })

/// For a test that sets up its fault with Linux's own means.
#define NEEDS_LINUX(why)                                                                           \
    do {                                                                                           \
        if (::adjutant::onWindows) {                                                               \
            QSKIP("needs Linux: " why);                                                            \
        }                                                                                          \
    } while (false)

#define CHECK_TEXT(actual, expected)                                                               \
    QCOMPARE(::adjutant::test::asText(actual), ::adjutant::test::asText(expected))

#define CHECK_HOLDS(whole, part)                                                                   \
    do {                                                                                           \
        const QString haystack = ::adjutant::test::asText(whole);                                  \
        const QString needle = ::adjutant::test::asText(part);                                     \
        QVERIFY2(haystack.contains(needle),                                                        \
                 qPrintable("no \"" + needle + "\" in: " + haystack.left(3000)));                  \
    } while (false)

#define CHECK_LACKS(whole, part)                                                                   \
    do {                                                                                           \
        const QString haystack = ::adjutant::test::asText(whole);                                  \
        const QString needle = ::adjutant::test::asText(part);                                     \
        QVERIFY2(!haystack.contains(needle),                                                       \
                 qPrintable("\"" + needle +                                                        \
                            "\" in: " + haystack.mid(haystack.indexOf(needle) - 200, 500)));       \
    } while (false)
