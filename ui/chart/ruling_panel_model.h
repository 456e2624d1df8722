#pragma once

#include "core/game/rolls/pending_roll.h"
#include "ui/game/game_document.h"

namespace adjutant::ui {

/// A pending roll for widgets: it tells them when that changes, and logs it.
class RulingPanelModel : public QObject {
    Q_OBJECT

public:
    RulingPanelModel(GameDocument& document, const Chart& chart);

    const PendingRoll& pending() const { return pending_; }

    const Game& game() const { return document_.game(); }

    const Chart& chart() const { return pending_.chart(); }

    const ChartSet& charts() const { return pending_.charts(); }

    const AbstractBoard& board() const { return pending_.board(); }

    const Request& request() const { return pending_.request(); }

    const std::optional<Error>& refusal() const { return refusal_; }

    /// Whether its last ruling waits to be saved.
    bool waits() const { return waits_; }

    /// The empty cell that the dice have landed on, until it is entered.
    const std::optional<CellRef>& question() const { return question_; }

    void change(const std::function<void(PendingRoll&)>& step);
    void edit(const std::function<void(Request&)>& step);

    void followGame() { pending_.followGame(); }

    void enter(Die die);
    void enterTyped(const std::string& typed);
    void roll();
    void rollForSide();

    /// For entries that are no rolls.
    void perform(std::span<const Command> commands) { document_.performTogether(commands); }

    /// Logs the ruling with the dice that it has.
    void submit();
    /// Keeps what the sheet says in the empty cell, and logs the roll.
    void answer(const std::string& text);

Q_SIGNALS:
    void changed();
    void cellEntered(const adjutant::CellRef& cell);

private:
    Result<> fillCell(const CellRef& cell, const std::string& text);
    void refuse(const Error& error);

    GameDocument& document_;
    PendingRoll pending_;
    std::optional<Error> refusal_;
    std::optional<CellRef> question_;
    bool waits_ = false;
};

} // namespace adjutant::ui
