#pragma once

#include "core/base/json.h"

#include <QProcess>

#include <chrono>

namespace adjutant::test {

/// Headless Chromium at the size of a phone, driven through its DevTools pipe.
class Browser {
public:
    Browser();
    ~Browser();

    void open(const std::string& url);
    Json evaluate(const std::string& script);
    /// Whether the script comes true within a few seconds.
    bool waitFor(const std::string& script,
                 std::chrono::milliseconds patience = std::chrono::seconds(20));

    bool waitForText(const std::string& text) {
        return waitFor("document.body.innerText.includes(" + jsonText(text) + ")");
    }

    /// A calm player waits until the button has been still for a moment.
    enum class Pace { Calm, Hasty };
    /// On the button whose text starts so, once it is there and nothing covers it.
    bool tap(const std::string& text, Pace pace = Pace::Calm);
    /// Where the last tap was, whatever is there now.
    void tapAgain();
    /// Over the text of the field that this selector finds.
    void type(const std::string& field, const std::string& text);
    /// While they are held, the laptop's answers about a roll do not come.
    void holdForms(bool held);
    /// As when another tab is brought to the front.
    void hide();

    int taps() const { return taps_; }

    /// Kept in the folder named by ADJUTANT_SHOTS, if that is set.
    void shoot(const std::string& name);

private:
    Json call(const std::string& method, const Json& parameters = Json::object());

    QProcess process_;
    QByteArray received_;
    std::string session_;
    Json finger_;
    int calls_ = 0;
    int taps_ = 0;
};

} // namespace adjutant::test
