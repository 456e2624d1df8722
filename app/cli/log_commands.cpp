#include "app/cli/common.h"
#include "core/base/files/system.h"
#include "core/base/files/user_folders.h"
#include "core/base/numbers.h"
#include "core/game/commands.h"
#include "core/game/players/phones.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/unit_views.h"
#include "core/store/format.h"
#include "server/links.h"
#include "server/table_server.h"
#include "ui/export/export.h"

#include <QGuiApplication>

namespace adjutant::cli {
namespace {

Result<> readTurns(const std::string& typed, ReportOptions& options) {
    const auto dash = typed.find('-');
    const std::string last = dash == std::string::npos ? typed : typed.substr(dash + 1);
    options.firstTurn = parseInteger(typed.substr(0, dash));
    options.lastTurn = parseInteger(last);
    if (options.firstTurn.value_or(0) < 1 || (!last.empty() && options.lastTurn.value_or(0) < 1)) {
        return badInput("write the turns as 3, 2-4 or 2-, not {}", inQuotes(typed));
    }
    return {};
}

Result<UnitId> unitNamed(const Game& game, const Viewer& viewer, const std::string& typed) {
    const auto units = viewUnits(game, viewer);
    const auto found =
        itemsNamed(units, typed, [](const UnitView& unit) { return unit.spellings(); });
    if (found.empty() && viewer.role != Viewer::Role::Umpire && game.board().pickUnit(typed)) {
        return badInput("{} is a secret from this view; add --secrets, or its own --side",
                        inQuotes(typed));
    }
    if (found.size() != 1) {
        return badInput("{} unit is called {}; status lists them, and Side:Name or Division:Name "
                        "tells two apart",
                        found.empty() ? "no" : "more than one", inQuotes(typed));
    }
    return found.front()->id;
}

Result<ui::PrintJob> jobFor(const Call& call, const Game& game, ui::Format format) {
    ui::PrintJob job{.options = {.title = call.options.get("title").value_or(
                                     titleOf(game, pathOf(call.argument("GAME")))),
                                 .reasons = call.flag("reasons"),
                                 .undone = !call.flag("hide-undone")}};

    job.printout = job.options.reasons ? ui::Printout::Log : ui::Printout::Report;
    ADJ_CHECK(call.options.read("sheet", job.printout));
    ADJ_CHECK(call.options.read("paper", job.paper));
    if (call.flag("secrets") && call.options.has("side")) {
        return badInput("give either --side or --secrets, which is the umpire's view");
    }
    ADJ_CHECK(call.flag("secrets") ? checkMayPrint(game, Viewer::umpire()) : Result<>());
    // Text, CSV and JSON are the umpire's own record, and each player's sheet is that player's.
    if (call.flag("secrets") || call.options.has("side") || !ui::isDocument(format) ||
        job.printout == ui::Printout::Units) {
        ADJ_TRY(job.options.viewer, viewerFor(call, game));
    }
    if (const auto turns = call.options.get("turns")) {
        ADJ_CHECK(readTurns(*turns, job.options));
    }
    if (const auto side = call.options.get("only-side")) {
        ADJ_TRY(job.options.side, pickSide(game, *side));
    }
    if (const auto unit = call.options.get("unit")) {
        ADJ_TRY(job.options.unit, unitNamed(game, job.options.viewer, *unit));
    }
    return job;
}

Result<std::map<Seat, std::string>> linksAt(const std::string& typed, const Session& session) {
    const auto colon = typed.find(':');
    const auto port =
        colon == std::string::npos ? server::usualPort : parseInteger(typed.substr(colon + 1));
    if (colon == 0 || typed.empty() || typed.size() > 255 || !port || *port < 1 || *port > 65535) {
        return badInput("write the address as 192.168.1.20 or 192.168.1.20:{}, not {}",
                        server::usualPort, inQuotes(typed));
    }
    ADJ_TRY(auto links, server::Links(userFolder(UserFolder::Links), session.path(),
                                      sharedGame(session.game())->began())
                            .tokensFor(sharedGame(session.game())->seats()));
    for (auto& [seat, token] : links) {
        token = server::Address{typed.substr(0, colon), *port}.link(token);
    }
    return links;
}

/// Text cannot be set without a GUI application, so one is started that shows nothing. On Windows
/// only the usual one has fonts.
std::unique_ptr<QGuiApplication> startTypesetting() {
    static std::array<std::string, 3> words{"adjutant-cli", "-platform",
                                            onWindows ? "windows" : "offscreen"};
    static std::array arguments{words[0].data(), words[1].data(), words[2].data(),
                                static_cast<char*>(nullptr)};
    static int count = static_cast<int>(words.size());
    if (QCoreApplication::instance() != nullptr) {
        return nullptr;
    }
    // A desktop's theme plugin would reach for the display, and Qt's warnings would break the rule
    // of one line on stderr. On Windows, Qt 6.4 crashes without its theme.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(onWindows);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg) {
            fmt::print(stderr, "{}\n", text.toStdString());
        }
    });
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

Result<> writeLog(const Call& call) {
    const auto output = call.options.get("output");
    const std::string ending = output ? textOf(pathOf(*output).extension()) : "";
    auto format = call.flag("json") && !output
                      ? ui::Format::Json
                      : enumNamed<ui::Format>(ending.substr(ending.empty() ? 0 : 1))
                            .value_or(ui::Format::Text);
    ADJ_CHECK(call.options.read("format", format));
    if (format == ui::Format::Pdf && !output) {
        return badInput("a PDF needs a file: give --output FILE");
    }
    if (output) {
        ADJ_CHECK(refuseIfGame(pathOf(*output)));
    }
    ADJ_TRY(const Session session, openGame(call));
    ADJ_TRY(ui::PrintJob job, jobFor(call, session.game(), format));
    if (const auto address = call.options.get("codes")) {
        if (job.printout != ui::Printout::Units) {
            return badInput("the codes go on the players' sheets: add --sheet units");
        }
        ADJ_TRY(job.links, linksAt(*address, session));
    }
    const auto gui = format == ui::Format::Pdf ? startTypesetting() : nullptr;
    ADJ_TRY(const std::string bytes, ui::exportBytes(session.game(), job, format));
    if (!output) {
        call.out << bytes;
        return {};
    }
    ADJ_CHECK(writeExport(pathOf(*output), bytes));
    return call.print({{"file", *output}}, {"Wrote " + *output});
}

} // namespace

Commands logCommands() {
    return {{"log",
             "The log as a report, or the sheets to play on without the laptop",
             {"GAME"},
             {{"format", choicesOf<ui::Format>()},
              {"output", "The file to write; its ending is the default format"},
              {"side", "As this side, or a spectator, may know it"},
              {"secrets", "With every secret, which pdf, html and md otherwise leave out",
               OptionKind::Flag},
              {"reasons", "With the reasons of each entry", OptionKind::Flag},
              {"turns", "3, 2-4 or 2-"},
              {"only-side", "Only what concerns this side"},
              {"unit", "Only what concerns this unit"},
              {"hide-undone", "Leave out undone entries", OptionKind::Flag},
              {"title", "In place of the game's name"},
              {"sheet", "report (the default), log (the default with --reasons), units or charts"},
              {"codes", "HOST or HOST:PORT at which phones reach the game: prints each player's "
                        "code on their sheet"},
              {"paper", "a4 (the default) or letter"}},
             writeLog}};
}

} // namespace adjutant::cli
