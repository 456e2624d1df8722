#include "ui/eia/battle/battle_panel.h"

#include "core/game/ledger/sides.h"
#include "core/game/turn.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/text/prompts.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/text/wording.h"
#include "ui/eia/battle/battle_dialogs.h"
#include "ui/eia/battle/battle_odds.h"
#include "ui/eia/battle/battle_setup.h"
#include "ui/eia/battle/losses_view.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/die_row.h"
#include "ui/widgets/results/scoreboard_view.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace adjutant::ui {

using namespace eia;

static QString shortName(const Battle& battle, Role role) {
    constexpr std::size_t longest = 12;
    return qs(charactersIn(battle.name(role)) > longest ? capitalized(nameOf(role))
                                                        : battle.name(role));
}

BattlePanel::BattlePanel(GameDocument& document, BattleKind kind)
    : ForcesPanel(document), kind_(kind),
      offers_(new ActionRow(tr("On offer"), BigButton::Look::Compact)) {
    carry(offers_);
    connect(&document, &GameDocument::grew, this, &BattlePanel::followEntries);
}

void BattlePanel::build(QVBoxLayout& body) {
    if (odds_ != nullptr) {
        odds_->switches()->hide();
    }
    body.addWidget(setup_ = new BattleSetup(document(), kind_, setup_));
    body.addWidget(pastTitle_ = plainLabel());
    scaleText(pastTitle_, text_size::lead, true);
    // The rounds take the room that they can use before the odds do.
    body.addWidget(score_ = new ScoreboardView, 100);
    body.addWidget(losses_ = new LossesView(document()), 100);
    body.addWidget(odds_ = new BattleOdds(*this, game().charts(), kind_), 1);
    actionLine().addWidget(odds_->switches(), 0, Qt::AlignBottom);
    body.addStretch();
    connect(setup_, &BattleSetup::edited, this, [this] {
        movedOn_ = true;
        bringUpToDate();
    });
    connect(odds_, &BattleOdds::changed, this, &BattlePanel::bringUpToDate);
    connect(score_, &ScoreboardView::diePicked, this, &BattlePanel::amendDie);
}

void BattlePanel::followEntries(EntryNumber first) {
    if (document().isNewsFromPhone() && (amendment_ || past_)) {
        return;
    }
    amendment_.reset();
    const Entry& entry = game().entry(first);
    const Entry& subject = game().subjectOf(entry);
    if (subject.chart != battleChart) {
        return;
    }
    // An amended battle stays on show.
    if (!subject.replacesAnother() && entry.kind != EntryKind::Void) {
        past_.reset();
        movedOn_ = false;
    }
    if (!setup_) {
        return;
    }
    // A pair looked at before the chits were sealed might be the pair that was sealed.
    odds_->forgetPick();
    if (entry.kind == EntryKind::Ruling && recordOf(entry)->event != Event::Begin &&
        !setup_->isVisible()) {
        setup_->startAfresh();
    }
}

bool BattlePanel::isFighting() const {
    return board().battle() != nullptr && !board().battle()->isDayOver();
}

std::optional<EntryNumber> BattlePanel::shownStep() const {
    if (past_ && !stepsOfBattle(game(), *past_).empty()) {
        return past_;
    }
    const Battle* battle = board().battle();
    const auto pageOf = [](BattleKind kind) {
        return isInTheField(kind) ? BattleKind::Field : kind;
    };
    const bool stays =
        battle != nullptr && !movedOn_ && pageOf(battle->situation.ground.kind) == kind_;
    return isFighting() || stays ? std::optional(game().inForce(*board().lastStep()).number)
                                 : std::nullopt;
}

Picked BattlePanel::picked() const {
    if (!game().hasUmpire() && (!isFighting() || !board().battle()->isInTheOpen())) {
        return {};
    }
    if (isFighting()) {
        return Picked{unitsOf(board().battle()->situation.armies.attacker),
                      unitsOf(board().battle()->situation.armies.defender)};
    }
    return setup_ && !shownStep()
               ? Picked{setup_->picks()[Role::Attacker], setup_->picks()[Role::Defender]}
               : Picked{};
}

/// Whether no battle is being fought, once the user has been asked about a pursuit that is owed.
bool BattlePanel::leaveBattle() {
    if (const Battle* battle = board().battle();
        battle != nullptr && battle->owesPursuit() &&
        confirm(this,
                tr("%1 has yet to pursue. Give up the pursuit, and go on to the next battle?")
                    .arg(qs(battle->name(battle->state->roller))),
                tr("Give up the pursuit"))) {
        log(endBattleEntry);
    }
    return !isFighting();
}

bool BattlePanel::pick(UnitId id, bool ally) {
    if (!leaveBattle()) {
        return false;
    }
    if (shownStep()) {
        setup_->startAfresh();
    }
    movedOn_ = true;
    setup_->pick(id, ally);
    backToPresent();
    return true;
}

void BattlePanel::loadArmy(Role role, const Army& army) {
    leaveBattle();
    movedOn_ = true;
    setup_->load(role, army);
    backToPresent();
}

void BattlePanel::open(EntryNumber number) {
    const auto steps = stepsOfBattle(game(), number);
    const bool isPresent =
        !steps.empty() && steps.back() == board().lastStep() &&
        recordOf(game().subjectOf(game().entry(number)))->battle->day == board().battle()->day;
    past_ = isPresent ? std::nullopt : std::optional(number);
    movedOn_ = movedOn_ && !isPresent;
    amendment_.reset();
    bringUpToDate();
}

void BattlePanel::backToPresent() {
    past_.reset();
    amendment_.reset();
    bringUpToDate();
}

void BattlePanel::refresh() {
    const QWidget* focus = window()->focusWidget();
    const bool hadFocus =
        focus == this || (isAncestorOf(focus) && !setup_->isAncestorOf(focus) &&
                          !odds_->isAncestorOf(focus) && !odds_->switches()->isAncestorOf(focus) &&
                          !losses_->isAncestorOf(focus) && !score_->isAncestorOf(focus));
    const auto step = shownStep();
    setup_->followGame();
    setup_->setVisible(!step);
    score_->setVisible(step.has_value());
    pastTitle_->setVisible(step && past_);
    losses_->hide();
    offers_->hide();
    if (step) {
        showBattle(*step);
    } else {
        showSetup();
    }
    // The losses stand right under the rounds.
    qobject_cast<QBoxLayout*>(score_->parentWidget()->layout())
        ->setStretchFactor(score_, losses_->isHidden() ? 100 : 0);
    // After the last die, a spare Space must not end the battle.
    const bool isOver = step && (past_ || board().battle()->isDayOver());
    setHome(!dice().isHidden() ? &dice()
                               : (isOver ? static_cast<QWidget*>(&result()) : &actionRow()));
    if (hadFocus) {
        setFocus();
    }
}

void BattlePanel::showSetup() {
    const auto armies = setup_->armies();
    Ground unnamed = setup_->ground();
    unnamed.place.clear();
    odds_->show();
    odds_->switches()->setVisible(game().hasUmpire());
    odds_->plan(unnamed, armies && game().hasUmpire()
                             ? std::optional(openingSituation(charts(), *armies, unnamed))
                             : std::nullopt);
    dice().hide();

    std::vector<ActionRow::Action> offered{
        {isInTheField(kind_) ? tr("Begin, with sealed chits") : tr("Begin"),
         [this] { begin(false); }}};
    const auto picks = setup_->privatePicks();
    offered.insert(offered.begin(), picks.begin(), picks.end());
    if (odds_->pickedOrders() && game().hasUmpire()) {
        offered.push_back({tr("Fight this pair openly"), [this] { begin(true); }});
    }
    const auto last = lastBattleEntry(game());
    const bool remembers = last && recordOf(game().entry(*last))->battle;
    if (remembers) {
        offered.push_back(
            {tr("Last battle"), [this, last] { open(game().inForce(*last).number); }});
    }
    actionRow().offer(offered);

    auto content = odds_->pickInWords();
    if (!setup_->isBlank() && !armies) {
        content = {ResultView::Tone::Ready, "the armies are not ready", armies.error().message};
    } else if (!content && remembers && !movedOn_) {
        content = battleCardFor(*last, false);
    } else if (!content) {
        content = odds_->bestMix();
    }
    const std::string how =
        !game().hasUmpire() ? "both armies are shown when the chits are"
        : board().campaign().units().empty()
            ? "an army needs factors, morale, and its commander's strategic and tactical ratings"
            : "a click on a leader picks all his corps; Shift+click adds an ally to the same side";
    result().present(withCorrection(content.value_or(ResultView::Content{
        ResultView::Tone::Ready,
        armies ? "ready for battle"
               : (board().campaign().units().empty() ? "enter two armies"
                                                     : "pick the attacker, then the defender"),
        armies ? "" : how,
        {odds_->key()}})));
}

void BattlePanel::showBattle(EntryNumber step) {
    const auto steps = stepsOfBattle(game(), step);
    const auto stale =
        std::ranges::find_if(steps, [this](EntryNumber number) { return board().isStale(number); });
    Scoreboard score = battleScoreboard(game(), step, game().laptop(), Days::All);
    const Battle* now = past_ ? nullptr : board().battle();
    pastTitle_->setText(
        tr("From the history: %1")
            .arg(qs(join(
                {score.title,
                 turnText(game(), game().entry(steps.empty() ? step : steps.front()).moment.turn)},
                " · "))));
    const bool withMatrix = now != nullptr && showsMatrix_ && isInTheField(kind_) &&
                            isInTheField(now->situation.ground.kind) && !amendment_;
    if (now != nullptr && (withMatrix || !now->state)) {
        // The matrix needs the room.
        if (withMatrix || isInTheField(kind_)) {
            score.lines.clear();
        }
        for (Contender& side : score.contenders) {
            const auto gauges = std::exchange(side.gauges, {});
            side.detail = gauges.empty() ? ""
                                         : fmt::format("{} · {} factors · morale {}", side.detail,
                                                       gauges.front().figure, gauges.back().figure);
        }
    }
    score_->present(score, sideColours(game()));
    showLosses(steps, step);
    odds_->setVisible(now != nullptr && (now->state || isInTheField(kind_)));
    odds_->switches()->setVisible(now != nullptr && !now->state && !amendment_ &&
                                  game().hasUmpire());
    dice().setVisible(amendment_ || (now != nullptr && now->state && !now->isDayOver()));
    if (amendment_) {
        showAmendment();
        return;
    }

    ResultView::Content content =
        battleCardFor(steps.empty() ? step : steps.back(), stale != steps.end());
    std::vector<ActionRow::Action> offered{
        {tr("Back to the present"), [this] { backToPresent(); }}};
    std::vector<ActionRow::Action> passing;
    if (now != nullptr) {
        offered = actionsIn(*now);
        passing = offersIn(*now);
        now->state ? odds_->follow(*now, withMatrix)
                   : odds_->plan(now->situation.ground,
                                 game().hasUmpire() ? std::optional(now->situation) : std::nullopt);
        askForDie(*now);
        if (const auto day = dayOf(charts(), *now); day && !whatBreaks(*day, *now->state).empty()) {
            content.footnote = whatBreaks(*day, *now->state);
        }
    }
    if (!steps.empty() && viewAtLaptop(game(), steps.front()).whole) {
        offered.push_back(
            {tr("Ground and armies…"), [this, begun = steps.front()] { recast(begun); }});
    }
    if (stale != steps.end()) {
        passing.insert(passing.begin(), {tr("Fight it again with its dice"),
                                         [this, from = *stale] { fightAgain(from); }});
    }
    offers_->offer(passing);
    offers_->setVisible(!passing.empty());
    actionRow().offer(offered);
    result().present(
        withCorrection(now == nullptr ? content : odds_->pickInWords().value_or(content)));
}

/// Of the day that the step belongs to, once that is decided.
void BattlePanel::showLosses(const std::vector<EntryNumber>& steps, EntryNumber step) {
    const int day = recordOf(game().subjectOf(game().entry(step)))->battle->day;
    const Battle* battle = nullptr;
    for (const EntryNumber number : steps) {
        const Record& record = *recordOf(game().inForce(number));
        battle = record.battle->day == day && record.event != Event::End ? &*record.battle : battle;
    }
    if (battle != nullptr && battle->state && battle->state->outcome &&
        battle->state->losses != Both<int>{} && !amendment_ && !showsMatrix_ &&
        !(battle->situation.armies.attacker.totals && battle->situation.armies.defender.totals)) {
        losses_->present(*battle, !past_);
        losses_->show();
    }
}

void BattlePanel::askForDie(const Battle& battle) {
    const auto day = dayOf(charts(), battle);
    if (day && !amendment_ && needsNoDie(charts(), battle)) {
        dice().askToLog(tr("The next die needs no roll, as every face gives the same"), tr("Go on"),
                        true);
        return;
    }
    dice().setFaces(1, facesOf(DieSize::D6));
    dice().ask(day ? qs(prompt(*day, battle)) : messageOf(day.error()),
               day ? facePreviews(*day, *battle.state) : std::vector<FacePreview>{});
    dice().showRolled(std::nullopt);
}

/// The same buttons all through the chits, and then all through the rounds. One that cannot be used
/// keeps its place.
std::vector<ActionRow::Action> BattlePanel::actionsIn(const Battle& battle) {
    using Act = std::function<void()>;
    std::vector<ActionRow::Action> offered;
    const bool inField = isInTheField(kind_) && isInTheField(battle.situation.ground.kind);
    if (battle.state && inField) {
        const QString rounds = tr("Show the rounds");
        offered.push_back({showsMatrix_ ? rounds : tr("Show the matrix"),
                           [this] {
                               showsMatrix_ = !showsMatrix_;
                               bringUpToDate();
                           },
                           rounds});
    }
    for (const Role role : bothRoles) {
        const QString owner = shortName(battle, role);
        if (!battle.state) {
            const QString sealed = tr("%1 has sealed a chit").arg(owner);
            const Act seal = [this, role] { showSealDialog(document(), role, this); };
            offered.push_back({battle.orders[role] ? sealed : tr("%1 seals a chit…").arg(owner),
                               battle.orders[role] ? Act() : seal, sealed});
        } else {
            const bool hasLost =
                dayOf(charts(), battle) && (battle.state->losses[role] > 0 ||
                                            (battle.isBroken(role) && battle.state->pursuit));
            const Act choose = [this, role] { showWhoDiesDialog(document(), role, this); };
            offered.push_back({tr("%1's losses…").arg(owner), hasLost ? choose : Act()});
        }
    }
    const bool isDecided = battle.state && battle.state->outcome;
    const Act call = [this] { showCallDialog(document(), this); };
    offered.push_back({tr("Call a reinforcement…"), isDecided ? Act() : call});
    const QString next = tr("Next battle");
    offered.push_back({battle.isDayOver() ? next : (isDecided ? tr("No pursuit") : tr("Abandon")),
                       [this] { log(endBattleEntry); }, next});
    return offered;
}

/// What can be done only now and then.
std::vector<ActionRow::Action> BattlePanel::offersIn(const Battle& battle) {
    std::vector<ActionRow::Action> offered;
    const auto logs = [this](const Command& step) { return [this, step] { log(step); }; };
    const auto day = dayOf(charts(), battle);
    if (day && battle.state->outcome == Ending::Undecided &&
        battle.situation.ground.kind == BattleKind::Field) {
        offered.push_back({tr("Another day"), logs(anotherDayEntry)});
    }
    for (const Role role : bothRoles) {
        for (const std::size_t column : battle.leadersOnOffer(role)) {
            offered.push_back(
                {tr("Pass the command to %1")
                     .arg(qs(battle.situation.armies[role].columns[column].leader->name)),
                 logs([=](const Game& game) { return commandEntry(game, role, column); })});
        }
        for (int levels = 1; day && levels <= day->guardOffer(*battle.state, role); ++levels) {
            offered.push_back(
                {tr("%1's guard +%2").arg(shortName(battle, role), QString::number(levels)),
                 logs([=](const Game& game) { return guardEntry(game, role, levels); })});
        }
        if (day && day->isGuardAway(*battle.state, role)) {
            offered.push_back(
                {tr("%1's guard is with the flank").arg(shortName(battle, role)), {}});
        }
    }
    return offered;
}

void BattlePanel::log(const Command& step) {
    document().perform(withoutNeedlessDice(step));
}

void BattlePanel::begin(bool openly) {
    if (const auto armies = setup_->armies(); document().report(armies)) {
        showsMatrix_ = false;
        log([both = *armies, ground = setup_->ground(),
             orders = openly ? odds_->pickedOrders() : std::nullopt](const Game& game) {
            return beginEntry(game, both, ground, orders);
        });
        setFocus();
    }
}

void BattlePanel::takeDie(Die die) {
    if (amendment_) {
        Amendment next = *amendment_;
        next.dice[placeOf(next.at)] = die;
        replay(std::move(next));
    } else if (isFighting() && !past_) {
        log([die](const Game& game) { return rollEntry(game, die); });
    }
}

void BattlePanel::rollDie() {
    if (!amendment_ && isFighting() && needsNoDie(charts(), *board().battle())) {
        log(passEntry);
    } else {
        ForcesPanel::rollDie();
    }
}

void BattlePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && amendment_) {
        amendment_.reset();
        bringUpToDate();
    } else if (event->key() == Qt::Key_Escape && past_) {
        backToPresent();
    } else {
        ForcesPanel::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
