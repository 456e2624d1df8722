#include "core/republic/tables/modifiers.h"
#include "ui/game/panel.h"
#include "ui/republic/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"

#include <QCoreApplication>
#include <QLabel>

namespace adjutant::ui {
using namespace republic;

namespace {

/// One overload for each chart.
struct ChartLayout {
    Q_DECLARE_TR_FUNCTIONS(ChartLayout)

public:
    Controls& controls;
    QVBoxLayout& body;

    Participants& participants() const { return controls.model().request().participants; }

    void addModifiers(Picks& picks) const {
        if (!pickable(controls.charts(), controls.model().chart()).empty()) {
            controls.addRow(tr("Modifiers"), controls.modifiers(picks));
        }
    }

    void operator()(Artillery& /*fire*/) const { layOutArtillery(controls, body); }

    void operator()(Assault& /*assault*/) const { layOutAssault(controls, body); }

    void operator()(Maneuver& test) const {
        controls.addUnitRow(tr("Unit"), Role::Actor);
        controls.addTroopRows(test.troops, participants().actors);
        addModifiers(test.picks);
        body.addWidget(controls.grid(
            "maneuver", {},
            [&test, &all = controls](const CellRef& cell) {
                all.pickGrade(test.troops.grade, cell.column);
            },
            [&test] { return std::vector<CellRef>{{"maneuver", "", test.troops.grade.text}}; }));
    }

    void operator()(Rally& rally) const {
        controls.addUnitRow(tr("Unit"), Role::Actor);
        controls.addTroopRows(rally.troops, participants().actors);
        addModifiers(rally.picks);
        const auto pick = [&rally, &all = controls](const CellRef& cell) {
            all.pickGrade(rally.troops.grade, cell.row);
            rally.troops.morale = enumNamed<Morale>(cell.column).value_or(rally.troops.morale);
        };
        body.addWidget(controls.grid("rally", {}, pick, [&rally] {
            return std::vector<CellRef>{{"rally", rally.troops.grade.text, "grade"},
                                        {"rally", "", nameOf(rally.troops.morale)}};
        }));
    }

    void addSkirmish(SkirmisherId& skirmisher, Picks& picks, const Strings& columns) const {
        controls.addRow(tr("Skirmisher"),
                        controls.rowChoice(tr("Skirmisher"), "skirmish", skirmisher.text));
        addModifiers(picks);
        const auto pick = [&skirmisher, &model = controls.model()](const CellRef& cell) {
            if (!cell.row.empty() && std::exchange(skirmisher.text, cell.row) != cell.row) {
                model.partiesChanged();
            }
        };
        body.addWidget(controls.grid("skirmish", columns, pick, [&skirmisher] {
            return std::vector<CellRef>{{"skirmish", skirmisher.text, "skirmisher"}};
        }));
    }

    void operator()(SkirmishAttack& attack) const {
        controls.addUnitRow(tr("Brigade"), Role::Actor);
        controls.addUnitRow(tr("Target"), Role::Target);
        addSkirmish(attack.skirmisher, attack.picks, {"flee", "hit"});
        QLabel* caution = plainLabel({}, true);
        body.addWidget(caution);
        controls.onRefresh([caution, &attack, &charts = controls.charts()] {
            caution->setText(qs(cautionOn(charts, attack)));
        });
    }

    void operator()(SkirmishBlock& block) const {
        controls.addUnitRow(tr("Brigade"), Role::Actor);
        addSkirmish(block.skirmisher, block.picks, {"block"});
    }

    void operator()(Movement& move) const {
        const UnitIds& units = participants().actors;
        controls.addUnitRow(tr("Unit"), Role::Actor);
        controls.addRow(tr("Mover"), controls.rowChoice(tr("Mover"), "movement", move.mover.text));
        QWidget* damage = controls.count(tr("Base hits on the battery"), move.baseHits, 4);
        controls.lockWhile(damage, [&units] { return !units.empty(); });
        controls.addRow(tr("Move"), Controls::flow({controls.tick(tr("Assault move"), move.assault),
                                                    controls.tick(tr("Change of formation"),
                                                                  move.formationChange),
                                                    damage}));
        ChoiceRow* grade = controls.grade(tr("Grade"), move.grade);
        controls.lockWhile(grade,
                           [&move, &units] { return !move.formationChange || !units.empty(); });
        controls.addRow(tr("Grade"), grade);
        controls.addRow(
            tr("Rough ahead"),
            Controls::flow({controls.inches(
                tr("Rough ahead"),
                [&move] { return move.rough.value > 0 ? std::optional(move.rough) : std::nullopt; },
                [&move](auto rough) { move.rough = rough.value_or(Inches{}); })}));
        const auto pick = [&move](const CellRef& cell) {
            if (!cell.row.empty()) {
                move.mover.text = cell.row;
            }
            if (cell.column == "normal" || cell.column == "assault") {
                move.assault = cell.column == "assault";
            }
        };
        ChartGrid* movement = controls.grid("movement", {}, pick, [&move] {
            return std::vector<CellRef>{{"movement", move.mover.text, "mover"}};
        });
        movement->setRowScale(1.45);
        addSideBySide(movement, controls.grid("grades", {"formation-change"},
                                              [&move, &all = controls](const CellRef& cell) {
                                                  all.pickGrade(move.grade, cell.row);
                                                  move.formationChange =
                                                      move.formationChange || !cell.row.empty();
                                              }));
        const auto& note = controls.charts().settings.dismountedNote;
        if (!note.value.empty()) {
            body.addWidget(plainLabel(qs(note.mark(note.value)), true));
        }
    }

    void operator()(HorsDeCombat& check) const {
        controls.addUnitRow(tr("Leader"), Role::Actor);
        addNearbyUnits();
        addModifiers(check.picks);
        body.addWidget(controls.settings({"hors-de-combat-casualty"}));
        body.addWidget(
            plainLabel(tr("Roll two dice. Only doubles count: the leader is lost if the doubled "
                          "number, with its modifiers, reaches the number above."),
                       true));
    }

    void addNearbyUnits() const {
        QWidget* holder = Controls::flow();
        RulingPanelModel& model = controls.model();
        controls.onRefresh([holder, &model, listed = std::vector<std::pair<UnitId, int>>(),
                            ticks = std::vector<BigButton*>()]() mutable {
            UnitIds& nearby = model.request().participants.nearby;
            const UnitIds& leader = model.request().participants.actors;
            std::vector<std::pair<UnitId, int>> hit;
            for (const Unit& unit : model.board().units()) {
                if (!leader.empty() && unit.tally.baseHits > 0 &&
                    unit.profile.side == model.board().find(leader.front())->profile.side) {
                    hit.emplace_back(unit.id, unit.tally.baseHits);
                }
            }
            if (std::exchange(listed, hit) != hit) {
                clearLayout(holder->layout());
                ticks.clear();
                for (const auto& [id, hits] : hit) {
                    auto* tick = ticks.emplace_back(new BigButton(
                        qs(fmt::format("{} ({}B)", model.board().find(id)->profile.name, hits)),
                        BigButton::Look::Tick));
                    holder->layout()->addWidget(tick);
                    QObject::connect(tick, &BigButton::clicked, &model,
                                     [&model, &nearby, unit = id] {
                                         if (std::erase(nearby, unit) == 0) {
                                             nearby.push_back(unit);
                                         }
                                         model.edited();
                                     });
                }
            }
            for (std::size_t i = 0; i < ticks.size(); ++i) {
                ticks[i]->setChecked(std::ranges::count(nearby, hit[i].first) > 0);
            }
        });
        controls.addRow(tr("Within 4\""), holder,
                        [holder] { return holder->layout()->count() > 0; });
    }

    void addPanicTables(GradeId& grade, const Strings& columns,
                        const Controls::OnCell& also) const {
        const auto pick = [&grade, also, &all = controls](const CellRef& cell) {
            all.pickGrade(grade, cell.row);
            also(cell);
        };
        addSideBySide(controls.grid("panic", columns, pick,
                                    [&grade] {
                                        return std::vector<CellRef>{{"panic", grade.text, "grade"}};
                                    }),
                      controls.grid("reactions"));
    }

    void operator()(Panic& panic) const {
        controls.addUnitRow(tr("Unit"), Role::Actor);
        ChoiceRow* grade = controls.grade(tr("Grade"), panic.grade);
        controls.lockWhile(grade, [&units = participants().actors] { return !units.empty(); });
        controls.addRow(tr("Grade"), grade);
        const int most = static_cast<int>(controls.charts().grades.front().panic.size());
        Strings levels;
        std::vector<Choice> choices;
        for (int level = 1; level <= most; ++level) {
            choices.push_back({levels.emplace_back(std::to_string(level)),
                               level < most ? tr("%1P").arg(level) : tr("%1P or more").arg(level)});
        }
        controls.addRow(
            tr("Panic hits"),
            controls.choice(
                tr("Panic hits"), choices,
                [&panic, most] { return std::to_string(std::min(panic.panicHits, most)); },
                [&panic](const std::string& id) { panic.panicHits = std::stoi(id); }));
        addPanicTables(panic.grade, levels, [&panic, levels](const CellRef& cell) {
            if (std::ranges::count(levels, cell.column) > 0) {
                panic.panicHits = std::stoi(cell.column);
            }
        });
    }

    void operator()(DivisionPanic& test) const {
        RulingPanelModel& model = controls.model();
        auto& division = participants().division;
        const auto idOf = [](const Division& named) { return named.side + "\n" + named.name; };
        auto* divisions = controls.choice(
            tr("Division"), {}, [] { return ""; },
            [&model, &division, idOf](const std::string& id) {
                division.reset();
                for (const Division& candidate : divisionsOf(model.board())) {
                    division = idOf(candidate) == id ? candidate : division;
                }
                model.partiesChanged();
            });
        controls.onRefresh([divisions, &model, &division, idOf] {
            std::vector<Choice> choices{{"", tr("Any"), " "}};
            for (const Division& candidate : divisionsOf(model.board())) {
                choices.push_back({idOf(candidate), qs(candidate.name), qs(candidate.side)});
            }
            divisions->setChoices(choices);
            divisions->setChosen(division ? idOf(*division) : "");
        });
        controls.addRow(tr("Division"), divisions,
                        [&model] { return !divisionsOf(model.board()).empty(); });
        ChoiceRow* grade = controls.grade(tr("Grade"), test.grade);
        controls.lockWhile(grade, [&division] { return division.has_value(); });
        controls.addRow(tr("Majority grade"), grade);
        addModifiers(test.picks);
        addPanicTables(test.grade, {"division-pass", "division-reaction"}, [](const CellRef&) {});
    }

    void addSideBySide(ChartGrid* main, ChartGrid* side) const {
        auto* row = new QHBoxLayout;
        row->addWidget(main, 3, Qt::AlignTop);
        row->addWidget(side, 2, Qt::AlignTop);
        body.addLayout(row);
    }
};

} // namespace

void layOutChart(Controls& controls, QVBoxLayout& body) {
    controls.startForm(body);
    std::visit(ChartLayout{controls, body}, controls.model().request().situation);
    body.addStretch();
}

} // namespace adjutant::ui
