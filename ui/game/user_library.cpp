#include "ui/game/user_library.h"

#include "core/base/files/user_folders.h"
#include "core/game/commands.h"
#include "core/session/rule_sets.h"
#include "core/tables/editing/pack_compare.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>

namespace adjutant::ui {

ChartSetLibrary libraryFor(const RuleSet& rules) {
    return {userFolder(UserFolder::ChartSets), rules};
}

static bool wasPlayedWith(const Game& game, const Pack& pack) {
    for (int number = game.size(); number >= 0; --number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if ((number == 0 || entry.kind == EntryKind::Charts) && entry.charts->pack == pack) {
            return true;
        }
    }
    return false;
}

std::string ownSetName(const Game& game) {
    const ChartSetLibrary library = libraryFor(game.rules());
    const std::string usual = library.defaultName();
    Strings names = library.names();
    std::ranges::stable_partition(names, [&](const std::string& name) { return name == usual; });
    for (const std::string& name : names) {
        if (const auto saved = library.load(name); saved && wasPlayedWith(game, (*saved)->pack)) {
            return name;
        }
    }
    std::string name = "My charts";
    if (!game.rules().charts().empty()) {
        return usual.empty() ? name : usual;
    }
    const std::string& title = game.charts()->info.title;
    const std::string stem =
        title.empty() || title == titleOf(game.rules()) ? name : fileNameFor(title);
    name = stem;
    for (int copy = 2; std::ranges::count(names, name) > 0; ++copy) {
        name = fmt::format("{} {}", stem, copy);
    }
    return name;
}

Result<> changeOwnSet(const Game& game, const PackChange& change) {
    const ChartSetLibrary library = libraryFor(game.rules());
    const std::string name = ownSetName(game);
    ChartSetPtr charts = game.charts();
    // A new set of own rules is this game's charts, which have the change already.
    if (const bool exists = std::ranges::count(library.names(), name) > 0;
        exists || !game.rules().charts().empty()) {
        ADJ_TRY(const ChartSetPtr own, library.load(exists ? name : ""));
        ADJ_TRY(const Pack changed, change(own->pack));
        ADJ_TRY(charts, compilePack(game.rules(), changed));
    }
    ADJ_CHECK(library.save(name, *charts, ChartSetLibrary::Change::Small));
    return library.defaultName().empty() ? library.setDefault(name) : Result<>();
}

Result<> changeCharts(GameDocument& document, const ChartSetPtr& charts, const std::string& inWords,
                      Dropping dropping) {
    if (charts->pack == document.game().charts()->pack) {
        return {};
    }
    return document.submit([charts, inWords, dropping](const Game& game) {
        return chartsEntry(
            game, charts,
            inWords.empty() ? changeInWords(game.charts()->pack, charts->pack) : inWords, dropping);
    });
}

QCheckBox* keepForNewGamesBox(const Game& game) {
    auto* box = new QCheckBox(
        withoutMnemonic(QObject::tr("Also in %1, for new games").arg(qs(ownSetName(game)))));
    box->setChecked(true);
    return box;
}

Result<> changeCharts(GameDocument& document, bool alsoOwnSet, const PackChange& change) {
    const RuleSet& rules = document.game().rules();
    ADJ_TRY(Pack pack, change(document.game().charts()->pack));
    ADJ_TRY(const ChartSetPtr charts, compilePack(rules, std::move(pack)));
    ADJ_CHECK(changeCharts(document, charts));
    if (const auto kept = alsoOwnSet ? changeOwnSet(document.game(), change) : Result<>(); !kept) {
        document.report(Result<>(badInput("changed in this game, but not in your saved charts: {}",
                                          kept.error().message)));
    }
    return {};
}

} // namespace adjutant::ui
