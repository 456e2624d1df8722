#include "ui/game/user_library.h"

#include "core/base/files/user_folders.h"
#include "core/game/commands.h"
#include "core/tables/editing/pack_compare.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>

namespace adjutant::ui {

ChartSetLibrary libraryFor(const RuleSet& rules) {
    return {userFolder(UserFolder::ChartSets), rules};
}

std::string ownSetName(const ChartSetLibrary& library) {
    const std::string name = library.defaultName();
    return name.empty() ? "My charts" : name;
}

Result<> changeOwnSet(const RuleSet& rules, const PackChange& change) {
    const ChartSetLibrary library = libraryFor(rules);
    const std::string name = ownSetName(library);
    ADJ_TRY(
        const ChartSetPtr own,
        library.load(std::ranges::count(library.names(), name) > 0 ? name : library.defaultName()));
    ADJ_TRY(const Pack changed, change(own->pack));
    ADJ_TRY(const ChartSetPtr charts, compilePack(rules, changed));
    ADJ_CHECK(library.save(name, *charts));
    return library.setDefault(name);
}

Result<> changeCharts(GameDocument& document, const ChartSetPtr& charts,
                      const std::string& inWords) {
    if (charts->pack == document.game().charts()->pack) {
        return {};
    }
    return document.submit([charts, inWords](const Game& game) {
        return chartsEntry(game, charts,
                           inWords.empty() ? changeInWords(game.charts()->pack, charts->pack)
                                           : inWords);
    });
}

QCheckBox* keepForNewGamesBox(const RuleSet& rules) {
    auto* box = new QCheckBox(withoutMnemonic(
        QObject::tr("Also in %1, for new games").arg(qs(ownSetName(libraryFor(rules))))));
    box->setChecked(true);
    return box;
}

Result<> changeCharts(GameDocument& document, bool alsoOwnSet, const PackChange& change) {
    const RuleSet& rules = document.game().rules();
    ADJ_TRY(Pack pack, change(document.game().charts()->pack));
    ADJ_TRY(const ChartSetPtr charts, compilePack(rules, std::move(pack)));
    ADJ_CHECK(changeCharts(document, charts));
    if (const auto kept = alsoOwnSet ? changeOwnSet(rules, change) : Result<>(); !kept) {
        document.report(Result<>(badInput(
            "changed in this game, but not in your default charts: {}", kept.error().message)));
    }
    return {};
}

} // namespace adjutant::ui
