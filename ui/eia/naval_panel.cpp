#include "ui/eia/naval_panel.h"

#include "core/game/commands.h"
#include "core/game/ledger/sides.h"
#include "core/game/rolls/rulings.h"
#include "core/game/views/view.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/play/naval_chart.h"
#include "core/rules/eia/play/record.h"
#include "core/rules/eia/text/prompts.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/units/army_text.h"
#include "core/tables/editing/pack_edit.h"
#include "ui/eia/unit_checklist.h"
#include "ui/game/user_library.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"
#include "ui/widgets/results/die_row.h"
#include "ui/widgets/results/scoreboard_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace adjutant::ui {

using namespace eia;

NavalPanel::NavalPanel(GameDocument& document) : ForcesPanel(document) {
    if (const auto last = lastBattleEntry(game());
        last && game().entry(*last).chart == navalChart) {
        shown_ = last;
    }
    connect(&dice(), &DieRow::backspaced, this, [this] {
        if (const auto both = navies(); both && !amending_) {
            const NavalBattle battle(charts(), *both, NeedlessDice::Passed);
            Dice kept = playNaval(battle, rolled_).dice;
            kept.resize(std::max<std::size_t>(1, kept.size()) - 1);
            rolled_ = diceByUse(battle, kept);
            bringUpToDate();
        }
    });
}

QWidget* NavalPanel::makeRow(Role role) {
    const QString owner = qs(capitalized(nameOf(role)));
    Typed& typed = typed_[role];
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    QLabel* title = plainLabel(owner);
    title->setMinimumWidth(em(this) * 5);
    row->addWidget(title);
    for (const auto& [caption, text] :
         {std::pair(tr("ships"), &typed.ships), {tr("fleets"), &typed.fleets}}) {
        auto* field = new NumberField(owner + " " + caption, text == &typed.fleets ? "1" : "");
        field->setText(*text);
        row->addWidget(field);
        row->addWidget(plainLabel(caption));
        connect(field, &QLineEdit::textEdited, this, [this, kept = text](const QString& now) {
            *kept = now;
            startOver();
        });
    }
    auto* nation = new QComboBox;
    nation->setAccessibleName(tr("%1 nation").arg(owner));
    nation->addItem(tr("(any nation)"), QString());
    for (const Nation& each : charts().nations) {
        nation->addItem(qs(charts().labels.of(each.id)), qs(each.id.text));
    }
    nation->setCurrentIndex(std::max(0, nation->findData(qs(typed.nation))));
    connect(nation, &QComboBox::activated, this, [this, nation, &typed] {
        typed.nation = chosenIn(nation);
        startOver();
    });
    auto* admiral = new QCheckBox(tr("With an admiral"));
    admiral->setAccessibleName(tr("%1 admiral").arg(owner));
    admiral->setChecked(typed.admiral);
    connect(admiral, &QCheckBox::toggled, this, [this, &typed](bool on) {
        typed.admiral = on;
        startOver();
    });
    row->addWidget(nation);
    row->addWidget(admiral, 1);
    return holder;
}

void NavalPanel::build(QVBoxLayout& body) {
    for (const Role role : bothRoles) {
        body.addWidget(rows_[role] = makeRow(role));
    }
    body.addWidget(placeField_ = new QLineEdit(place_), 0, Qt::AlignLeft);
    placeField_->setAccessibleName(tr("Place"));
    placeField_->setPlaceholderText(tr("Place, if you like"));
    placeField_->setMaxLength(longestName);
    connect(placeField_, &QLineEdit::textEdited, this,
            [this](const QString& text) { place_ = text; });
    body.addWidget(score_ = new ScoreboardView);
    connect(score_, &ScoreboardView::diePicked, this, &NavalPanel::amendDie);
    body.addWidget(table_ = makeGrid(navalBattleChart().grids(charts()).front()));
    body.addWidget(outlook_ = plainLabel({}, true));
    outlook_->setAccessibleName(tr("Outlook"));
    body.addStretch(1);
    setHome(&dice());
}

void NavalPanel::startOver() {
    areShown_ = false;
    rolled_.clear();
    shown_.reset();
    amending_ = false;
    bringUpToDate();
}

bool NavalPanel::pick(UnitId id, bool ally) {
    if (amending_) {
        document().report(
            Result<>(badInput("an amendment here changes only the dice; for other fleets, press "
                              "Esc, void the battle and fight it again")));
        return true;
    }
    lineup_.toggle(board().campaign(), id, ally);
    startOver();
    return true;
}

Result<Both<Navy>> NavalPanel::navies() const {
    if (amending_) {
        return reopen(game(), *shown_).map([](const Reopened& past) {
            return past.request.situation.as<Fleets>().navies;
        });
    }
    if (!game().hasUmpire() && !areShown_ && !lineup_.isEmpty()) {
        return badInput("each power picks its own fleets, and then both navies are shown");
    }
    Both<Navy> both;
    for (const Role role : bothRoles) {
        const Typed& typed = typed_[role];
        Options words{{"name", capitalized(nameOf(role))},
                      {"admiral", typed.admiral ? "yes" : "no"}};
        for (const auto& [key, text] : {std::pair("ships", typed.ships),
                                        {"fleets", typed.fleets},
                                        {"nation", qs(typed.nation)}}) {
            if (!text.trimmed().isEmpty()) {
                words.add(key, text.trimmed().toStdString());
            }
        }
        if (lineup_[role].empty() && !words.has("ships")) {
            return badInput(
                "{} the {}'s ships",
                board().campaign().units().empty() ? "type" : "click fleets on the board, or type",
                nameOf(role));
        }
        ADJ_TRY(both[role], lineup_[role].empty() ? readNavy(charts(), words)
                                                  : navyOf(board().campaign(), lineup_[role]));
    }
    return both;
}

void NavalPanel::refresh() {
    lineup_.follow(board().campaign());
    if (shown_ && !game().standing(*shown_).counts()) {
        startOver();
        return;
    }
    for (const Role role : bothRoles) {
        rows_[role]->setVisible(lineup_[role].empty() && !amending_);
    }
    placeField_->setVisible(!amending_);
    offerActions();
    outlook_->clear();
    table_->setPath({});
    const auto both = navies();
    if (both) {
        showBattle(NavalBattle(charts(), *both, NeedlessDice::Passed));
    } else {
        score_->present(lineup_.isEmpty() ? Scoreboard{}
                        : !game().hasUmpire()
                            ? lineup_.blindCards(board().campaign())
                            : lineup_.cards([this](const UnitIds& ids) {
                                  return navyOf(board().campaign(), ids).map([](const Navy& navy) {
                                      return Contender{.side = navy.side,
                                                       .name = navy.name,
                                                       .detail =
                                                           join({navy.admiralsName,
                                                                 counted(navy.fleets, "fleet"),
                                                                 counted(navy.ships(), "ship")},
                                                                " · ")};
                                  });
                              }),
                        sideColours(game()));
        dice().ask(tr("The dice start once both navies are given"), {});
        result().present(withCorrection(
            {ResultView::Tone::Ready, "two navies are needed", both.error().message}));
    }
    if (shown_ && !amending_) {
        showResult();
    }
}

void NavalPanel::showBattle(const NavalBattle& battle) {
    const auto [state, rolled] = playNaval(battle, rolled_);
    const Both<std::string> names{battle.navies().attacker.name, battle.navies().defender.name};
    score_->present(navalScoreboard(battle, rolled, ""), sideColours(game()));
    dice().ask(qs(prompt(battle, state)), facePreviews(battle, state));
    outlook_->setText(qs(oddsText(exactOdds(battle, state), names)));
    result().present({.tone = ResultView::Tone::Ready,
                      .headline = amending_
                                      ? "give the die that is asked for"
                                      : names.attacker + " attacks " + names.defender + " at sea",
                      .detail = amending_ ? "the other dice are kept"
                                          : "it is logged with its last die; until then Ctrl+Z or "
                                            "Backspace takes one back"});
}

void NavalPanel::showResult() {
    score_->present(navalScoreboard(game(), *shown_, game().laptop()), sideColours(game()));
    table_->setPath(viewTrace(game(), viewAtLaptop(game(), game().inForce(*shown_).number)).path);
    outlook_->clear();
    result().present(withCorrection(battleCardFor(*shown_, board().isStale(*shown_))));
}

void NavalPanel::offerActions() {
    std::vector<ActionRow::Action> offered;
    if (amending_) {
        offered.push_back({tr("Leave it as it was (Esc)"), [this] { open(*shown_); }});
    } else if (shown_ && board().isStale(*shown_)) {
        offered.push_back({tr("Fight it again with its dice"), [this] { fightAgain(*shown_); }});
    } else if (!lineup_.isEmpty()) {
        offered = {{tr("Swap sides"),
                    [this] {
                        lineup_.swap();
                        startOver();
                    }},
                   {tr("Clear the picks"), [this] {
                        lineup_.clear();
                        startOver();
                    }}};
    }
    if (!amending_ && !game().hasUmpire()) {
        auto picks = privatePicks(document(), lineup_, [this] { startOver(); }, this);
        if (!areShown_ && !lineup_.isEmpty()) {
            picks.push_back({tr("Show both navies"), [this] {
                                 areShown_ = true;
                                 bringUpToDate();
                             }});
        }
        offered.insert(offered.begin(), picks.begin(), picks.end());
    }
    actionRow().offer(offered);
}

void NavalPanel::open(EntryNumber number) {
    rolled_.clear();
    amending_ = false;
    const Entry& subject = game().subjectOf(game().entry(number));
    shown_ = subject.replacesAnother() ? subject.refersTo : subject.number;
    bringUpToDate();
}

void NavalPanel::amend(EntryNumber number) {
    open(number);
    if (document().report(amendable(game(), number))) {
        amendDie(game().inForce(*shown_).dice.size() - 1);
    }
}

void NavalPanel::amendDie(std::size_t die) {
    if (!shown_ || amending_) {
        return;
    }
    const Entry& version = game().inForce(*shown_);
    const NavalBattle past = recordOf(version)->naval->rules(chartsOf(version.charts));
    rolled_ = diceByUse(past, version.dice);
    if (const auto state = play(past, std::span(version.dice).first(die), {})) {
        rolled_.erase(*past.next(*state));
    }
    amending_ = true;
    bringUpToDate();
    setFocus();
}

void NavalPanel::fightAgain(EntryNumber number) {
    open(number);
    if (shown_) {
        const Entry& version = game().inForce(*shown_);
        rolled_ =
            diceByUse(recordOf(version)->naval->rules(chartsOf(version.charts)), version.dice);
        amending_ = true;
        goOn();
    }
}

void NavalPanel::takeDie(Die die) {
    if (const auto both = navies()) {
        const NavalBattle battle(charts(), *both, NeedlessDice::Passed);
        if (const auto due = battle.next(playNaval(battle, rolled_).state)) {
            rolled_[*due] = die;
        }
        shown_ = amending_ ? shown_ : std::nullopt;
        goOn();
    }
}

void NavalPanel::goOn() {
    const auto both = navies();
    if (!document().report(both)) {
        bringUpToDate();
        return;
    }
    const NavalBattle battle(charts(), *both, NeedlessDice::Passed);
    const auto [state, rolled] = playNaval(battle, rolled_);
    if (state.unfilled) {
        askForCell(*state.unfilled,
                   *battle.next(*play(battle, std::span(rolled).first(rolled.size() - 1), {})));
    } else if (!battle.next(state)) {
        const auto amended = amending_ ? shown_ : std::nullopt;
        const auto [number, waits] =
            document().attempt([amended, sides = *both, all = rolled,
                                place = readPlace(place_.toStdString()).value_or("")](
                                   const Game& game) -> Result<Entry> {
                if (!amended) {
                    return rulingEntry(game, navalRequest({sides, place, NeedlessDice::Passed}),
                                       all);
                }
                ADJ_TRY(Reopened past, reopen(game, *amended));
                past.request.situation.as<Fleets>().needless = NeedlessDice::Passed;
                past.dice = all;
                return amendEntry(game, past);
            });
        document().report(number);
        if (number && !amended) {
            lineup_.clear();
            place_.clear();
            placeField_->clear();
        }
        rolled_.clear();
        amending_ = false;
        shown_ = amended || !number ? amended : std::optional(*number);
    }
    bringUpToDate();
}

void NavalPanel::askForCell(const CellRef& cell, NavalDie landed) {
    auto* dialog = new FormDialog(tr("Naval table"), tr("Enter"), this);
    dialog->form().addRow(plainLabel(tr("Adjutant does not have this cell. What share of the "
                                        "firing ships does your naval table give for a %1?")
                                         .arg(qs(cell.row)),
                                     true));
    const QLineEdit* percent = dialog->addText(tr("Percent"));
    QCheckBox* keep = keepForNewGamesBox(game());
    dialog->form().addRow(keep);
    connect(dialog, &QDialog::accepted, this, &NavalPanel::goOn);
    connect(dialog, &QDialog::rejected, this, [this, landed] {
        rolled_.erase(landed);
        bringUpToDate();
    });
    dialog->run([this, cell, percent, keep]() -> Result<> {
        if (percent->text().trimmed().isEmpty()) {
            return badInput("give a percentage, such as 15");
        }
        return changeCharts(document(), keep->isChecked(), [&](const Pack& pack) {
            return withText(pack, *locate(pack, cell), percent->text().toStdString());
        });
    });
}

/// The dice so far are no entry yet, and Undo must not reach past them to the last battle.
bool NavalPanel::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || rolled_.empty() || amending_ ||
        (!key->matches(QKeySequence::Undo) && key->key() != Qt::Key_F7)) {
        return ForcesPanel::event(event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        Q_EMIT dice().backspaced();
    }
    return true;
}

void NavalPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        amending_ ? open(*shown_) : startOver();
    } else {
        ForcesPanel::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
