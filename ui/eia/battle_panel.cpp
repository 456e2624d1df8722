#include "ui/eia/battle_panel.h"

#include "core/eia/play/commands.h"
#include "core/eia/text/wording.h"
#include "core/game/view.h"
#include "ui/eia/army_form.h"
#include "ui/eia/army_status.h"
#include "ui/eia/battle_dialogs.h"
#include "ui/eia/battle_setup.h"
#include "ui/eia/odds_progress.h"
#include "ui/eia/tactics_matrix.h"
#include "ui/widgets/action_row.h"
#include "ui/widgets/die_row.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSettings>

namespace adjutant::ui {
using namespace eia;

namespace {
constexpr auto showOddsKey = "showOdds";

bool isPair(const Both<ChitId>& chits) {
    return !chits.attacker.text.empty() && !chits.defender.text.empty();
}
} // namespace

BattlePanel::BattlePanel(GameDocument& document)
    : Panel(document), dice_(new DieRow(DieSize::D6)),
      actions_(new ActionRow(tr("Battle actions"))),
      oddsSwitch_(new BigButton(tr("Odds"), BigButton::Look::Tick)), result_(new ResultView) {
    oddsSwitch_->setChecked(QSettings().value(showOddsKey, true).toBool());
    auto* row = new QHBoxLayout;
    row->addWidget(actions_, 1);
    row->addWidget(progress_ = new OddsProgress(odds_), 0, Qt::AlignTop);
    row->addWidget(oddsSwitch_, 0, Qt::AlignTop);
    foot().addLayout(row);
    foot().addWidget(dice_);
    foot().addWidget(result_);
    connect(oddsSwitch_, &BigButton::clicked, this, [this] {
        oddsSwitch_->setChecked(!oddsSwitch_->isChecked());
        QSettings().setValue(showOddsKey, oddsSwitch_->isChecked());
        refresh();
    });
    connect(progress_, &OddsProgress::againAsked, this, &BattlePanel::refresh);
    connect(dice_, &DieRow::entered, this, &BattlePanel::roll);
    connect(dice_, &DieRow::rollAsked, this, [this] { roll(roller_.roll(DieSize::D6)); });
    auto* pace = new QTimer(this);
    pace->setSingleShot(true);
    connect(pace, &QTimer::timeout, this, &BattlePanel::showOdds);
    // Thirty pairs may come in a few milliseconds; they are shown together.
    connect(&odds_, &OddsWorker::progressed, pace, qOverload<>(&QTimer::start));
    connect(result_, &ResultView::standInsClicked, this, [this](const std::vector<CellRef>& cells) {
        const auto step = boardOf(game()).lastStep();
        Q_EMIT correctionAsked(cells, {},
                               step && !game().entry(*step).dice.empty() ? step : std::nullopt);
    });
}

const Battle* BattlePanel::battle() const {
    return boardOf(game()).battle();
}

const Terrain& BattlePanel::terrain() const {
    return *findById("terrain", charts().terrains, setup_->ground().terrain)
                .value_or(&charts().terrains.front());
}

void BattlePanel::build(QVBoxLayout& body) {
    auto* setup = new BattleSetup(document());
    if (setup_) {
        setup->takeOver(*setup_);
    }
    setup_ = setup;
    picked_ = {};
    odds_.clear();
    connect(setup_, &BattleSetup::edited, this, &BattlePanel::refresh);
    body.setSpacing(1);
    body.addWidget(setup_);
    auto* armies = new QHBoxLayout;
    armies->setSpacing(12);
    for (const Role role : bothRoles) {
        armies->addWidget(status_[role] = new ArmyStatus(
                              role, makeGrid(displayTable(*game().charts(), "combat"))),
                          1, Qt::AlignTop);
    }
    body.addLayout(armies);
    body.addWidget(matrix_ = makeGrid(displayTable(*game().charts(), "tactics")), 1);
    connect(matrix_, &ChartGrid::picked, this, &BattlePanel::pickCell);
    body.addWidget(outlook_ = plainLabel({}, true));
    outlook_->setAccessibleName(tr("Outlook"));
    body.addStretch();
}

void BattlePanel::loadArmy(Role role, const Army& army) {
    if (battle() != nullptr) {
        return;
    }
    setup_->army(role).load(army);
    refresh();
}

void BattlePanel::pickCell(const CellRef& cell) {
    picked_ = chitsAt(charts(), cell);
    refresh();
}

void BattlePanel::refresh() {
    const bool fighting = battle() != nullptr && battle()->state;
    const bool hadFocus = isAncestorOf(window()->focusWidget()) &&
                          !setup_->isAncestorOf(window()->focusWidget()) && !matrix_->hasFocus() &&
                          !oddsSwitch_->hasFocus();
    // A pair looked at before the chits were sealed might be the pair that was sealed.
    if (battle() != nullptr && (battle()->orders.attacker || battle()->orders.defender) &&
        std::exchange(seenStep_, boardOf(game()).lastStep()) != seenStep_) {
        picked_ = {};
    }
    setup_->setVisible(!fighting);
    setup_->followGame();
    dice_->setVisible(fighting && !battle()->isDayOver());
    for (const Role role : bothRoles) {
        status_[role]->setVisible(fighting);
    }
    if (fighting) {
        showFighting(*battle());
    }
    offerActions();
    // After the last die, a spare Space must not end the battle.
    setHome(!fighting ? actions_
                      : (battle()->isDayOver() ? static_cast<QWidget*>(result_) : dice_));
    if (hadFocus) {
        setFocus();
    }
    askForOdds();
    showOdds();
}

void BattlePanel::askForOdds() {
    const Battle* now = battle();
    const auto plans = setup_->plans();
    if (!oddsSwitch_->isChecked() || (now == nullptr && !plans) ||
        (now != nullptr && now->state && now->state->outcome)) {
        odds_.clear();
    } else if (now == nullptr) {
        odds_.advise(game().charts(),
                     openingSituation(charts(), {plans->attacker.army, plans->defender.army},
                                      setup_->ground()),
                     {plans->attacker.flank, plans->defender.flank});
    } else if (!now->state) {
        odds_.advise(game().charts(), now->situation,
                     {setup_->army(Role::Attacker).flank(), setup_->army(Role::Defender).flank()});
    } else if (const auto day = dayOf(charts(), *now)) {
        odds_.foresee(game().charts(), now->situation, *day, *now->state);
    }
}

void BattlePanel::showOdds() {
    progress_->refresh();
    const Battle* now = battle();
    if (now == nullptr || !now->state) {
        showPlanning();
        return;
    }
    const Both<ChitId> played{now->orders.attacker->chit, now->orders.defender->chit};
    const bool river = now->situation.ground.river;
    const bool flanked =
        now->state->fronts.attacker.flankArrived || now->state->fronts.defender.flankArrived;
    showMatrix(*matrix_, charts(),
               {.terrain = terrain(), .river = river, .lit = played, .flankArrived = flanked});
    const auto day = dayOf(charts(), *now);
    const std::string chances = odds_.fromHere()
                                    ? "From here: " + oddsText(*odds_.fromHere(), now->names())
                                    : capitalized(odds_.error().value_or(Error{}).message);
    outlook_->setText(qs(join(
        {day ? join(notesThatApply(day->rules(), now->situation), "; ") : "", chances}, "\n")));
    result_->present(isPair(picked_) && picked_ != played ? lookUp() : lastStep());
}

void BattlePanel::showPlanning() {
    const Advice* advice = odds_.advice() ? &*odds_.advice() : nullptr;
    Both<ChitId> lit = picked_;
    std::optional<ResultView::Content> reply;
    for (const Role role : bothRoles) {
        const PairOdds* best = advice != nullptr && picked_[role].text.empty()
                                   ? advice->bestReply(role, picked_[enemyOf(role)])
                                   : nullptr;
        if (best == nullptr) {
            continue;
        }
        lit = best->chits;
        reply = {ResultView::Tone::Ready,
                 fmt::format("Against {}, the {}'s best reply is {}",
                             charts().labels.of(lit[enemyOf(role)]), nameOf(role),
                             charts().labels.of(lit[role])),
                 oddsText(best->odds, {"attacker", "defender"})};
    }
    const bool withOdds = odds_.isAsked() && !odds_.error();
    showMatrix(*matrix_, charts(),
               {terrain(), setup_->ground().river, withOdds, odds_.pairs(), advice,
                isPair(lit) ? std::optional(lit) : std::nullopt});
    outlook_->setText(
        !withOdds
            ? QString()
            : tr("Blue favours the attacker (rows), red the defender; ★ is each side's best "
                 "mix, and ↩ a withdrawal; what is left of 100% is both breaking. Click a "
                 "chit that you expect for the best reply.") +
                  (oddsRestOnStandIns(charts()) ? tr(" The tables hold stand-ins.") : QString()));
    const auto plans = setup_->plans();
    if (battle() == nullptr && !setup_->isBlank() && !plans) {
        result_->present(
            {ResultView::Tone::Ready, "the armies are not ready", plans.error().message});
    } else if (reply || isPair(picked_)) {
        result_->present(reply ? *reply : lookUp());
    } else if (odds_.error()) {
        result_->present({ResultView::Tone::Refusal, "no odds", odds_.error()->message});
    } else if (battle() != nullptr) {
        result_->present(lastStep());
    } else if (advice != nullptr) {
        result_->present(
            {ResultView::Tone::Ready,
             "best mix of chits",
             fmt::format("Attacker: {}\nDefender: {}", mixText(charts(), *advice, Role::Attacker),
                         mixText(charts(), *advice, Role::Defender)),
             {fmt::format("With both, the attacker's chance to win less the defender's is {:+.1f}%",
                          advice->best.value * 100)}});
    } else {
        result_->present({ResultView::Tone::Ready,
                          plans ? "ready for battle" : "enter two armies, or click a pair of chits",
                          plans ? ""
                                : "an army needs factors, morale, and its commander's strategic "
                                  "and tactical ratings"});
    }
}

ResultView::Content BattlePanel::lookUp() const {
    const auto known = std::ranges::find(odds_.pairs(), picked_, &PairOdds::chits);
    const Strings lines =
        pairingInWords(charts(), *charts().pairing(picked_, setup_->ground().river), terrain());
    const std::string pair = fmt::format("{} against {}", charts().labels.of(picked_.attacker),
                                         charts().labels.of(picked_.defender));
    if (known == odds_.pairs().end()) {
        return {ResultView::Tone::Ready, pair, join(lines, "  ·  ")};
    }
    return {ResultView::Tone::Ready, pair, oddsText(known->odds, {"attacker", "defender"}), lines};
}

ResultView::Content BattlePanel::lastStep() const {
    const Entry& entry = game().inForce(*boardOf(game()).lastStep());
    const Told told = tell(chartsOf(entry.charts), *recordOf(entry));
    Trace trace = entry.trace.read();
    trace.steps.push_back(join({fmt::format("Entry {}", toInt(entry.number)),
                                rollText(*viewEntry(game(), entry.number, Viewer::umpire()))}));
    constexpr std::size_t longHeadline = 44;
    return {told.headline.size() > longHeadline ? ResultView::Tone::LongResult
                                                : ResultView::Tone::Result,
            told.headline, told.detail, trace.steps, trace.standIns};
}

void BattlePanel::showFighting(const Battle& battle) {
    const auto day = dayOf(charts(), battle);
    if (!day) {
        dice_->ask(messageOf(day.error()), {});
        return;
    }
    // The cells of this round's dice: the last step's, and the one before if that was the
    // attacker's.
    Both<std::vector<PathPoint>> paths;
    auto step = boardOf(game()).lastStep();
    for (int back = 0; back < 2 && step; ++back, step = game().entry(*step).refersTo) {
        const Record* record = recordOf(game().inForce(*step));
        if (record != nullptr && record->before && record->before->round == battle.state->round &&
            paths[record->role].empty()) {
            paths[record->role] = game().inForce(*step).trace.read().path;
        }
    }
    for (const Role role : bothRoles) {
        status_[role]->present(*day, battle, paths[role]);
    }
    dice_->askMarked(qs(prompt(*day, battle)), facePreviews(*day, *battle.state));
}

void BattlePanel::offerActions() {
    std::vector<ActionRow::Action> actions;
    const auto logs = [this](const Command& command) {
        return [this, command] { document().perform(command); };
    };
    const Battle* now = battle();
    if (now == nullptr) {
        actions.push_back({tr("Begin, with sealed chits"), [this] { begin(false); }});
        if (isPair(picked_)) {
            actions.push_back({tr("Fight this pair openly"), [this] { begin(true); }});
        }
        actions_->offer(actions);
        return;
    }
    const auto day = dayOf(charts(), *now);
    if (day && now->state->outcome == Outcome::Undecided) {
        actions.push_back({tr("Another day"), logs(anotherDayEntry)});
    }
    if (now->isDayOver()) {
        actions.push_back({tr("End the battle"), logs(endBattleEntry)});
    }
    for (const Role role : bothRoles) {
        const QString owner = qs(capitalized(nameOf(role)));
        if (!now->orders[role]) {
            actions.push_back({tr("%1 seals a chit…").arg(owner),
                               [this, role] { showSealDialog(document(), role, this); }});
        } else if (!now->state) {
            actions.push_back({tr("%1 has sealed a chit").arg(owner), {}});
        }
        for (int levels = 1; day && levels <= day->guardOffer(*now->state, role); ++levels) {
            actions.push_back(
                {tr("%1's guard +%2").arg(owner).arg(levels),
                 logs([=](const Game& game) { return guardEntry(game, role, levels); })});
        }
        if (day && now->state->losses[role] > 0) {
            actions.push_back({tr("%1's dead…").arg(owner),
                               [this, role] { showWhoDiesDialog(document(), role, this); }});
        }
    }
    if (!now->isDayOver()) {
        actions.push_back({tr("Abandon"), logs(endBattleEntry)});
    }
    actions_->offer(actions);
}

void BattlePanel::begin(bool openly) {
    const auto plans = setup_->plans();
    if (!document().report(plans)) {
        return;
    }
    const Both<Order> orders{{picked_.attacker, plans->attacker.flank},
                             {picked_.defender, plans->defender.flank}};
    if (document().perform(
            [armies = Both<Army>{plans->attacker.army, plans->defender.army},
             ground = setup_->ground(), open = openly ? std::optional(orders) : std::nullopt](
                const Game& game) { return beginEntry(game, armies, ground, open); })) {
        picked_ = {};
    }
}

void BattlePanel::roll(Die die) {
    picked_ = {};
    if (battle() != nullptr && !battle()->isDayOver()) {
        document().perform([die](const Game& game) { return rollEntry(game, die); });
    }
}

} // namespace adjutant::ui
