#include "core/store/entry_rows.h"

#include "core/base/json_reader.h"
#include "core/charts/own/roll.h"
#include "core/store/format.h"

namespace adjutant {

void fields(auto& io, RightDice& right) {
    io("dice", right.dice);
    io.optional("total", right.total);
}

void fields(auto& io, Sender& sender) {
    io("side", sender.side);
    io.optional("player", sender.player);
    io("id", sender.id);
    io.optional("shown", sender.shown);
    io.optional("by_hand", sender.byHand);
    io.optional("right", sender.right);
}

namespace {

constexpr std::string_view entryColumns =
    "number, version, kind, time, turn, side, phase, audience, audience_side, charts, refers_to, "
    "chart, text, dice, chance, detail, trace";

enum Column {
    Number,
    Version,
    Kind,
    Time,
    Turn,
    Side,
    PhaseName,
    AudienceScope,
    AudienceSide,
    Revision,
    RefersTo,
    ChartUsed,
    Text,
    DiceRolled,
    Probability,
    DetailJson,
    TraceJson
};

int smallInteger(const Statement& row, Column column) {
    return static_cast<int>(std::clamp<std::int64_t>(row.integer(column), -1, 100'000'000));
}

Result<Statement> rowsFrom(const Database& database, int first) {
    return database.query(
        fmt::format("SELECT {} FROM entries WHERE number >= ? ORDER BY number", entryColumns),
        {std::int64_t{first}});
}

constexpr int rollEntryVersion = 2;
constexpr int scenarioEntryVersion = 3;
/// As version 1, for an entry that follows from the one before.
constexpr int followerEntryVersion = 4;
/// As version 1, for an undo or redo that an older Adjutant would pass over in silence.
constexpr int passingEntryVersion = 5;
/// As version 1, with changes to stats.
constexpr int changesEntryVersion = 6;
/// As a roll, with what a whole game adds to it.
constexpr int gameEntryVersion = 7;
/// A note from a phone, whose detail is only its sender.
constexpr int playersNoteVersion = 8;
/// Bookkeeping, whose detail is a LedgerDetail.
constexpr int ledgerEntryVersion = 9;

struct LedgerDetail {
    /// What would be the whole detail in version 1, or empty.
    std::string rules;
    std::vector<StatChange> changes;
    std::optional<Scenario> scenario;
    std::optional<Arrival> due;
    std::vector<StatChange> promised;
    bool settles = false;
    std::optional<Sender> sender;
    bool follows = false;
};

void fields(auto& io, LedgerDetail& v) {
    io.optional("rules", v.rules);
    io.optional("changes", v.changes);
    io.optional("scenario", v.scenario);
    io.optional("due", v.due);
    io.optional("promised", v.promised);
    io.optional("settles", v.settles);
    io.optional("sender", v.sender);
    io.optional("follows", v.follows);
}

bool isOfLedger(const Entry& entry) {
    return entry.due || entry.settles || (entry.kind == EntryKind::Change && entry.sender) ||
           entry.kind == EntryKind::NoUmpire || entry.kind == EntryKind::Umpire ||
           (entry.scenario && !entry.scenario->order.empty()) ||
           std::ranges::any_of(entry.changes, &StatChange::moved);
}

Result<> readLedger(std::string_view json, const RuleSet& rules, Entry& entry) {
    ADJ_TRY(LedgerDetail stored, parseJson<LedgerDetail>(json));
    if (!stored.rules.empty()) {
        ADJ_TRY(entry.detail, rules.readDetail(stored.rules));
    }
    entry.changes = std::move(stored.changes);
    entry.scenario =
        stored.scenario ? std::make_shared<const Scenario>(std::move(*stored.scenario)) : nullptr;
    entry.due = stored.due;
    entry.promised = std::move(stored.promised);
    entry.settles = stored.settles;
    entry.sender = std::move(stored.sender);
    entry.follows = stored.follows;
    return {};
}

/// The detail of an entry of that version.
struct ScenarioDetail {
    Scenario scenario;
    /// A set-up's units, or empty.
    std::string rules;
};

void fields(codec::Reader& io, ScenarioDetail& v) {
    io("scenario", v.scenario);
    io.optional("rules", v.rules);
}

/// The detail of an entry of that version.
struct ChangesDetail {
    std::vector<StatChange> changes;
    /// What would be the whole detail in version 1, or empty.
    std::string rules;
};

void fields(auto& io, ChangesDetail& v) {
    io("changes", v.changes);
    io.optional("rules", v.rules);
}

int versionOf(const Entry& entry) {
    const Detail::Form form = entry.detail ? entry.detail->form() : Detail::Form::OfRules;
    if (form == Detail::Form::OfWholeGame) {
        return gameEntryVersion;
    }
    if (isOfLedger(entry)) {
        return ledgerEntryVersion;
    }
    if (entry.sender && !entry.detail) {
        return playersNoteVersion;
    }
    if (!entry.changes.empty()) {
        return changesEntryVersion;
    }
    if (entry.passesPhones) {
        return passingEntryVersion;
    }
    if (entry.follows) {
        return followerEntryVersion;
    }
    if (entry.scenario) {
        return scenarioEntryVersion;
    }
    return form == Detail::Form::PlainRoll ? rollEntryVersion : 1;
}

/// The key that any detail may have beside its own.
struct SentDetail {
    std::optional<Sender> sender;
    /// Only in the version of a whole game.
    bool follows = false;
};

void fields(codec::Reader& io, SentDetail& v) {
    io.optional("sender", v.sender);
    io.optional("follows", v.follows);
}

SqlValue detailOf(const Entry& entry) {
    const bool follows = entry.follows && versionOf(entry) == gameEntryVersion;
    if (versionOf(entry) == ledgerEntryVersion) {
        return jsonText(toJson(
            LedgerDetail{entry.detail ? entry.detail->json() : "", entry.changes,
                         entry.scenario ? std::optional(*entry.scenario) : std::nullopt, entry.due,
                         entry.promised, entry.settles, entry.sender, entry.follows}));
    }
    if (versionOf(entry) == changesEntryVersion) {
        return jsonText(
            toJson(ChangesDetail{entry.changes, entry.detail ? entry.detail->json() : ""}));
    }
    if (!entry.scenario && !entry.sender && !follows) {
        return entry.detail ? SqlValue(entry.detail->json()) : SqlValue();
    }
    Json json = Json::object();
    if (entry.scenario) {
        json = Json{{"scenario", toJson(*entry.scenario)}};
        if (entry.detail) {
            json["rules"] = entry.detail->json();
        }
    } else if (entry.detail) {
        json = Json::parse(entry.detail->json());
    }
    if (entry.sender) {
        json["sender"] = toJson(*entry.sender);
    }
    if (follows) {
        json["follows"] = true;
    }
    return jsonText(json);
}

std::size_t hashOf(const Statement& row) {
    std::size_t hash = 0;
    for (int column = Number; column <= TraceJson; ++column) {
        // The chance follows from the rest, and would be slow to turn into text.
        hash = hash * 1'000'003 +
               (column == Probability ? 0 : std::hash<std::string_view>()(row.text(column)));
    }
    return hash;
}

} // namespace

Result<> EntryRows::read(const Database& database, int first, std::vector<Entry>& entries) {
    ADJ_TRY(Statement row, rowsFrom(database, first));
    for (int expected = first;; ++expected) {
        ADJ_TRY(const bool more, row.next());
        if (!more) {
            return {};
        }
        if (row.integer(Number) != expected) {
            return fail(Cause::Damaged, "the game is damaged: entry {} is missing", expected);
        }
        if (row.integer(Version) > entryFormatVersion) {
            return fail(Cause::NewerFormat,
                        "entry {} was made by a newer Adjutant; upgrade to open this game",
                        expected);
        }
        auto entry = readRow(database, row);
        if (!entry && entry.error().cause == Cause::NewerFormat) {
            return fail(Cause::NewerFormat,
                        "entry {} has {}, from a newer Adjutant; upgrade to open this game",
                        expected, entry.error().message);
        }
        if (!entry) {
            return fail(Cause::Damaged, "the game is damaged at entry {}: {}", expected,
                        entry.error().message);
        }
        entries.push_back(std::move(*entry));
        remember(row, expected);
    }
}

Result<Entry> EntryRows::readRow(const Database& database, const Statement& row) {
    Entry entry;
    entry.number = EntryNumber{smallInteger(row, Number)};
    ADJ_TRY(entry.kind, pickEnum<EntryKind>("kind", row.text(Kind)));
    entry.time = Timestamp(
        std::chrono::seconds(std::clamp<std::int64_t>(row.integer(Time), 0, 100'000'000'000)));
    entry.moment = {smallInteger(row, Turn),
                    withoutDirectionControls(row.text(Side)),
                    {std::string(row.text(PhaseName))}};
    ADJ_TRY(entry.audience.scope, pickEnum<Scope>("audience", row.text(AudienceScope)));
    entry.audience.side = withoutDirectionControls(row.text(AudienceSide));
    ADJ_TRY(entry.charts, charts_.read(database, ChartsRevision{row.integer(Revision)}));
    if (!row.isNull(RefersTo)) {
        entry.refersTo = EntryNumber{smallInteger(row, RefersTo)};
    }
    entry.chart.text = row.text(ChartUsed);
    entry.text = withoutDirectionControls(row.text(Text));

    if (!row.isNull(Probability)) {
        entry.chance = std::clamp(row.real(Probability), 0.0, 1.0);
    }
    if (row.integer(Version) == rollEntryVersion || row.integer(Version) == gameEntryVersion) {
        ADJ_TRY(own::StoredRoll stored,
                own::readRoll(row.text(DetailJson), row.text(DiceRolled), entry.charts,
                              [this](std::string_view json) { return rules_->readDetail(json); }));
        entry.detail = std::move(stored.roll);
        entry.dice = std::move(stored.dice);
        entry.changes = entry.detail->changes();
    } else if (row.integer(Version) == scenarioEntryVersion) {
        ADJ_TRY(ScenarioDetail stored, parseJson<ScenarioDetail>(row.text(DetailJson)));
        if (!stored.rules.empty()) {
            ADJ_TRY(entry.detail, rules_->readDetail(stored.rules));
        }
        entry.scenario = std::make_shared<const Scenario>(std::move(stored.scenario));
    } else if (row.integer(Version) == changesEntryVersion) {
        ADJ_TRY(ChangesDetail stored, parseJson<ChangesDetail>(row.text(DetailJson)));
        if (!stored.rules.empty()) {
            ADJ_TRY(entry.detail, rules_->readDetail(stored.rules));
        }
        entry.changes = std::move(stored.changes);
    } else if (row.integer(Version) == ledgerEntryVersion) {
        ADJ_CHECK(readLedger(row.text(DetailJson), *rules_, entry));
    } else if (row.integer(Version) != playersNoteVersion) {
        entry.follows = row.integer(Version) == followerEntryVersion;
        entry.passesPhones = row.integer(Version) == passingEntryVersion;
        ADJ_TRY(entry.dice, parseDice(row.text(DiceRolled), DieSize::D10));
        if (!row.isNull(DetailJson)) {
            ADJ_TRY(entry.detail, rules_->readDetail(row.text(DetailJson)));
        }
    }
    if (row.text(DetailJson).find(R"("sender":{)") != std::string_view::npos ||
        row.text(DetailJson).ends_with(R"("follows":true})")) {
        ADJ_TRY(const SentDetail sent, parseJson<SentDetail>(row.text(DetailJson)));
        entry.sender = sent.sender;
        entry.follows = entry.follows || sent.follows;
    }
    entry.trace = StoredTrace(std::string(row.text(TraceJson)));
    ADJ_CHECK(Game::checkLinks(entry));
    return entry;
}

Result<> EntryRows::write(const Database& database, const Entry& entry) {
    ADJ_TRY(const ChartsRevision revision, charts_.revisionOf(database, entry.charts));
    ADJ_CHECK(database.run(
        fmt::format("INSERT INTO entries ({}) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                    entryColumns),
        {std::int64_t{toInt(entry.number)}, std::int64_t{versionOf(entry)}, nameOf(entry.kind),
         std::int64_t{entry.time.time_since_epoch().count()}, std::int64_t{entry.moment.turn},
         entry.moment.side, entry.moment.phase.text, nameOf(entry.audience.scope),
         entry.audience.side, static_cast<std::int64_t>(revision),
         entry.refersTo ? SqlValue(std::int64_t{toInt(*entry.refersTo)}) : SqlValue(),
         entry.chart.text, entry.text, diceText(entry.dice),
         entry.chance ? SqlValue(*entry.chance) : SqlValue(), detailOf(entry),
         entry.trace.json()}));
    ADJ_TRY(Statement row, rowsFrom(database, toInt(entry.number)));
    ADJ_CHECK(row.next());
    remember(row, toInt(entry.number));
    return {};
}

void EntryRows::remember(const Statement& row, int number) {
    hashes_.resize(number);
    hashes_.push_back(hashOf(row));
}

Result<bool> EntryRows::areUnchanged(const Database& database, int first, int last) const {
    ADJ_TRY(Statement row, rowsFrom(database, first));
    for (int number = first; number <= last; ++number) {
        ADJ_TRY(const bool more, row.next());
        if (!more || hashOf(row) != hashes_.at(number)) {
            return false;
        }
    }
    return first > 0 ? true : charts_.areUnchanged(database);
}

} // namespace adjutant
