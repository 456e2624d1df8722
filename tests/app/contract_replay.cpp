#include "tests/app/contract_replay.h"

#include "tests/app/contract_record.h"

#include <QTcpSocket>
#include <QUrl>

namespace adjutant::test {

Replay::Replay() {
    std::filesystem::copy(dataFile("contract/files"), cli_.folder(),
                          std::filesystem::copy_options::recursive);
}

Json Replay::take(const Json& step) {
    if (step.contains("run")) {
        return run(step["run"]);
    }
    if (step.contains("serve")) {
        return serve(step["serve"]);
    }
    if (step.contains("seat")) {
        return ask(step);
    }
    const Path file = cli_.folder() / pathOf(step["read"].get<std::string>());
    const std::string content = need(readFile(file, Megabytes{10}));
    if (file.extension() == ".csv") {
        return promisedOfCsv(content);
    }
    Json json = Json::parse(content);
    // A chart set gains the tables and settings of later releases.
    if (json.contains("tables")) {
        for (Json& lines : json["tables"]) {
            lines = lines.front();
        }
    }
    return promisedOf(json, Speaker::CommandLine);
}

Json Replay::run(const std::string& line) const {
    const Run done = cli_.run(line + " --json");
    Json gives{{"status", done.status}};
    if (done.status == 0) {
        gives["json"] = promisedOf(Json::parse(done.out, nullptr, false), Speaker::CommandLine);
    } else {
        gives["stdout"] = done.out;
        gives["complains"] = !done.err.empty();
    }
    return gives;
}

Json Replay::serve(const std::string& line) {
    stopServing();
    cli_.start(server_, "serve " + line + " --port 0 --json");
    while (!server_.canReadLine() && server_.waitForReadyRead()) {
    }
    Json printed = Json::parse(server_.readLine().toStdString());
    const std::string start = fmt::format("http://{}/t/", printed["address"].get<std::string>());
    printed["address"] = split(printed["address"].get<std::string>(), ":").front() + ":PORT";
    for (Json& seat : printed["links"]) {
        const std::string link = seat["link"];
        links_[join({seat["side"], seat["player"]}, ": ")] = link;
        const std::string token = split(link, "/").back();
        seat["link"] = replaced(replaced(link, start, "http://ADDRESS/t/"), token,
                                fmt::format("{} letters", token.size()));
    }
    return printed;
}

Json Replay::ask(const Json& step) const {
    const QUrl link(asText(links_.at(step["seat"])));
    const std::string token = split(link.path().toStdString(), "/").back();
    const std::string body = step.value("body", "");
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(link.port()));
    socket.write(QByteArray::fromStdString(fmt::format(
        "{} HTTP/1.1\r\nHost: table\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}",
        replaced(step["ask"], "TOKEN", token), body.size(), body)));
    while (socket.waitForReadyRead()) {
    }
    const std::string reply = replaced(socket.readAll().toStdString(), token, "TOKEN");
    const auto headEnd = reply.find("\r\n\r\n");
    const Strings head = split(reply.substr(0, headEnd), "\r\n");
    Json gives{{"status", std::stoi(split(head.front(), " ").at(1))}};
    for (const std::string& board : head) {
        const std::string name = lowercase(board.substr(0, board.find(':')));
        if (name == "content-type" || name == "location" || name == "x-state") {
            gives[name] = name == "x-state" ? "a tag" : trimmed(board.substr(name.size() + 1));
        }
    }
    if (gives.value("content-type", "") == "application/json") {
        gives["json"] = promisedOf(Json::parse(reply.substr(headEnd)), Speaker::Phone);
    }
    return gives;
}

void Replay::stopServing() {
    server_.kill();
    server_.waitForFinished();
}

} // namespace adjutant::test
