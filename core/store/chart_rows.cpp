#include "core/store/chart_rows.h"

#include "core/charts/own/proposal.h"
#include "core/game/turn.h"
#include "core/tables/own_tables.h"

#include <algorithm>
#include <utility>

namespace adjutant {
namespace {

/// Fills `files` as far as the rows can be read.
Result<> readChartFiles(const Database& database, ChartsRevision revision, PackFiles& files) {
    ADJ_TRY(Statement row, database.query("SELECT file, content FROM charts WHERE revision = ?",
                                          {static_cast<std::int64_t>(revision)}));
    while (true) {
        ADJ_TRY(const bool more, row.next());
        if (!more) {
            return {};
        }
        files.emplace(row.text(0), row.text(1));
    }
}

bool namesOtherPhases(const Database& database, const ChartSet& charts) {
    auto row = database.query("SELECT phase FROM entries WHERE phase <> ''");
    while (row && row->next().value_or(false)) {
        if (findPhase(charts, {std::string(row->text(0))}) == nullptr) {
            return true;
        }
    }
    return false;
}

} // namespace

Result<ChartSetPtr> ChartRows::read(const Database& database, ChartsRevision revision) {
    if (const auto known = revisions_.find(revision); known != revisions_.end()) {
        return known->second.charts;
    }
    PackFiles files;
    const auto read = readChartFiles(database, revision, files);
    auto charts = read.and_then([&]() -> Result<ChartSetPtr> {
        return files.empty() ? fail(Cause::Damaged, "its charts are missing")
                             : loadCharts(*rules_, files);
    });
    if (!charts && mended_ && (read || read.error().cause == Cause::Damaged)) {
        charts = mend(database, files);
    }
    if (charts) {
        revisions_[revision] = {*charts, std::move(files)};
    }
    return charts;
}

/// The chart of this id, or all if the index itself is damaged.
void ChartRows::dropOwnCharts(const std::string& id, PackFiles& files) {
    Faults ignored;
    const Pack pack = overlay({}, {}, {{chartIndex + ".csv", files.at(chartIndex + ".csv")}},
                              ignored, Author::Adjutant);
    files.erase(chartIndex + ".csv");
    if (std::ranges::count(ownChartIds(pack), id) == 0) {
        mended_->insert(chartIndex);
        return;
    }
    mended_->insert(id);
    files.merge(toFiles(own::withoutChart(pack, {id})));
}

ChartSetPtr ChartRows::mend(const Database& database, PackFiles files) {
    ChartSetPtr charts;
    while (!charts) {
        Faults faults;
        charts = compileFiles(*rules_, files, faults, Author::Adjutant, Strictness::Stored);
        if (charts) {
            break;
        }
        // One table at a time, as the faults of others may only follow from it.
        const CellRef where = std::ranges::find_if(faults, &Fault::isError)->where;
        if (where.table == chartIndex && files.contains(chartIndex + ".csv")) {
            dropOwnCharts(where.row, files);
        } else if (files.erase(where.table + ".csv") + files.erase(where.table) == 0) {
            files.clear();
        } else if (where.table.ends_with(modifiersTableOf(""))) {
            mended_->insert(where.table);
        }
    }
    for (const auto& [name, table] : charts->pack.tables) {
        if (!files.contains(name + ".csv")) {
            mended_->insert(name);
        }
    }
    // A game of other phases than today's goes on in those that it was most likely saved with.
    const std::string phases = "turn-sequence.csv";
    const PackFiles former = resourceFiles("superseded/" + rules_->id());
    if (!files.contains(phases) && former.contains(phases) && namesOtherPhases(database, *charts)) {
        files[phases] = former.at(phases);
        return loadCharts(*rules_, files).value_or(charts);
    }
    return charts;
}

Strings ChartRows::mended() const {
    return mended_ ? Strings(mended_->begin(), mended_->end()) : Strings{};
}

Result<ChartsRevision> ChartRows::revisionOf(const Database& database, const ChartSetPtr& charts) {
    for (const auto& [revision, known] : revisions_) {
        if (known.charts == charts) {
            return revision;
        }
    }
    ADJ_TRY(const std::int64_t number,
            database.number("SELECT coalesce(max(revision), 0) + 1 FROM charts"));
    PackFiles files = toFiles(charts->pack);
    for (const auto& [file, content] : files) {
        ADJ_CHECK(database.run("INSERT INTO charts VALUES (?, ?, ?)", {number, file, content}));
    }
    revisions_[ChartsRevision{number}] = {charts, std::move(files)};
    return uncommitted_.emplace_back(ChartsRevision{number});
}

void ChartRows::rolledBack() {
    for (const ChartsRevision revision : std::exchange(uncommitted_, {})) {
        revisions_.erase(revision);
    }
}

Result<bool> ChartRows::areUnchanged(const Database& database) const {
    for (const auto& [revision, known] : revisions_) {
        PackFiles files;
        ADJ_CHECK(readChartFiles(database, revision, files));
        if (files != known.files) {
            return false;
        }
    }
    return true;
}

} // namespace adjutant
