#include "core/store/chart_rows.h"

#include <algorithm>
#include <utility>

namespace adjutant {
namespace {

/// Fills `files` as far as the rows can be read.
Result<> readChartFiles(const Database& database, ChartsRevision revision, PackFiles& files) {
    ADJ_TRY(Query row, database.query("SELECT file, content FROM charts WHERE revision = ?",
                                      {static_cast<std::int64_t>(revision)}));
    while (true) {
        ADJ_TRY(const bool more, row.next());
        if (!more) {
            return {};
        }
        files.emplace(row.text(0), row.text(1));
    }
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
        charts = mend(files);
    }
    if (charts) {
        revisions_[revision] = {*charts, std::move(files)};
    }
    return charts;
}

ChartSetPtr ChartRows::mend(PackFiles files) {
    ChartSetPtr charts;
    while (!charts) {
        Faults faults;
        charts = compileFiles(*rules_, files, faults);
        // One table at a time, as the faults of others may only follow from it.
        const auto fault = std::ranges::find_if(faults, &Fault::isError);
        if (!charts &&
            files.erase(fault->where.table + ".csv") + files.erase(fault->where.table) == 0) {
            files.clear();
        }
    }
    for (const auto& [name, table] : charts->pack.tables) {
        if (!files.contains(name + ".csv")) {
            mended_->insert(name);
        }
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
