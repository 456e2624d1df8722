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

bool Browser::waitFor(const std::string& script) {
    return QTest::qWaitFor([&] { return evaluate(script) == true; }, 20'000);
}

bool Browser::tap(const std::string& text) {
    ++taps_;
    const std::string find = fmt::format(R"((() => {{
    const top = document.getElementById("sheet").hidden ? document : document.getElementById("sheet");
    const found = [...top.querySelectorAll("button")].find((item) => item.offsetWidth && item.firstChild && item.firstChild.textContent.startsWith({}));
    if (!found || (sheet && sheet.waits)) return null;
    found.scrollIntoView({{ block: "nearest" }});
    const area = found.getBoundingClientRect();
    const at = {{ x: area.left + area.width / 2, y: area.top + area.height / 2 }};
    return found.contains(document.elementFromPoint(at.x, at.y)) ? at : null;
}})())",
                                         jsonText(text));
    Json at;
    if (!QTest::qWaitFor([&] { return (at = evaluate(find)).is_object(); }, 20'000)) {
        return false;
    }
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", at["x"]},
                                          {"y", at["y"]},
                                          {"button", "left"},
                                          {"clickCount", 1}});
    }
    return true;
}

void Browser::shoot(const std::string& name) {
    const QString folder = qEnvironmentVariable("ADJUTANT_SHOTS");
    if (folder.isEmpty()) {
        return;
    }
    need(writeFile(
        pathOf(folder.toStdString()) / (name + ".png"),
        QByteArray::fromBase64(QByteArray::fromStdString(call("Page.captureScreenshot")["data"]))
            .toStdString()));
}

} // namespace adjutant::test
