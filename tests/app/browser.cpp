#include "tests/app/browser.h"

#include "tests/support/suite.h"

#include <unistd.h>

namespace adjutant::test {

Browser::Browser() {
    // The pipe is file descriptors 3 and 4. No name but the loopback address resolves.
    QStringList arguments{"-c",
                          R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)",
                          "chromium",
                          "--headless",
                          "--remote-debugging-pipe",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--disable-dev-shm-usage",
                          "--no-proxy-server",
                          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                          "--user-data-dir=" + asText(textOf(freshFolder()))};
    if (geteuid() == 0) {
        arguments << "--no-sandbox";
    }
    process_.start("sh", arguments);
    const Json page = call("Target.createTarget", {{"url", "about:blank"}});
    session_ = call("Target.attachToTarget",
                    {{"targetId", page["targetId"]}, {"flatten", true}})["sessionId"];
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 360}, {"height", 640}, {"deviceScaleFactor", 1}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    // What Safari 13 lacks, and a page might reach for.
    call("Page.enable");
    call("Page.addScriptToEvaluateOnNewDocument",
         {{"source",
           "delete Element.prototype.replaceChildren; delete Array.prototype.at; delete "
           "String.prototype.replaceAll; delete Object.hasOwn; delete Crypto.prototype.randomUUID; "
           "delete window.structuredClone; delete AbortSignal.timeout"}});
}

Browser::~Browser() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

Json Browser::call(const std::string& method, const Json& parameters) {
    Json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) {
        request["sessionId"] = session_;
    }
    process_.write(QByteArray::fromStdString(jsonText(request) + '\0'));
    while (true) {
        while (!received_.contains('\0')) {
            if (!process_.waitForReadyRead(90'000)) {
                qFatal("Chromium did not answer %s; is it installed?", method.c_str());
            }
            received_ += process_.readAll();
        }
        const Json reply = Json::parse(received_.constData());
        received_.remove(0, received_.indexOf('\0') + 1);
        if (reply.value("id", 0) == calls_) {
            return reply.value("result", Json::object());
        }
    }
}

void Browser::open(const std::string& url) {
    call("Page.navigate", {{"url", url}});
}

Json Browser::evaluate(const std::string& script) {
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result", Json::object())
        .value("value", Json());
}

bool Browser::waitFor(const std::string& script, std::chrono::milliseconds patience) {
    return QTest::qWaitFor([&] { return evaluate(script) == true; },
                           static_cast<int>(patience.count()));
}

bool Browser::tap(const std::string& text, Pace pace) {
    const std::string find = fmt::format(R"((() => {{
        const top = document.getElementById("sheet").hidden ? document : document.getElementById("sheet");
        const found = [...top.querySelectorAll("button:enabled")].find((item) => item.offsetWidth && item.firstChild && item.firstChild.textContent.startsWith({}));
        if (!found || ({} && performance.now() - Math.max(lastTap.at, found.arrived ? found.arrived.at : 0) < timeToNotice)) return null;
        found.scrollIntoView({{ block: "center" }});
        const area = found.getBoundingClientRect();
        const at = {{ x: area.left + area.width / 2, y: area.top + area.height / 2 }};
        return found.contains(document.elementFromPoint(at.x, at.y)) ? at : null;
    }})())",
                                         jsonText(text), pace == Pace::Calm);
    if (!QTest::qWaitFor([&] { return (finger_ = evaluate(find)).is_object(); }, 20'000)) {
        return false;
    }
    tapAgain();
    return true;
}

void Browser::tapAgain() {
    ++taps_;
    call("Input.dispatchTouchEvent",
         {{"type", "touchStart"}, {"touchPoints", Json::array({finger_})}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", Json::array()}});
}

void Browser::type(const std::string& field, const std::string& text) {
    waitFor(fmt::format("(window.field = document.querySelector({})) !== null", jsonText(field)));
    evaluate("field.focus(); field.select()");
    call("Input.insertText", {{"text", text}});
}

void Browser::holdForms(bool held) {
    evaluate(held ? "window.direct = window.direct || fetch.bind(window); window.gate = new "
                    "Promise((done) => { window.release = done; });"
                    "window.fetch = async (route, request) => { if (route === 'form') await gate; "
                    "return direct(route, request); }"
                  : "release()");
}

void Browser::hide() {
    evaluate("Object.defineProperty(document, 'hidden', {value: true}); document.dispatchEvent(new "
             "Event('visibilitychange'))");
}

void Browser::shoot(const std::string& name) {
    const QString folder = qEnvironmentVariable("ADJUTANT_SHOTS");
    if (folder.isEmpty()) {
        return;
    }
    QTest::qWait(400);
    for (const std::string scheme : {"dark", "light"}) {
        call("Emulation.setEmulatedMedia",
             {{"features", Json::array({{{"name", "prefers-color-scheme"}, {"value", scheme}}})}});
        need(writeFile(pathOf(folder.toStdString()) /
                           (name + (scheme == "dark" ? "-dark.png" : ".png")),
                       QByteArray::fromBase64(
                           QByteArray::fromStdString(call("Page.captureScreenshot")["data"]))
                           .toStdString()));
    }
}

} // namespace adjutant::test
