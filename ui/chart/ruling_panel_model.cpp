#include "ui/chart/ruling_panel_model.h"

#include "core/tables/editing/pack_edit.h"
#include "ui/game/user_library.h"

namespace adjutant::ui {

RulingPanelModel::RulingPanelModel(GameDocument& document, const Chart& chart)
    : document_(document), pending_(document.game(), chart) {
    connect(&document, &GameDocument::grew, this, [this] {
        pending_.gameGrew();
        if (!document_.isNewsFromPhone()) {
            refusal_.reset();
        }
        if (question_ && pending_.ruling().value_or(Ruling{}).missing != question_) {
            question_.reset();
        }
    });
    connect(&document, &GameDocument::waitEnded, this, [this](std::optional<EntryNumber> number) {
        change([&](PendingRoll& roll) {
            if (std::exchange(waits_, false) && number) {
                roll.logged(*number);
            }
        });
    });
}

void RulingPanelModel::change(const std::function<void(PendingRoll&)>& step) {
    refusal_.reset();
    question_.reset();
    step(pending_);
    Q_EMIT changed();
}

void RulingPanelModel::edit(const std::function<void(Request&)>& step) {
    change([&](PendingRoll& roll) { roll.edit(step); });
}

void RulingPanelModel::refuse(const Error& error) {
    refusal_ = error;
    Q_EMIT changed();
}

void RulingPanelModel::enter(Die die) {
    if (pending_.enter(die)) {
        submit();
    } else {
        change([](PendingRoll&) {});
    }
}

void RulingPanelModel::enterTyped(const std::string& typed) {
    if (const auto isToLog = pending_.enterTyped(typed); !isToLog) {
        refuse(isToLog.error());
    } else if (*isToLog) {
        submit();
    } else {
        change([](PendingRoll&) {});
    }
}

void RulingPanelModel::roll() {
    // The app's dice go on through the chain, as far as that needs no choice.
    constexpr int mostInOneGo = 30;
    const bool wasRolledByHand = !pending_.dice().empty() || request().total;
    for (int rolls = 0; rolls < mostInOneGo && pending_.rollWhatIsLacking(); ++rolls) {
        const int before = game().size();
        submit();
        if (wasRolledByHand || game().size() == before || !pending_.isInChain()) {
            break;
        }
    }
}

void RulingPanelModel::rollForSide() {
    if (const auto commands = pending_.rollForSide();
        !commands.empty() && document_.performTogether(commands)) {
        pending_.loggedForSide(static_cast<int>(commands.size()));
    }
}

void RulingPanelModel::submit() {
    pending_.followGame();
    refusal_.reset();
    question_ = request().ownTables ? std::nullopt : pending_.ruling().value_or(Ruling{}).missing;
    if (question_) {
        Q_EMIT changed();
        return;
    }
    const auto [number, waits] = document_.attempt(pending_.command());
    waits_ = waits_ || waits;
    if (number) {
        // The panel refreshes after each entry anyway.
        pending_.logged(*number);
        return;
    }
    if (!pending_.amending()) {
        pending_.dropDice();
    }
    refuse(number.error());
}

Result<> RulingPanelModel::fillCell(const CellRef& cell, const std::string& text) {
    const Table before = game().charts()->pack.tables.at(cell.table);
    ADJ_TRY(Pack filled, withCellFilled(game().charts()->pack, cell, text));
    ADJ_TRY(const ChartSetPtr charts,
            compilePack(game().rules(), std::move(filled), Strictness::Stored));
    // Naming the cell would tell everyone the roll, which may be a secret.
    const bool mayBeSecret = game().hasFog() || request().participants != Participants{};
    ADJ_CHECK(changeCharts(document_, charts, mayBeSecret ? "a cell was entered" : ""));
    if (document_.entryWaits()) {
        return badInput("the answer waits to be saved; after that, press Space to log the roll");
    }
    // Next week's game should not ask again, if it starts from this very table.
    if (const auto usual = libraryFor(game().rules()).load(ownSetName(game()));
        document_.session().isKept() && usual && (*usual)->pack.tables.contains(before.name) &&
        (*usual)->pack.tables.at(before.name) == before) {
        document_.report(changeOwnSet(
            game(), [&](Pack pack) { return withCellFilled(std::move(pack), cell, text); }));
    }
    return {};
}

void RulingPanelModel::answer(const std::string& text) {
    if (!question_) {
        return;
    }
    const CellRef cell = *question_;
    if (const auto filled = fillCell(cell, text)) {
        submit();
        Q_EMIT cellEntered(cell);
    } else {
        refuse(filled.error());
    }
}

} // namespace adjutant::ui
