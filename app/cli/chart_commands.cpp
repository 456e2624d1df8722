#include "app/cli/common.h"
#include "core/game/commands.h"
#include "core/game/newer_values.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"
#include "core/tables/editing/pack_compare.h"
#include "core/tables/files/bundle.h"

namespace adjutant::cli {
namespace {

Result<> writeCharts(const Call& call) {
    ADJ_TRY(const RuleSet* rules, findRuleSet(call.argument("RULES")));
    ADJ_TRY(const GameTarget target, GameTarget::open(call, rules));
    const bool builtIn = !call.options.has("game") && !call.options.has("charts");
    const Pack& pack = builtIn ? rules->builtInPack() : target.game().charts()->pack;
    const Path path = pathOf(call.argument("DIR"));
    const bool asWorkbook = lowercase(textOf(path.extension())) == workbookEnding;
    const bool asFile = asWorkbook || path.extension() == bundleEnding;
    std::error_code ignored;
    const auto held = asFile ? readBundle(path) : Bundle{};
    // A workbook that cannot be read as charts is some other work of the user's.
    const bool differs = !asFile ? holdsOtherTables(pack, path)
                                 : (held ? held->files != toFiles(pack)
                                         : asWorkbook && std::filesystem::exists(path, ignored));
    if (differs && !call.flag("replace")) {
        return fail(
            Cause::Exists,
            "{} holds tables that differ from these; choose another name, or give --replace",
            textOf(path));
    }
    ADJ_CHECK(asFile ? exportCharts(path, rules->id(), textOf(path.stem()), pack)
                     : writePackFolder(pack, path));
    return call.print(
        {{"tables", pack.tables.size()}, {"stand_ins", pack.standIns()}},
        {fmt::format("Wrote {} tables to {}; {} marked ?", pack.tables.size(), textOf(path),
                     counted(pack.standIns(), "stand-in is", "stand-ins are"))});
}

Result<> checkCharts(const Call& call) {
    ADJ_TRY(const RuleSet* rules, findRuleSet(call.argument("RULES")));
    ADJ_TRY(const Bundle bundle,
            readBundleFor(rules->id(), pathOf(call.argument("DIR")), fileChoicesFor(call)));
    Faults faults = bundle.notices;
    const ChartSetPtr charts = compileFiles(*rules, bundle.files, faults, bundle.author);
    Strings warnings;
    Strings notices;
    for (const Fault& fault : faults) {
        call.tell(nameOf(fault.severity), fault.text());
        if (!fault.isError()) {
            (fault.severity == Severity::Warning ? warnings : notices).push_back(fault.text());
        }
    }
    if (!charts) {
        return Failure(Error{});
    }
    const Strings changes = differences(loadCharts(*rules).value()->pack, charts->pack);
    return call.print({{"warnings", warnings},
                       {"stand_ins", charts->standIns()},
                       {"differences", changes},
                       {"notices", notices}},
                      {fmt::format("The charts can be used: {}, {} left, {} from the built-in set",
                                   counted(static_cast<int>(warnings.size()), "warning"),
                                   counted(charts->standIns(), "stand-in"),
                                   counted(static_cast<int>(changes.size()), "difference"))});
}

Result<> useCharts(const Call& call) {
    ADJ_TRY(Session session, openGame(call));
    ADJ_TRY(const ChartSetPtr charts,
            readCharts(call, session.game().rules(), pathOf(call.argument("DIR")),
                       fileChoicesFor(call)));
    return appendAndPrint(call, session, [&](const Game& game) {
        return chartsEntry(game, charts, changeInWords(game.charts()->pack, charts->pack));
    });
}

} // namespace

Commands chartCommands() {
    return {{"charts export",
             "Write the built-in tables to a folder, an .adjcharts file or an .xlsx workbook",
             {"RULES", "DIR"},
             {{"game", "Write this game's charts instead"},
              chartsOption,
              {"replace", "Overwrite tables that differ", OptionKind::Flag}},
             writeCharts},
            {"charts check",
             "Report every fault in a folder of tables, an .adjcharts file or a workbook",
             {"RULES", "DIR"},
             {encodingOption},
             checkCharts},
            {"charts use",
             "Change a game's charts from here on",
             {"GAME", "DIR"},
             {encodingOption},
             useCharts},
            {"charts update",
             "Take the newer values that exist for a game's stand-ins",
             {"GAME"},
             {},
             [](const Call& call) { return appendAndPrint(call, newerValuesEntry); }}};
}

} // namespace adjutant::cli
