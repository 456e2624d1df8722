#include "ui/eia/battle/battle_odds.h"

#include "core/base/numbers.h"
#include "core/rules/eia/text/wording.h"
#include "core/rules/eia/units/flank.h"
#include "ui/eia/battle/tactics_matrix.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

#include <QSettings>
#include <QTimer>
#include <QVBoxLayout>

namespace adjutant::ui {

using namespace eia;

namespace {

bool isPair(const Both<ChitId>& chits) {
    return !chits.attacker.text.empty() && !chits.defender.text.empty();
}

} // namespace

BattleOdds::BattleOdds(Panel& panel, ChartSetPtr charts, BattleKind kind)
    : charts_(std::move(charts)), hasChits_(isInTheField(kind)), advice_(plainLabel({}, true)),
      matrix_(panel.makeGrid(displayTable(*charts_, hasChits_ ? "tactics" : "combat"))),
      legend_(plainLabel({}, true)) {
    advice_->setAccessibleName(tr("Outlook"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(advice_);
    column->addWidget(matrix_, 1);
    column->addWidget(legend_);
    switches_ = makeSwitches();
    connect(this, &QObject::destroyed, switches_, &QObject::deleteLater);
    column->addStretch();
    if (!hasChits_) {
        panel.offerCorrection(legend_, (kind == BattleKind::Trivial ? this->charts().trivial
                                                                    : this->charts().siegeAssault)
                                           .tables.attacker.ref);
    }
    connect(matrix_, &ChartGrid::picked, this, [this](const CellRef& cell) {
        picked_ = chitsAt(this->charts(), cell);
        Q_EMIT changed();
    });

    // Thirty pairs may come in a few milliseconds; they are shown together.
    auto* pace = new QTimer(this);
    pace->setSingleShot(true);
    connect(pace, &QTimer::timeout, this, &BattleOdds::changed);
    connect(&odds_, &OddsWorker::progressed, pace, qOverload<>(&QTimer::start));
}

QWidget* BattleOdds::makeSwitches() {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    const auto addSwitch = [&](const QString& caption, const QString& key, bool usual) {
        auto* button = new BigButton(caption, BigButton::Look::Tick);
        button->setChecked(QSettings().value(key, usual).toBool());
        row->addWidget(button);
        connect(button, &BigButton::clicked, this, [this, button, key] {
            button->setChecked(!button->isChecked());
            QSettings().setValue(key, button->isChecked());
            Q_EMIT changed();
        });
        return button;
    };
    oddsSwitch_ = addSwitch(tr("Odds"), "showOdds", true);
    pursuitSwitch_ = addSwitch(tr("With pursuit"), "oddsWithPursuit", false);
    pursuitSwitch_->setToolTip(tr("Count the pursuit in the expected losses"));
    QLabel* caption = plainLabel(tr("Flanks"));
    row->addWidget(caption);
    caption->setHidden(!hasChits_);
    pursuitSwitch_->setHidden(!hasChits_);
    for (const Role role : bothRoles) {
        row->addWidget(flanks_[role] =
                           new NumberField(tr("%1 flank").arg(qs(capitalized(nameOf(role)))), {},
                                           NumberField::Width::Narrow));
        flanks_[role]->setToolTip(
            tr("The %1's, for the odds and for open play. A sealed chit has its own")
                .arg(qs(nameOf(role))));
        flanks_[role]->setHidden(!hasChits_);
        connect(flanks_[role], &QLineEdit::textEdited, this, &BattleOdds::changed);
    }
    return holder;
}

const Terrain& BattleOdds::terrain() const {
    return *findById("terrain", charts().terrains, ground_.terrain)
                .value_or(&charts().terrains.front());
}

Both<std::string> BattleOdds::names() const {
    return situation_ ? Both<std::string>{situation_->armies.attacker.name,
                                          situation_->armies.defender.name}
                      : Both<std::string>{"Attacker", "Defender"};
}

Both<int> BattleOdds::flanks() const {
    Both<int> both;
    for (const Role role : bothRoles) {
        // The rules refuse -1, so a slip of the keys gives no odds for some other flank.
        const QString typed = flanks_[role]->text().trimmed();
        both[role] = typed.isEmpty() ? flanks_[role]->placeholderText().toInt()
                                     : parseInteger(typed.toStdString()).value_or(-1);
    }
    return both;
}

void BattleOdds::plan(const Ground& ground, const std::optional<Encounter>& situation) {
    ground_ = ground;
    situation_ = situation;
    for (const Role role : bothRoles) {
        if (situation &&
            std::exchange(flankOf_[role], situation->armies[role].units) != flankOf_[role]) {
            flanks_[role]->clear();
        }
        flanks_[role]->setPlaceholderText(
            situation ? QString::number(sensibleFlank(situation->armies[role]).flank) : QString());
    }
    if (!situation || !oddsSwitch_->isChecked()) {
        odds_.clear();
    } else if (hasChits_) {
        odds_.advise(charts_, *situation, flanks(), pursuitSwitch_->isChecked());
    } else if (const auto rules = Engagement::prepare(charts(), *situation, {})) {
        odds_.foresee(charts_, *situation, Day(*rules), Day(*rules).start());
    }

    matrix_->show();
    legend_->setVisible(!hasChits_);
    hasChits_ ? showChits() : showTwoTables();
}

const PairOdds* BattleOdds::bestReply() const {
    for (const Role role : bothRoles) {
        if (const PairOdds* best = odds_.advice() && picked_[role].text.empty()
                                       ? odds_.advice()->bestReply(role, picked_[enemyOf(role)])
                                       : nullptr) {
            return best;
        }
    }
    return nullptr;
}

void BattleOdds::showChits() {
    const Advice* advice = odds_.advice() ? &*odds_.advice() : nullptr;
    const Both<ChitId> lit = bestReply() == nullptr ? picked_ : bestReply()->chits;
    const bool withOdds = odds_.isAsked() && !odds_.error();
    showMatrix(*matrix_, charts(),
               {.terrain = terrain(),
                .river = ground_.river,
                .withOdds = withOdds,
                .pairs = odds_.pairs(),
                .advice = advice,
                .lit = isPair(lit) ? std::optional(lit) : std::nullopt,
                .names = names()});

    advice_->setText(qs(advice != nullptr ? adviceText(charts(), *advice, names()) : ""));
    advice_->setVisible(withOdds);
}

std::string BattleOdds::key() const {
    return hasChits_ && !odds_.isAsked() ? fmt::format("The attacker's (A) and the defender's (D) "
                                                       "tables in rounds 1/2/3, in {} terrain.",
                                                       lowercase(charts().labels.of(terrain().id)))
                                         : "";
}

void BattleOdds::showTwoTables() {
    const bool onWalls = ground_.kind == BattleKind::SiegeAssault;
    const Pairing& pair = onWalls ? charts().siegeAssault : charts().trivial;
    DisplayTable shown{{{"Die", {"combat"}, false, true}}};
    for (const Role role : bothRoles) {
        const Levels listed = pair.tables[role].value.front();
        const Levels levels = onWalls ? listed : shiftedBy(terrain(), role, listed);
        auto& row = shown.emplace_back(
            1,
            DisplayCell{fmt::format("{}\ntable {}", capitalized(nameOf(role)), levelsText(levels)),
                        pair.tables[role].ref, pair.tables[role].standIn, true});
        for (const auto& cell : charts().table(levels)) {
            row.push_back(
                {fmt::format("{}%\n{}", cell.value.percent, tenthsText(cell.value.morale)),
                 cell.ref, cell.standIn});
        }
    }
    for (const auto& cell : charts().table({})) {
        shown.front().push_back({cell.ref.column, {"combat", "", cell.ref.column}, false, true});
    }
    matrix_->setTable(std::move(shown));
    advice_->setText(qs(odds_.fromHere() ? oddsText(odds_.fromHere()->odds, names()) : ""));
    advice_->setVisible(odds_.isAsked());
    legend_->setText(
        (onWalls
             ? tr("Up to three rounds, with no terrain, commanders, pursuit or political points.")
             : tr("Up to three rounds, with no pursuit or political points.")) +
        (pair.tables.attacker.standIn ? tr(" Which two tables are read rests on stand-ins, as no "
                                           "source was found: right-click here to correct them.")
                                      : QString()));
}

std::string BattleOdds::chancesFromHere() const {
    if (!odds_.fromHere()) {
        return capitalized(odds_.error().value_or(Error{}).message);
    }
    Strings lines{"From here: " + oddsText(odds_.fromHere()->odds, names())};
    for (const Role role : bothRoles) {
        lines.push_back(guardAdvice(*odds_.fromHere(), role, names()[role]));
    }
    return join(lines, "\n");
}

void BattleOdds::follow(const Battle& battle, bool withMatrix) {
    ground_ = battle.situation.ground;
    situation_ = battle.situation;
    picked_ = withMatrix ? picked_ : Both<ChitId>{};
    const auto day = dayOf(charts(), battle);
    if (day && oddsSwitch_->isChecked() && !battle.state->outcome) {
        odds_.foresee(charts_, battle.situation, *day, *battle.state);
    } else {
        odds_.clear();
    }

    advice_->setText(qs(chancesFromHere()));
    advice_->setVisible(odds_.isAsked());

    matrix_->setVisible(withMatrix && day);
    legend_->setVisible(withMatrix && day);
    if (withMatrix && day) {
        const Fronts& fronts = battle.state->fronts;
        showMatrix(*matrix_, charts(),
                   {.terrain = terrain(),
                    .river = ground_.river,
                    .lit = day->rules().pairing().chits,
                    .flankArrived = fronts.attacker.flankArrived || fronts.defender.flankArrived,
                    .names = names()});
        legend_->setText(qs(join(notesThatApply(day->rules(), battle.situation), "; ")));
    }
}

std::optional<Both<Order>> BattleOdds::pickedOrders() const {
    return isPair(picked_) ? std::optional(Both<Order>{{picked_.attacker, flanks().attacker},
                                                       {picked_.defender, flanks().defender}})
                           : std::nullopt;
}

std::optional<ResultView::Content> BattleOdds::pickInWords() const {
    using Content = ResultView::Content;
    const auto label = [this](const ChitId& chit) { return charts().labels.of(chit); };
    for (const Role role : bothRoles) {
        if (const std::string typed = flanks_[role]->text().trimmed().toStdString();
            switches_->isVisible() && !typed.empty() && !parseInteger(typed)) {
            return Content{ResultView::Tone::Refusal, "no odds",
                           fmt::format("the {}'s flank is a number of factors, not {}",
                                       nameOf(role), inQuotes(typed))};
        }
    }
    if (odds_.error() && !matrix_->isHidden()) {
        return Content{ResultView::Tone::Refusal, "no odds", odds_.error()->message};
    }
    if (const PairOdds* best = bestReply()) {
        const Role role = picked_.attacker.text.empty() ? Role::Attacker : Role::Defender;
        return Content{ResultView::Tone::Ready,
                       fmt::format("Against {}, the {}'s best reply is {}",
                                   label(best->chits[enemyOf(role)]), nameOf(role),
                                   label(best->chits[role])),
                       oddsText(best->odds, names())};
    }
    if (!isPair(picked_)) {
        return std::nullopt;
    }
    const Pairing& pairing = *charts().pairing(picked_, ground_.river);
    const auto rules =
        situation_ ? Engagement::prepare(charts(), *situation_, *pickedOrders()) : Failure(Error{});
    Strings lines = tablesInWords(charts(), pairing, terrain());
    std::ranges::move(rules ? notesThatApply(*rules, *situation_) : notesInWords(pairing),
                      std::back_inserter(lines));
    const std::string pair = label(picked_.attacker) + " against " + label(picked_.defender);
    const auto known = std::ranges::find(odds_.pairs(), picked_, &PairOdds::chits);
    return known == odds_.pairs().end()
               ? Content{ResultView::Tone::Ready, pair, join(lines, "  ·  ")}
               : Content{ResultView::Tone::Ready, pair, oddsText(known->odds, names()), lines};
}

std::optional<ResultView::Content> BattleOdds::bestMix() const {
    if (!odds_.advice()) {
        return std::nullopt;
    }
    Strings mixes;
    for (const Role role : bothRoles) {
        mixes.push_back(names()[role] + ": " + mixText(charts(), *odds_.advice(), role));
    }
    return ResultView::Content{
        ResultView::Tone::Ready,
        "best mix of chits",
        join(mixes, "\n"),
        {fmt::format("The cells are as {} sees them, with its losses in factors before the enemy's",
                     names().attacker),
         "Click a cell for all its chances, or a chit that you expect for the best reply",
         oddsRestOnStandIns(charts()) ? "The tables hold stand-ins" : ""}};
}

} // namespace adjutant::ui
