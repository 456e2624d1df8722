#pragma once

#include "core/rules/eia/play/record.h"

namespace adjutant::eia {

/// A step of a battle in the making. Each function below takes the battle as it was.
struct StepDraft {
    Record record;
    Trace trace;
    Dice dice;
    std::optional<double> chance;

    const Battle& battle() const { return *record.battle; }

    Entry entry(EntryKind kind, std::optional<EntryNumber> refersTo) const;
};

/// With `orders`, the chits are played openly and the day starts at once.
Result<StepDraft> beginOn(const Charts& charts, Both<Army> armies, const Ground& ground,
                          std::optional<Both<Order>> orders);
/// Notes in the first step of a battle that the victor of the one before has not pursued.
void forgoPursuit(StepDraft& step, const std::string& victor);
Result<StepDraft> sealOn(const Charts& charts, const Battle& was, Role role, const Order& order);
/// With no die only where needsNoDie.
Result<StepDraft> rollOn(const Charts& charts, const Battle& was, std::optional<Die> die);
Result<StepDraft> guardOn(const Charts& charts, const Battle& was, Role role, int levels);
Result<StepDraft> whoDiesOn(const Charts& charts, const Battle& was, Role role,
                            const Fallen& fallen);
Result<StepDraft> callOn(const Charts& charts, const Battle& was, Role role, const Column& column);
/// To the leader of this column.
Result<StepDraft> commandOn(const Battle& was, Role role, std::size_t column);
Result<StepDraft> anotherDayOn(const Charts& charts, const Battle& was);
StepDraft endOn(const Battle& was);
/// Takes a past step that is no die once more, with the same choices.
Result<StepDraft> chooseAgain(const Charts& charts, const Battle& was, const Record& step);

/// Whether a die is due whose faces all give the same, with nothing to decide before it.
bool needsNoDie(const Charts& charts, const Battle& battle);
/// Makes the battle's next die part of the step.
Result<> goOn(const Charts& charts, StepDraft& step, std::optional<Die> die);
/// Goes on for as long as no die is needed.
void passNeedlessDice(const Charts& charts, StepDraft& step);

} // namespace adjutant::eia
