#pragma once

#include "core/base/json.h"

#include <QProcess>

namespace adjutant::test {

/// Headless Chromium at the size of a phone, driven through its DevTools pipe.
class Browser {
public:
    Browser();
    ~Browser();

    void open(const std::string& url);
    Json evaluate(const std::string& script);
    /// Whether the script comes true within a few seconds.
    bool waitFor(const std::string& script);

    bool waitForText(const std::string& text) {
        return waitFor("document.body.innerText.includes(" + jsonText(text) + ")");
    }

    /// On the button whose text starts so, once it is there and nothing covers it.
    bool tap(const std::string& text);

    int taps() const { return taps_; }

    /// Kept in the folder named by ADJUTANT_SHOTS, if that is set.
    void shoot(const std::string& name);

private:
    Json call(const std::string& method, const Json& parameters = Json::object());

    QProcess process_;
    QByteArray received_;
    std::string session_;
    int calls_ = 0;
    int taps_ = 0;
};

} // namespace adjutant::test
